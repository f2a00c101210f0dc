package vector

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"thumbtack/ui/chart"
)

// Directions, in radians.
const (
	right    = 0
	up       = math.Pi / 2
	left     = math.Pi
	down     = 3 * math.Pi / 2
	diagonal = math.Pi / 4
)

// shape is a regular polygon or a star.
type shape struct {
	corners int
	angle   float64   // the direction of the first corner
	scale   vg.Length // its radius over that of a disc that looks as large
	inner   vg.Length // the radius of every second corner over the others'; 1 in a polygon
}

var (
	diamond      = shape{corners: 4, angle: right, scale: 1.1, inner: 1}
	star         = shape{corners: 10, angle: up, scale: 1.3, inner: 0.45}
	downTriangle = shape{corners: 3, angle: down, scale: 1.2, inner: 1}
	upTriangle   = shape{corners: 3, angle: up, scale: 1.2, inner: 1}
	square       = shape{corners: 4, angle: diagonal, scale: 1.2, inner: 1}
	cross        = shape{corners: 8, angle: diagonal, scale: 1.5, inner: 0.3}
)

// shapes follows the glyphs that the roles have in the terminal. Other roles are round.
var shapes = map[chart.Role]shape{
	chart.MAP:       diamond,
	chart.Truth:     star,
	chart.Guess:     downTriangle,
	chart.LeftOut:   upTriangle,
	chart.Bound:     square,
	chart.Frame:     square,
	chart.Uncovered: square,
	chart.Miss:      cross,
}

var arrowAngles = map[rune]float64{'→': right, '↑': up, '←': left, '↓': down}

func (s shape) outline(centre vg.Point, radius vg.Length) []vg.Point {
	points := make([]vg.Point, s.corners)
	for i := range points {
		r := s.scale * radius
		if i%2 == 1 {
			r *= s.inner
		}
		sin, cos := math.Sincos(s.angle + 2*math.Pi*float64(i)/float64(s.corners))
		points[i] = vg.Point{X: centre.X + r*vg.Length(cos), Y: centre.Y + r*vg.Length(sin)}
	}
	return points
}

// glyph draws the role's marker.
func (p Painter) glyph(c draw.Canvas, role chart.Role, at vg.Point, radius vg.Length) {
	if s, ok := shapes[role]; ok {
		c.FillPolygon(p.color(role), s.outline(at, radius))
		if role == chart.Uncovered {
			c.FillPolygon(chart.Background(p.Dark), s.outline(at, radius/2)) // makes it hollow
		}
		return
	}
	fillDisc(c, p.color(role), at, radius)
	if role == chart.Data {
		fillDisc(c, chart.Background(p.Dark), at, 0.6*radius) // makes it a ring
	}
}

// arrow marks a place where something leaves the plot. It is an open head, which no role has as its glyph.
func (p Painter) arrow(c draw.Canvas, role chart.Role, at vg.Point, arrow rune) {
	const spread = 0.7 // radians between a barb and the shaft
	barb := func(turn float64) vg.Point {
		sin, cos := math.Sincos(arrowAngles[arrow] + turn)
		return at.Sub(vg.Point{X: vg.Length(cos), Y: vg.Length(sin)}.Scale(0.55 * p.Size))
	}
	pen := draw.LineStyle{Color: p.color(role), Width: p.Size / 6}
	c.StrokeLines(pen, []vg.Point{barb(-spread), at, barb(spread)})
}

func fillDisc(c draw.Canvas, ink color.Color, centre vg.Point, radius vg.Length) {
	c.DrawGlyphNoClip(draw.GlyphStyle{Color: ink, Radius: radius, Shape: draw.CircleGlyph{}}, centre)
}

// fillBox fills from the lower left corner to the upper right one, if there is any area between.
func fillBox(c draw.Canvas, ink color.Color, low, high vg.Point) {
	if high.X > low.X && high.Y > low.Y {
		c.FillPolygon(ink, []vg.Point{low, {X: high.X, Y: low.Y}, high, {X: low.X, Y: high.Y}})
	}
}
