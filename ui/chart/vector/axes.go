package vector

import (
	"math"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"thumbtack/ui/chart"
)

// Distances from the plot, as multiples of the text's size.
const (
	axisOffset  = 0.5 // to an axis line
	tickEnd     = 0.8
	tickLabels  = 1.05
	underXTicks = tickLabels + 1
	underXLabel = underXTicks + 1.3
	yLabelRoom  = 1.5 // beyond the ticks' labels
)

// spacedTicks is the densest ticks that leave each the share of the axis that it needs.
func spacedTicks(a chart.Axis, needs func(chart.Tick) vg.Length) []chart.Tick {
	const mostTicks = 11
	return a.Ticks(func(ticks []chart.Tick) bool {
		spacing := vg.Length(ticks[1].Position - ticks[0].Position)
		needed := max(needs(ticks[1]), needs(ticks[len(ticks)-1]))
		return len(ticks) <= mostTicks && spacing >= needed
	})
}

func (p pane) labelWidth(label string) vg.Length { return p.width(p.text.spell(label)) }

func (p pane) xTicks(width vg.Length) []chart.Tick {
	return spacedTicks(p.figure.X, func(t chart.Tick) vg.Length {
		return (p.labelWidth(t.Label) + 1.2*p.size) / width
	})
}

func (p pane) yTicks(height vg.Length) []chart.Tick {
	return spacedTicks(p.figure.Y, func(chart.Tick) vg.Length { return 1.8 * p.size / height })
}

// leftMargin is the room that a labelled y axis needs, beside a plot of about the given size.
func (p pane) leftMargin(plot vg.Point) vg.Length {
	p.figure = p.figure.Shaped(float64(plot.X / plot.Y))
	var widest vg.Length
	for _, tick := range p.yTicks(plot.Y) {
		widest = max(widest, p.labelWidth(tick.Label))
	}
	if p.figure.Y.Label == "" {
		return widest + tickLabels*p.size
	}
	return widest + (tickLabels+yLabelRoom)*p.size
}

func (p pane) axisPen() draw.LineStyle {
	return draw.LineStyle{Color: chart.Faint.Color(p.text.Dark), Width: p.size / 16}
}

// centred writes text with the middle of its line's foot at a point.
func (p pane) centred(c vg.Canvas, size vg.Length, at vg.Point, s string) {
	s = p.text.spell(s)
	at.X -= p.text.width(s, size) / 2
	p.text.write(c, chart.Plain.Color(p.text.Dark), size, at, s)
}

// xAxis draws the axis under the plot c. Unless it is labelled, a plot further down has its numbers.
func (p pane) xAxis(c draw.Canvas, labelled bool) {
	below := func(distance vg.Length) vg.Length { return c.Min.Y - distance*p.size }
	c.StrokeLine2(p.axisPen(), c.Min.X, below(axisOffset), c.Max.X, below(axisOffset))
	for _, tick := range p.xTicks(c.Size().X) {
		x := c.X(tick.Position)
		c.StrokeLine2(p.axisPen(), x, below(axisOffset), x, below(tickEnd))
		if labelled {
			p.centred(c, p.size, vg.Point{X: x, Y: below(underXTicks)}, tick.Label)
		}
	}
	if labelled {
		p.centred(c, p.size, vg.Point{X: c.Center().X, Y: below(underXLabel - 0.1)}, p.figure.X.Label)
	}
}

// yAxis draws the axis left of the plot c, in a margin. Unless it is labelled, a plot further left has its numbers.
func (p pane) yAxis(c draw.Canvas, labelled bool, margin vg.Length) {
	left := func(distance vg.Length) vg.Length { return c.Min.X - distance*p.size }
	c.StrokeLine2(p.axisPen(), left(axisOffset), c.Min.Y, left(axisOffset), c.Max.Y)
	for _, tick := range p.yTicks(c.Size().Y) {
		y := c.Y(tick.Position)
		c.StrokeLine2(p.axisPen(), left(axisOffset), y, left(tickEnd), y)
		if labelled {
			middle := left(tickLabels) - p.labelWidth(tick.Label)/2
			p.centred(c, p.size, vg.Point{X: middle, Y: y - p.size/2}, tick.Label)
		}
	}
	if !labelled || p.figure.Y.Label == "" {
		return
	}
	// A label much longer than its axis shrinks.
	label, room := p.figure.Y.Label, c.Size().Y+3*p.size
	c.Push()
	c.Translate(vg.Point{X: c.Min.X - margin + p.size, Y: c.Center().Y})
	c.Rotate(math.Pi / 2)
	p.centred(c, p.size*min(1, room/p.labelWidth(label)), vg.Point{}, label)
	c.Pop()
}
