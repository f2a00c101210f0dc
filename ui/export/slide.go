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

// A slide is 16:9. Its lengths are in points.
const (
	slideWidth   vg.Length = 960
	slideHeight  vg.Length = 540
	margin       vg.Length = 18 // at the sides and between columns; half of it above and below
	footerHeight vg.Length = 33
	underHeader  vg.Length = 4
	underPane    vg.Length = 3
)

// The sizes of text.
const (
	titleSize    vg.Length = 19
	statusSize   vg.Length = 12
	noticeSize   vg.Length = 13
	replaySize   vg.Length = 10
	paneSize     vg.Length = 11
	onlyPaneSize vg.Length = 16
)

// longestReplay is in bytes. A longer replay line would shrink to a grey stripe.
const longestReplay = 300

// slide is a screen as a picture.
type slide struct {
	report   lab.Report
	text     vector.Typesetter // spells symbols as the report's plot style does
	verbatim vector.Typesetter // does not, so that the replay line can be typed back in
}

// drawSlide fills c with the report. The file format gives the
// typesetter, whose Spell must not be nil.
func drawSlide(c draw.Canvas, r lab.Report, format vector.Typesetter) {
	s := slide{report: r, text: format, verbatim: format}
	s.text.Spell = func(t string) string { return format.Spell(r.Plot.Spell(t)) }

	c.SetColor(vector.Background(format.Dark))
	c.Fill(c.Path())
	c = draw.Crop(c, margin, -margin, margin/2, -margin/2)
	s.header(&c)
	s.footer(&c)
	s.panes(c)
}

// header writes the title and the status at the top of c, and takes their room from it.
func (s slide) header(c *draw.Canvas) {
	r := s.report
	s.text.Row(c, titleSize, chart.Strong.Say(s.report.T(r.About.Summary)))
	s.text.Row(c, statusSize, slices.Concat(r.Status[0], r.PublicBadges())...)
	s.text.Row(c, statusSize, r.Status[1]...)
	c.Max.Y -= underHeader
}

// footer writes the notice and the replay line at the bottom of c, and takes their room from it.
func (s slide) footer(c *draw.Canvas) {
	footer := *c
	footer.Max.Y = c.Min.Y + footerHeight
	c.Min.Y = footer.Max.Y
	s.text.Row(&footer, noticeSize, chart.Plain.Say(s.report.Notice(s.places())))

	last, text := cmp.Or(s.report.Replay, s.report.NoReplay), s.text
	switch {
	case s.report.Secret:
		last = s.report.T("The seed and the replay line are left out, since they would give away the hidden truth.")
	case len(last) > longestReplay:
		last = s.report.T("The replay line is too long to show; the JSON report has it.")
	case s.report.Replay != "":
		text = s.verbatim
	}
	text.Row(&footer, replaySize, chart.Faint.Say(last))
}

func (s slide) places() []lab.Place { return s.report.About.Shown(lab.Medium, s.report.Pane) }

func (s slide) panes(c draw.Canvas) {
	places := s.places()
	size := paneSize
	if len(places) == 1 {
		size = onlyPaneSize
	}
	width := c.Size().X + margin // every pane gives up a margin on its right
	height := c.Size().Y
	for i, share := range s.report.About.Arrange(places) {
		part := c
		part.Min.X = c.Min.X + width*vg.Length(share.Left)
		part.Max.X = c.Min.X + width*vg.Length(share.Right) - margin
		part.Min.Y = c.Max.Y - height*vg.Length(share.Bottom) + underPane
		part.Max.Y = c.Max.Y - height*vg.Length(share.Top)
		s.text.Pane(part, size, s.report.Figure(places[i].Name, vector.Detail))
	}
}
