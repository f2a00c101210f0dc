package term

import (
	"math"

	"thumbtack/ui/chart"
)

func (p plot) path(l chart.Layer) {
	if l.Hill && p.canvas.fillsRings() {
		p.inside(l)
		return
	}
	style := p.canvas.Style
	for _, run := range p.figure.Runs(l) {
		switch {
		case style == chart.StyleLines, style == chart.StyleASCII:
			p.speckled(run, l)
		case style == chart.StyleDots, l.Thin:
			p.dotted(run, l)
		default:
			p.blocked(run, l)
		}
	}
}

// speckled draws a run as a dot in each cell, for styles whose pieces cannot go in every direction.
func (p plot) speckled(run []chart.Point, l chart.Layer) {
	glyph := '•'
	if l.Thin {
		glyph = '∙'
	}
	p.walk(run, l.Dashed, func(at dotPoint) {
		cell, _ := p.locate(at)
		p.put(cell.x, cell.y, glyph, l.Role, inked)
	})
}

func (p plot) drops(l chart.Layer) {
	for _, run := range p.figure.Runs(l) {
		from, to := p.row(run[0].Y), p.row(run[len(run)-1].Y)
		for y := min(from, to); y <= max(from, to); y++ {
			p.put(p.column(run[0].X), y, '│', l.Role, inked)
		}
	}
}

func (c *Canvas) fillsHills() bool { return c.Style == chart.StyleBlocks && c.studio == nil }

func (c *Canvas) fillsRings() bool { return c.fillsHills() && c.theme.tints }

// inside colours the background of the cells that a convex ring surrounds.
func (p plot) inside(ring chart.Layer) {
	fill := backing{paper: ring.Role, pale: ring.Role != chart.Shade}
	for y := range p.H {
		left, right := p.crossings(ring, float64(p.H-1-y))
		for x := range p.W {
			if column := float64(x); left-0.5 <= column && column <= right+0.5 {
				p.canvas.back(p.X+x, p.Y+y, fill)
			}
		}
	}
}

// crossings is the first and the last column at which a ring crosses a level. If it does not, left > right.
func (p plot) crossings(ring chart.Layer, level float64) (left, right float64) {
	left, right = math.Inf(1), math.Inf(-1)
	for i := 1; i < len(ring.X); i++ {
		a, b := p.figure.Place(ring.X[i-1], ring.Y[i-1]), p.figure.Place(ring.X[i], ring.Y[i])
		share := (level - p.height(a.Y)) / (p.height(b.Y) - p.height(a.Y))
		if share >= 0 && share <= 1 {
			column := p.width(a.X + share*(b.X-a.X))
			left, right = min(left, column), max(right, column)
		}
	}
	return left, right
}
