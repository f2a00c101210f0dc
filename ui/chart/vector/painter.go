// Package vector draws figures on any gonum vg canvas. A Painter draws a
// figure's marks and no text. A Typesetter draws text, and whole panes.
package vector

import (
	"image/color"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"thumbtack/ui/chart"
)

// Detail is how much of a figure a slide's pane can show.
var Detail = chart.Detail{Steps: 200, Bars: 60, Entries: 40, Narrow: false, Height: chart.Tall}

// Background is the colour of the dark or the light ground that figures are drawn for.
func Background(dark bool) color.Color {
	if dark {
		return color.RGBA{R: 16, G: 16, B: 20, A: 255}
	}
	return color.White
}

// Painter draws lines, areas and glyphs.
type Painter struct {
	Dark bool      // the background is dark
	Size vg.Length // of the text nearby; lines and glyphs are in proportion to it
}

func (p Painter) color(role chart.Role) color.RGBA { return role.Color(p.Dark) }

// pen is how a layer's lines are stroked.
func (p Painter) pen(l chart.Layer) draw.LineStyle {
	pen := draw.LineStyle{Color: p.color(l.Role), Width: p.Size / 6}
	switch {
	case l.Thin, l.Kind == chart.Drops:
		pen.Width /= 2
	case l.Role == chart.Frame:
		pen.Width /= 3
	case l.Kind == chart.Line && l.Role == chart.Truth: // it shows on both sides of a good fit
		pen.Width *= 2.2
		pen.Color = l.Role.Pale(p.Dark)
	case l.Kind == chart.VRule, l.Kind == chart.HRule:
		pen.Width *= 0.6
		pen.Dashes = []vg.Length{p.Size / 4, p.Size / 4}
	case l.Dashed:
		pen.Dashes = []vg.Length{p.Size / 2, p.Size / 3}
	}
	return pen
}

// fill is the colour of a layer's areas. An area cannot be dashed, so it is pale instead.
func (p Painter) fill(l chart.Layer) color.Color {
	const pale = 120 // opacity, out of 255
	c := p.color(l.Role)
	if l.Dashed {
		return color.NRGBA{R: c.R, G: c.G, B: c.B, A: pale}
	}
	return c
}

// place is where a point lies on c, held to its edges.
func place(c draw.Canvas, p chart.Point) vg.Point {
	p = p.Clamp()
	return vg.Point{X: c.X(p.X), Y: c.Y(p.Y)}
}

func path(c draw.Canvas, points ...chart.Point) []vg.Point {
	placed := make([]vg.Point, len(points))
	for i, p := range points {
		placed[i] = place(c, p)
	}
	return placed
}
