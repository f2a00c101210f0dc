package term

import (
	"math"

	"thumbtack/ui/chart"
)

const (
	eighths       = 8  // the steps in which a bar can fill a cell
	thickBeamRows = 16 // each time the plot has this many rows, a beam gains one above and one below
)

var (
	solidBlocks   = []rune("▁▂▃▄▅▆▇█")
	hatchedBlocks = map[chart.Role][]rune{
		chart.Miss: []rune("▁▂▃▒▒▒▒▒"), chart.MAP: []rune("▁▂▃▒▒▒▒▒"), chart.Plain: []rune("▁▂▃░░░░░"),
	}
)

// block is a cell of a bar, filled by 1 to 8 eighths. Without colour, some roles are hatched.
func (c *Canvas) block(role chart.Role, filled int) rune {
	plain := !c.theme.colour || c.Style == chart.StyleASCII
	if hatched, ok := hatchedBlocks[role]; ok && plain {
		return hatched[filled-1]
	}
	return solidBlocks[filled-1]
}

func (p plot) bars(l chart.Layer) {
	for _, bar := range p.figure.Segments(l) {
		left, right, top := bar.Start.X, bar.End.X, bar.End.Y
		if top <= 0 || left > 1 || right < 0 {
			continue
		}
		first, last := p.barColumns(left, right)
		for x := first; x <= last; x++ {
			p.barColumn(x, top, l.Role)
		}
	}
}

// barColumns is the columns whose middles lie between left and right, or else
// the nearest one. A middle on the edge between two bars goes to the right one.
func (p plot) barColumns(left, right float64) (first, last int) {
	const underHalf, overHalf = 0.499, 0.501
	first = p.column(left + p.position(underHalf))
	last = p.column(right - p.position(overHalf))
	if last < first {
		middle := p.column((left + right) / 2)
		return middle, middle
	}
	return first, last
}

// barColumn fills column x up to the position top, and by at least one eighth.
func (p plot) barColumn(x int, top float64, role chart.Role) {
	p.fill(x, max(1, int(math.Round(eighths*float64(p.H)*min(top, 1)))), role)
	if top > 1 {
		p.put(x, 0, '↑', role, reserved)
	}
}

// spans draws Spans or Beams, and returns the right end of the last one.
func (p plot) spans(l chart.Layer) (anchor spot, ok bool) {
	for _, segment := range p.figure.Segments(l) {
		start, end := segment.Start, segment.End
		y := p.row(end.Y)
		if end.X > start.X {
			p.span(l, p.column(start.X), p.column(end.X), y)
		}
		for _, tip := range []chart.Point{start, end} {
			if tip.Outside() {
				p.put(p.column(tip.X), y, tip.Beyond(), l.Role, reserved)
			}
		}
		anchor, ok = spot{p.column(end.X), y}, true
	}
	return anchor, ok
}

// span fills the columns from first to last, in row y and for a thick beam around it.
func (p plot) span(l chart.Layer, first, last, y int) {
	reach := 0 // rows on each side
	if l.Kind == chart.Beams {
		reach = p.H / thickBeamRows
	}
	glyph := spanGlyph(l, reach > 0)
	for row := y - reach; row <= y+reach; row++ {
		for x := first; x <= last; x++ {
			p.put(x, row, glyph, l.Role, inked)
		}
	}
}

func spanGlyph(l chart.Layer, thick bool) rune {
	switch {
	case l.Kind == chart.Spans && l.Role == chart.Uncovered:
		return '━'
	case l.Kind == chart.Spans:
		return '─'
	case l.Dashed:
		return '▒'
	case thick:
		return '█'
	}
	return '▇' // leaves a gap under a beam in the row above
}
