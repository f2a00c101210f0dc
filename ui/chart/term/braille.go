package term

import (
	"math"

	"thumbtack/ui/chart"
)

// A braille character is a grid of dots. Its code is that of the one with no
// dots, plus a bit for each dot.
const (
	dotsAcross = 2
	dotsDown   = 4
	noDots     = '⠀'
	allDots    = '⣿'
)

var dotBits = [dotsDown][dotsAcross]rune{{1, 8}, {2, 16}, {4, 32}, {64, 128}}

// dotPoint is a place on the plot, in dots from the top left dot.
type dotPoint struct {
	x, y float64
}

// nearest is the column and the row of the closest dot.
func (d dotPoint) nearest() (x, y int) { return int(d.x + 0.5), int(d.y + 0.5) }

// locate is the cell that holds the dot nearest to a place, and that dot's place within the cell.
func (p plot) locate(at dotPoint) (cell, dot spot) {
	x, y := at.nearest()
	y = min(max(y, 0), dotsDown*p.H-1)
	return spot{x / dotsAcross, y / dotsDown}, spot{x % dotsAcross, y % dotsDown}
}

func (p plot) dotAt(at chart.Point) dotPoint {
	const middleX, middleY = 0.5, 1.5 // of a cell
	rowsDown := float64(p.H-1) - p.height(at.Y)
	return dotPoint{dotsAcross*p.width(at.X) + middleX, dotsDown*rowsDown + middleY}
}

// walk visits the place of each dot along a run, but for the gaps of a dashed line.
func (p plot) walk(run []chart.Point, dashed bool, visit func(dotPoint)) {
	const dash = 2 // dots in a dash, and in the gap after it
	from := p.dotAt(run[0])
	for _, point := range run {
		to := p.dotAt(point)
		dx, dy := to.x-from.x, to.y-from.y
		steps := max(1, math.Ceil(max(math.Abs(dx), math.Abs(dy))))
		for i := 0.0; i <= steps; i++ {
			at := dotPoint{from.x + dx*i/steps, from.y + dy*i/steps}
			x, _ := at.nearest()
			if inGap := dashed && x%(2*dash) >= dash; !inGap {
				visit(at)
			}
		}
		from = to
	}
}

// dotted draws a run in braille dots.
func (p plot) dotted(run []chart.Point, l chart.Layer) {
	p.walk(run, l.Dashed, func(at dotPoint) { p.dot(at, l.Role, inked) })
}

// dot adds one braille dot. A cell has one colour, so the latest layer takes it.
func (p plot) dot(at dotPoint, role chart.Role, u use) {
	cell, dot := p.locate(at)
	glyph := noDots | dotBits[dot.y][dot.x]

	old := p.at(cell.x, cell.y)
	hasDots := noDots <= old.glyph && old.glyph <= allDots
	// The dots of a background line must not take a curve's colour.
	coversBackground := old.ink == chart.Frame && role != chart.Frame
	if hasDots && old.use == u && !coversBackground {
		glyph |= old.glyph
	}
	p.put(cell.x, cell.y, glyph, role, u)
}
