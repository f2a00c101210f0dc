package vector

import (
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"thumbtack/ui/chart"
)

// pane is a figure with what draws its text and its marks.
type pane struct {
	figure  chart.Figure
	size    vg.Length // of the text
	text    Typesetter
	painter Painter
}

// Pane draws a whole figure in c, with text of the given size: its title,
// captions and legend, and under those its axes, marks and tags.
func (t Typesetter) Pane(c draw.Canvas, size vg.Length, f chart.Figure) {
	const titleScale = 1.2
	p := pane{figure: f, size: size, text: t, painter: Painter{Dark: t.Dark, Size: size}}
	t.Row(&c, titleScale*size, f.Title, f.Formula, chart.Faint.Say(f.X.Zoom))
	for _, caption := range f.Captions {
		t.Row(&c, size, caption...)
	}
	p.legend(&c)
	c.Max.Y -= size / 2

	axes := p.axes(c.Size())
	if f.Square {
		room := axes.DataCanvas(c).Size()
		p.figure = f.Shaped(float64(room.X / room.Y))
		axes = p.axes(c.Size())
	}
	axes.Add(p)
	axes.Draw(c)
}

// Plot draws what is inside the axes. It makes a pane a plot.Plotter.
func (p pane) Plot(c draw.Canvas, _ *plot.Plot) {
	p.painter.Marks(c, p.figure)
	p.tags(c)
	if p.figure.Empty != "" {
		why := p.text.spell(p.figure.Empty)
		at := c.Center()
		at.X -= p.width(why) / 2
		c.FillText(p.text.style(chart.Plain, p.size), at, why)
	}
}

func (p pane) width(s string) vg.Length { return p.text.width(s, p.size) }

// axes is an empty plot for the given room. Both its axes run from 0 to 1, as
// a chart.Point does, and carry the figure's ticks.
func (p pane) axes(room vg.Point) *plot.Plot {
	// About what is left after the labels.
	width := room.X - 5*p.size
	height := room.Y - 3*p.size

	xTicks := spacedTicks(p.figure.X, func(t chart.Tick) vg.Length { return (p.width(t.Label) + 2*p.size) / width })
	yTicks := spacedTicks(p.figure.Y, func(chart.Tick) vg.Length { return 1.6 * p.size / height })

	axes := plot.New()
	axes.BackgroundColor = nil
	p.setAxis(&axes.X, p.figure.X.Label, xTicks)
	p.setAxis(&axes.Y, p.figure.Y.Label, yTicks)

	// A y label much longer than its axis shrinks.
	labelRoom := height + 2*p.size
	labelWidth := max(p.width(axes.Y.Label.Text), 1)
	axes.Y.Label.TextStyle.Font.Size *= min(1, labelRoom/labelWidth)
	return axes
}

// spacedTicks is the densest ticks that leave each the share of the axis that it needs.
func spacedTicks(a chart.Axis, needs func(chart.Tick) vg.Length) []chart.Tick {
	const mostTicks = 11
	return a.Ticks(func(ticks []chart.Tick) bool {
		spacing := vg.Length(ticks[1].Position - ticks[0].Position)
		needed := max(needs(ticks[1]), needs(ticks[len(ticks)-1]))
		return len(ticks) <= mostTicks && spacing >= needed
	})
}

func (p pane) setAxis(a *plot.Axis, label string, ticks []chart.Tick) {
	face := font.From(Font, p.size)
	faint := p.painter.color(chart.Faint)

	a.Min, a.Max = 0, 1
	a.Padding = p.size / 2
	a.Color = faint

	a.Label.Text = p.text.spell(label)
	a.Label.TextStyle.Font = face
	a.Label.TextStyle.Color = p.painter.color(chart.Plain)

	var marks plot.ConstantTicks
	for _, t := range ticks {
		marks = append(marks, plot.Tick{Value: t.Position, Label: p.text.spell(t.Label)})
	}
	a.Tick.Marker = marks
	a.Tick.Length = p.size / 3
	a.Tick.Color = faint
	a.Tick.Label.Font = face
	a.Tick.Label.Color = faint
}
