package export

import (
	"image/color"
	"slices"
	"strings"
	"unicode"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	vgdraw "gonum.org/v1/plot/vg/draw"

	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
)

// A slide is 16:9, in points.
const (
	slideWidth, slideHeight vg.Length = 960, 540
	margin                  vg.Length = 18
)

var sans = font.Font{Typeface: "Liberation", Variant: "Sans"}

// slide draws a screen as a picture.
type slide struct {
	dark   bool
	glyphs func(string) string // keeps text to what the format can show
	spell  func(string) string // the same, in the session's style
	slack  vg.Length           // the share of extra width to leave for text
	size   vg.Length           // of a pane's text
}

func (s slide) color(role chart.Role) color.RGBA { return role.Color(s.dark) }

func (s slide) background() color.Color {
	if s.dark {
		return color.RGBA{R: 16, G: 16, B: 20, A: 255}
	}
	return color.White
}

func (s slide) style(role chart.Role, size vg.Length) text.Style {
	return text.Style{Color: s.color(role), Font: font.From(sans, size), Handler: plot.DefaultTextHandler}
}

// width allows for Hangul and its kin, which the font cannot measure.
func (s slide) width(t string, size vg.Length) (width vg.Length) {
	narrow := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Hangul, unicode.Han, unicode.Hiragana, unicode.Katakana) {
			width += size
			return -1
		}
		return r
	}, t)
	return width + (1+s.slack)*s.style(chart.Plain, size).Width(narrow)
}

// plain is a phrase without the terminal's glyphs, which its colour stands in for.
func (s slide) plain(role chart.Role, t string) string {
	return s.spell(strings.TrimSpace(strings.TrimPrefix(t, string(role.Glyph()))))
}

// row writes phrases across the top of c, and takes that line from it. It uses
// shorter forms, and then smaller type, until they fit.
func (s slide) row(c *vgdraw.Canvas, size vg.Length, phrases ...chart.Phrase) {
	forms, total := make([]string, len(phrases)), vg.Length(0)
	room, height := c.Max.X-c.Min.X, 1.4*size
	for level := 0; level == 0 || level < 6 && total > 1.15*room; level++ {
		total = -1.5 * size
		for i, p := range phrases {
			if level < len(p.Forms) && p.Forms[level] != "" {
				forms[i] = s.plain(p.Role, p.Forms[level])
			}
			if forms[i] != "" {
				total += s.width(forms[i], size) + 1.5*size
			}
		}
	}
	size *= min(1, room/max(total, 1))
	at := vg.Point{X: c.Min.X, Y: c.Max.Y - height}
	for i, form := range forms {
		if form != "" {
			c.FillText(s.style(phrases[i].Role, size), at, form)
			at.X += s.width(form, size) + 1.5*size
		}
	}
	c.Max.Y -= height
}

func (s slide) draw(c vgdraw.Canvas, session lab.Session) {
	r := session.Report()
	s.spell = func(t string) string { return s.glyphs(session.Plot.Spell(t)) }
	c.SetColor(s.background())
	c.Fill(c.Path())
	c = vgdraw.Crop(c, margin, -margin, margin/2, -margin/2)

	s.row(&c, 19, chart.Strong.Say(session.Lang.T(r.About.Summary)))
	s.row(&c, 12, slices.Concat(r.Status[0], r.Badge)...)
	s.row(&c, 12, r.Status[1]...)
	footer := c
	footer.Max.Y = c.Min.Y + 33
	c.Min.Y, c.Max.Y = footer.Max.Y, c.Max.Y-4
	s.row(&footer, 13, chart.Plain.Say(r.Notice))
	verbatim, last := s, r.Last()
	verbatim.spell = s.glyphs
	if len(last) > 300 { // it would shrink to a grey line
		last = s.spell(session.Lang.T("The replay line is too long to show; the JSON report has it."))
	} else if r.Replay == "" {
		last = s.spell(last)
	}
	verbatim.row(&footer, 10, chart.Faint.Say(last))

	places := r.About.Shown(lab.Medium, session.Pane)
	if s.size = 11; len(places) == 1 {
		s.size = 16
	}
	w, h := c.Max.X-c.Min.X+margin, c.Max.Y-c.Min.Y
	for i, cell := range r.About.Arrange(places) {
		part := c
		part.Min = vg.Point{X: c.Min.X + w*vg.Length(cell.Left), Y: c.Max.Y - h*vg.Length(cell.Bottom) + 3}
		part.Max = vg.Point{X: c.Min.X + w*vg.Length(cell.Right) - margin, Y: c.Max.Y - h*vg.Length(cell.Top)}
		s.pane(part, draw(r, places[i]))
	}
}

func (s slide) pane(c vgdraw.Canvas, f chart.Figure) {
	s.row(&c, 1.2*s.size, f.Title, f.Formula, chart.Faint.Say(f.X.Zoom))
	for _, caption := range f.Captions {
		s.row(&c, s.size, caption...)
	}
	s.legend(&c, f)
	c.Max.Y -= s.size / 2

	// Figures place themselves from 0 to 1 each way; gonum/plot draws the axes.
	p := plot.New()
	p.BackgroundColor = nil
	p.Add(layers{s, f})
	across, up := c.Max.X-c.Min.X-5*s.size, c.Max.Y-c.Min.Y-3*s.size
	s.axis(&p.X, f.X, func(t chart.Tick) vg.Length { return (s.width(t.Label, s.size) + 2*s.size) / across })
	s.axis(&p.Y, f.Y, func(chart.Tick) vg.Length { return 1.6 * s.size / up })
	p.Y.Label.TextStyle.Font.Size *= min(1, (up+2*s.size)/max(s.width(p.Y.Label.Text, s.size), 1))
	p.Draw(c)
}

// axis styles a and gives it ticks at least as far apart as need says.
func (s slide) axis(a *plot.Axis, from chart.Axis, need func(chart.Tick) vg.Length) {
	var ticks plot.ConstantTicks
	for _, t := range from.Ticks(func(ticks []chart.Tick) bool {
		return len(ticks) <= 11 && vg.Length(ticks[1].Position-ticks[0].Position) >= max(need(ticks[1]), need(ticks[len(ticks)-1]))
	}) {
		ticks = append(ticks, plot.Tick{Value: t.Position, Label: s.spell(t.Label)})
	}
	a.Min, a.Max, a.Padding, a.Tick.Marker, a.Tick.Length = 0, 1, s.size/2, ticks, s.size/3
	a.Label.Text, a.Label.TextStyle.Font, a.Tick.Label.Font = s.spell(from.Label), font.From(sans, s.size), font.From(sans, s.size)
	a.Label.TextStyle.Color, a.Tick.Label.Color = s.color(chart.Plain), s.color(chart.Faint)
	a.Color, a.Tick.Color = s.color(chart.Faint), s.color(chart.Faint)
}

// legend writes a row of samples and names above the plot, where it hides no data.
func (s slide) legend(c *vgdraw.Canvas, f chart.Figure) {
	at := vg.Point{X: c.Max.X}
	for _, l := range f.Legend() {
		name := s.spell(l.Name)
		width := s.width(name, s.size) + 3.4*s.size
		if at.X+width-s.size > c.Max.X {
			c.Max.Y -= 1.4 * s.size
			at = vg.Point{X: c.Min.X, Y: c.Max.Y}
		}
		layers{slide: s}.sample(*c, l, vg.Point{X: at.X, Y: at.Y + 0.55*s.size})
		c.FillText(s.style(chart.Plain, s.size), vg.Point{X: at.X + 2.2*s.size, Y: at.Y}, name)
		at.X += width
	}
}
