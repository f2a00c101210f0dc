package export

import (
	"cmp"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/vector"
	"thumbtack/ui/lab"
)

// A slide is 16:9, unless a page is asked for. Its lengths are in points.
const (
	slideWidth  vg.Length = 960
	slideHeight vg.Length = 540
	margin      vg.Length = 18 // at the sides and between columns; half of it above and below
)

// The sizes of text on a slide. On a smaller page they shrink, but not below leastSize.
const (
	titleSize    vg.Length = 19
	statusSize   vg.Length = 12
	noticeSize   vg.Length = 13
	replaySize   vg.Length = 10
	paneSize     vg.Length = 11
	comparedSize vg.Length = 13
	onlyPaneSize vg.Length = 16
	leastSize    vg.Length = 8.5
)

// longestReplay is in bytes. Nobody would type in a longer replay line.
const longestReplay = 300

// slide is a screen as a picture.
type slide struct {
	report   lab.Report
	bare     bool
	scale    vg.Length         // of the page to a slide
	text     vector.Typesetter // spells symbols as the report's plot style does
	verbatim vector.Typesetter // does not, so that the replay line can be typed back in
}

// drawSlide fills c with the report.
func drawSlide(c draw.Canvas, r lab.Report, options Options) error {
	s := slide{report: r, bare: options.Bare, scale: min(c.Size().X/slideWidth, c.Size().Y/slideHeight)}
	s.verbatim = vector.Typesetter{Dark: options.Dark, ForViewer: options.forViewer}
	s.text = s.verbatim
	s.text.Spell = r.Plot.Spell

	c.SetColor(chart.Background(options.Dark))
	c.Fill(c.Path())
	edge := s.scale * margin
	if s.bare {
		edge /= 3
	}
	c = draw.Crop(c, edge, -edge, edge/2, -edge/2)
	places := s.places(c)
	if !s.bare {
		s.header(&c)
		footer := func(c *draw.Canvas) { s.footer(c, places) }
		foot := c
		foot.Max.Y = c.Min.Y + vector.Height(c, footer)
		c.Min.Y = foot.Max.Y
		footer(&foot)
	}
	return s.plots(c, places)
}

func (s slide) size(onSlide vg.Length) vg.Length { return max(s.scale*onSlide, leastSize) }

// header writes the title and the status at the top of c, and takes their room from it.
// Compared states have their estimates above their own plots.
func (s slide) header(c *draw.Canvas) {
	r := s.report
	s.text.Row(c, max(s.size(titleSize), 1.2*leastSize), chart.Strong.Say(r.T(r.About.Summary)))
	if r.Versus == nil {
		s.text.Row(c, s.size(statusSize), slices.Concat(r.Status[0], r.PublicBadges())...)
		s.text.Row(c, s.size(statusSize), r.Status[1]...)
	}
	c.Max.Y -= s.size(statusSize) / 3
}

// footer writes the notice and the replay line.
func (s slide) footer(c *draw.Canvas, places []lab.Place) {
	r := s.report
	if r.Versus == nil {
		s.text.Row(c, s.size(noticeSize), chart.Plain.Say(r.Notice(places)))
	}
	replay, whyNone := r.Replay()
	last, text := cmp.Or(replay, whyNone), s.text
	switch {
	case r.Secret:
		last = r.T("The seed and the replay line are left out, since they would give away the hidden truth.")
	case len(last) > longestReplay:
		last = r.T("The replay line is too long to show; the JSON report has it.")
	case replay != "":
		text = s.verbatim
	}
	text.Row(c, max(s.scale*replaySize, 0.8*leastSize), chart.Faint.Say(last))
}
