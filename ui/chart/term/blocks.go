package term

import (
	"cmp"
	"math"
	"slices"

	"thumbtack/ui/chart"
)

// quadrants is indexed by a bit for each quarter of a cell: upper left, upper right, lower left, lower right.
var quadrants = []rune(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")

// blocked draws a run in quarters of cells.
func (p plot) blocked(run []chart.Point, l chart.Layer) {
	p.walk(run, l.Dashed, func(at dotPoint) {
		cell, dot := p.locate(at)
		quarters := 1 << (dot.x + dot.y/2*2)
		if old := p.at(cell.x, cell.y); old.ink == l.Role {
			quarters |= max(slices.Index(quadrants, old.glyph), 0)
		}
		p.putLine(cell.x, cell.y, quadrants[quarters], l.Role)
	})
}

// washed draws a run as a pale path behind whatever else is there.
func (p plot) washed(run []chart.Point, role chart.Role) {
	p.walk(run, false, func(at dotPoint) {
		cell, _ := p.locate(at)
		p.canvas.back(p.X+cell.x, p.Y+cell.y, backing{paper: role, pale: true})
	})
}

// hill fills the area under a run in eighths of cells, which show a round peak where a line shows a plateau.
func (p plot) hill(run []chart.Point, role chart.Role) {
	tops := make([]float64, p.W)
	first, last := p.column(run[0].X), p.column(run[len(run)-1].X)
	for x := first; x <= last; x++ {
		tops[x] = chart.Interpolate(run, p.position(float64(x)))
	}
	// A peak between the middles of two columns is not lost.
	peak := slices.MaxFunc(run, func(a, b chart.Point) int { return cmp.Compare(a.Y, b.Y) })
	tops[p.column(peak.X)] = peak.Y
	for x := first; x <= last; x++ {
		p.fill(x, int(math.Round(eighths*(p.height(tops[x])+0.5))), role)
	}
}

// fill draws a column from the bottom of the plot, to a height in eighths of a cell.
func (p plot) fill(x, height int, role chart.Role) {
	for y := p.H - 1; height > 0; y-- {
		p.put(x, y, p.canvas.block(role, min(height, eighths)), role, inked)
		height -= eighths
	}
}
