package term

import (
	"math"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/picture"
)

// plot is the cells inside a figure's axes. Its methods count cells from its
// own top left corner.
type plot struct {
	Rect
	canvas   *Canvas
	figure   *chart.Figure    // the plot's own copy; a pointer, since a plot is copied for every cell
	painted  *picture.Picture // nil in cells
	fromAxis bool             // heights start at the axis line, as bars need, not in the lowest row
}

// Plot is where a figure was drawn, for pointing at it.
type Plot struct {
	Rect
	Figure chart.Figure
}

// Plots is those drawn so far.
func (c *Canvas) Plots() []Plot { return c.plots }

// ValueAt is the round x and y at a cell of the canvas, or at the nearest edge of the plot.
func (p Plot) ValueAt(column, row int) (x, y float64) {
	across, down := float64(column-p.X)/float64(p.W-1), float64(row-p.Y)/float64(max(p.H-1, 1))
	return p.Figure.X.Pointed(across, p.W-1), p.Figure.Y.Pointed(1-down, RowHeight*p.H)
}

// RowHeight is about how many columns are as wide as a row is high.
const RowHeight = 2

// aspect is the plot's width over its height.
func (p plot) aspect() float64 {
	cell := float64(RowHeight)
	if p.inPixels() {
		cell = float64(p.canvas.studio.Cell.Y) / float64(p.canvas.studio.Cell.X)
	}
	return float64(p.W-1) / (cell * float64(max(p.H-1, 1)))
}

func (p plot) inPixels() bool { return p.canvas.studio != nil }

// width is the position x in columns right of the middle of the first column.
func (p plot) width(x float64) float64 { return x * float64(p.W-1) }

// position is the inverse of width.
func (p plot) position(columns float64) float64 { return columns / float64(p.W-1) }

// height is the position y in rows above the middle of the lowest row.
func (p plot) height(y float64) float64 {
	if p.fromAxis {
		return y*float64(p.H) - 0.5
	}
	return y * float64(p.H-1)
}

// nearest is the closest to v of 0, 1, … count−1.
func nearest(v float64, count int) int { return min(max(int(math.Round(v)), 0), count-1) }

func (p plot) column(x float64) int { return nearest(p.width(x), p.W) }

// level counts rows from the bottom, where row counts them from the top.
func (p plot) level(y float64) int { return nearest(p.height(y), p.H) }

func (p plot) row(y float64) int { return p.H - 1 - p.level(y) }

func (p plot) has(x, y int) bool { return x >= 0 && x < p.W && y >= 0 && y < p.H }

// at is the cell at (x, y). Everything outside the plot counts as reserved.
func (p plot) at(x, y int) cell {
	if !p.has(x, y) {
		return cell{use: reserved}
	}
	return p.canvas.at(p.X+x, p.Y+y)
}

// holdsText reports whether a cell of the plot has text or a marker.
func (p plot) holdsText(x, y int) bool { return p.has(x, y) && p.at(x, y).use == reserved }

// put draws a glyph unless the cell holds something that matters more.
func (p plot) put(x, y int, glyph rune, role chart.Role, u use) {
	if p.has(x, y) && p.at(x, y).use <= u {
		p.canvas.set(p.X+x, p.Y+y, glyph, role, u)
	}
}
