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
var Detail = chart.Detail{Steps: 200, Bars: 60, Entries: 40, Print: true, Height: chart.Tall}

// Painter draws lines, areas and glyphs.
type Painter struct {
	Dark bool      // the background is dark
	Size vg.Length // of the text nearby; lines and glyphs are in proportion to it

	// ForPrint sets series apart by more than their colour.
	ForPrint bool
}

func (p Painter) color(role chart.Role) color.RGBA { return role.Color(p.Dark) }

// pen is how a layer's lines are stroked.
func (p Painter) pen(l chart.Layer) draw.LineStyle {
	pen := draw.LineStyle{Color: p.color(l.Role), Width: p.Size / 6}
	switch {
	case l.Thin && l.Role == chart.Faint && p.ForPrint:
		pen.Width /= 4
	case l.Kind == chart.Drops:
		pen.Width /= 2
		pen.Color = p.fill(l)
	case l.Thin:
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
	isCurve := l.Kind == chart.Line || l.Kind == chart.Path
	if pattern, ok := patterns[series{l.Role, l.Dashed}]; ok && p.ForPrint && isCurve {
		pen.Dashes = nil
		for _, length := range pattern {
			pen.Dashes = append(pen.Dashes, length*p.Size)
		}
	}
	return pen
}

type series struct {
	role   chart.Role
	dashed bool
}

// Dashes and gaps, in sizes of the text.
var (
	shortDashes = []vg.Length{0.35, 0.3}
	longDashes  = []vg.Length{0.95, 0.3}
	dashDot     = []vg.Length{0.7, 0.25, 0.17, 0.25}
	dots        = []vg.Length{0.17, 0.25}
)

// patterns tell lines apart in grey. The MLE's is solid.
var patterns = map[series][]vg.Length{
	{chart.MLE, true}:        shortDashes,
	{chart.MAP, false}:       longDashes,
	{chart.MAP, true}:        dashDot,
	{chart.Miss, false}:      dashDot,
	{chart.Uncovered, false}: longDashes,
	{chart.Bound, false}:     longDashes,
	{chart.Prior, false}:     dots,
	{chart.Plain, false}:     dots,
}

// isOutlined is true of the MLE's bars in print. They are pale, so that others show on them.
func (p Painter) isOutlined(l chart.Layer) bool {
	return p.ForPrint && l.Kind == chart.Bars && l.Role == chart.MLE
}

// box fills a rectangle of a layer.
func (p Painter) box(c draw.Canvas, l chart.Layer, low, high vg.Point) {
	if !p.isOutlined(l) {
		fillBox(c, p.fill(l), low, high)
		return
	}
	fillBox(c, l.Role.Pale(p.Dark), low, high)
	if high.Y > low.Y {
		outline := []vg.Point{low, {X: low.X, Y: high.Y}, high, {X: high.X, Y: low.Y}, low}
		c.StrokeLines(draw.LineStyle{Color: p.color(l.Role), Width: p.Size / 16}, outline)
	}
}

// fill is the colour of a layer's areas. An area cannot be dashed, so it is pale instead.
func (p Painter) fill(l chart.Layer) color.Color {
	if l.Dashed {
		return l.Role.Pale(p.Dark)
	}
	return p.color(l.Role)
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
