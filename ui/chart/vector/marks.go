package vector

import (
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"thumbtack/ui/chart"
)

// Marks draws a figure's layers and nothing else: no background, axes or text.
// The ends of the axes are the edges of c's rectangle, so a mark at an end
// sticks out of it by half its size.
func (p Painter) Marks(c draw.Canvas, f chart.Figure) {
	for _, l := range f.Layers {
		switch l.Kind {
		case chart.Line:
			p.line(c, f, l)
		case chart.Path, chart.Drops:
			for _, run := range f.Runs(l) {
				c.StrokeLines(p.pen(l), path(c, run...))
			}
		case chart.Band:
			p.band(c, f, l)
		case chart.Bars:
			p.bars(c, f, l)
		case chart.Spans, chart.Beams:
			p.spans(c, f, l)
		case chart.Points, chart.Stems, chart.Marker:
			p.points(c, f, l)
		case chart.VRule, chart.HRule:
			for _, r := range f.Rules(l) {
				c.StrokeLines(p.pen(l), path(c, r.Start, r.End))
			}
		}
	}
}

func (p Painter) line(c draw.Canvas, f chart.Figure, l chart.Layer) {
	runs, exits := f.Clip(l)
	for _, run := range runs {
		c.StrokeLines(p.pen(l), path(c, run...))
	}
	if l.Role == chart.Frame {
		return // a line in the background leaves the plot unmarked
	}
	for _, exit := range exits {
		p.arrow(c, l.Role, place(c, exit.Point), exit.Arrow)
	}
}

func (p Painter) band(c draw.Canvas, f chart.Figure, l chart.Layer) {
	lower, upper := f.Edges(l)
	slices.Reverse(upper)
	outline := path(c, slices.Concat(lower, upper)...)
	if hasNoWidth := len(lower) == 1; hasNoWidth {
		c.StrokeLines(draw.LineStyle{Color: p.fill(l), Width: p.Size / 2}, outline)
		return
	}
	c.FillPolygon(p.fill(l), outline)
}

func (p Painter) bars(c draw.Canvas, f chart.Figure, l chart.Layer) {
	for _, top := range f.Segments(l) {
		left, right := place(c, top.Start), place(c, top.End)
		gap := (right.X - left.X) / 20 // on each side
		low := vg.Point{X: left.X + gap, Y: c.Min.Y}
		high := vg.Point{X: right.X - gap, Y: right.Y}
		p.box(c, l, low, high)
	}
}

// spans draws Spans or Beams.
func (p Painter) spans(c draw.Canvas, f chart.Figure, l chart.Layer) {
	half := vg.Point{Y: min(p.Size/8, c.Size().Y/200+p.Size/25)} // of the thickness
	if l.Kind == chart.Beams {
		half.Y = c.Size().Y / 12
	}
	for _, s := range f.Segments(l) {
		fillBox(c, p.fill(l), place(c, s.Start).Sub(half), place(c, s.End).Add(half))
		for _, tip := range []chart.Point{s.Start, s.End} {
			if tip.Outside() {
				p.arrow(c, l.Role, place(c, tip), tip.Beyond())
			}
		}
	}
}
