package term

import (
	"math"

	"thumbtack/ui/chart"
)

// plot is the cells inside a figure's axes.
type plot struct {
	Rect
	c        *Canvas
	f        chart.Figure
	fromAxis bool // heights start at the axis line, as bars need, not in the lowest row
}

func (p plot) width(x float64) float64 { return x * float64(p.W-1) }

// height is y in rows above the middle of the lowest row.
func (p plot) height(y float64) float64 {
	if p.fromAxis {
		return y*float64(p.H) - 0.5
	}
	return y * float64(p.H-1)
}

func (p plot) column(x float64) int { return min(max(int(math.Round(p.width(x))), 0), p.W-1) }

func (p plot) row(y float64) int { return p.H - 1 - min(max(int(math.Round(p.height(y))), 0), p.H-1) }

func (p plot) has(x, y int) bool { return x >= 0 && x < p.W && y >= 0 && y < p.H }

func (p plot) at(x, y int) cell {
	if !p.has(x, y) {
		return cell{use: reserved}
	}
	return p.c.at(p.X+x, p.Y+y)
}

// put draws a glyph unless the cell holds something that matters more.
func (p plot) put(x, y int, glyph rune, role chart.Role, u use) {
	if p.has(x, y) && p.at(x, y).use <= u {
		p.c.set(p.X+x, p.Y+y, glyph, role, u)
	}
}

func (p plot) layers() {
	var tags []anchor
	for _, l := range p.f.Layers {
		x, y := -1, -1
		switch l.Kind {
		case chart.Line:
			p.line(l)
		case chart.Band:
			p.band(l)
		case chart.Bars:
			p.bars(l)
		case chart.Spans, chart.Beams:
			x, y = p.spans(l)
		case chart.Points, chart.Stems:
			p.points(l)
		case chart.Marker:
			x, y = p.marker(l)
		case chart.VRule, chart.HRule:
			x, y = p.rules(l)
		}
		if l.Tag != "" && x >= 0 {
			tags = append(tags, anchor{l, x, y})
		}
	}
	for i := len(tags) - 1; i >= 0; i-- { // the front layer chooses first
		p.tag(tags[i])
	}
}

func (p plot) band(l chart.Layer) {
	lower, upper := p.f.Edges(l)
	if len(lower) == 0 {
		return
	}
	for x := p.column(lower[0].X); x <= p.column(lower[len(lower)-1].X); x++ {
		at := float64(x) / float64(p.W-1)
		for y := p.row(chart.Interpolate(upper, at)); y <= p.row(chart.Interpolate(lower, at)); y++ {
			if p.c.theme.tints {
				p.c.tint(p.X+x, p.Y+y, l.Role)
			} else {
				p.put(x, y, '░', l.Role, backdrop)
			}
		}
	}
}

// blocks is a bar's top cell, by eighths. Without colour, misses are hatched.
func (c *Canvas) blocks(role chart.Role) []rune {
	if role == chart.Miss && (!c.theme.colour || c.style == chart.StyleASCII) {
		return []rune("▁▂▃▒▒▒▒▒")
	}
	return []rune("▁▂▃▄▅▆▇█")
}

func (p plot) bars(l chart.Layer) {
	blocks := p.c.blocks(l.Role)
	for i, from := range l.X {
		top := p.f.Place(from, l.Y[i])
		right := p.f.X.Position(l.End[i])
		if !(top.Y > 0) || top.X > 1 || right < 0 {
			continue
		}
		eighths := max(1, int(math.Round(8*float64(p.H)*min(top.Y, 1))))
		first, last := p.column(top.X+0.499/float64(p.W-1)), p.column(right-0.501/float64(p.W-1))
		if last < first {
			first = p.column((top.X + right) / 2)
			last = first
		}
		for x := first; x <= last; x++ {
			for y := 0; 8*y < eighths; y++ {
				p.put(x, p.H-1-y, blocks[min(eighths-8*y, 8)-1], l.Role, inked)
			}
			if top.Y > 1 {
				p.put(x, 0, '↑', l.Role, reserved)
			}
		}
	}
}

func (p plot) spans(l chart.Layer) (x, y int) {
	x = -1
	for i, from := range l.X {
		start, end := p.f.Place(from, l.Y[i]), p.f.Place(l.End[i], l.Y[i])
		if !start.Defined() || !end.Defined() {
			continue
		}
		x, y = p.column(end.X), p.row(end.Y)
		glyph := '─'
		switch {
		case l.Kind == chart.Beams && l.Dashed:
			glyph = '▒'
		case l.Kind == chart.Beams && p.H >= 16:
			glyph = '█'
		case l.Kind == chart.Beams:
			glyph = '▇'
		case l.Role == chart.Miss:
			glyph = '━'
		}
		thick := 0 // rows on each side
		if l.Kind == chart.Beams {
			thick = p.H / 16
		}
		for row := y - thick; row <= y+thick; row++ {
			for column := p.column(start.X); column <= x && end.X > start.X; column++ {
				p.put(column, row, glyph, l.Role, inked)
			}
		}
		for _, tip := range []chart.Point{start, end} {
			if tip.Beyond() != 0 {
				p.put(p.column(tip.X), y, tip.Beyond(), l.Role, reserved)
			}
		}
	}
	return x, y
}

func (p plot) rules(l chart.Layer) (x, y int) {
	x = -1
	for _, value := range l.X {
		if at := p.f.X.Position(value); at >= 0 && at <= 1 {
			x = p.column(at)
			for row := range p.H {
				if under := p.at(x, row); under.glyph == '─' && l.Role == chart.Truth {
					p.put(x, row, '┼', l.Role, inked)
				}
				p.put(x, row, '┊', l.Role, backdrop)
			}
		}
	}
	for _, value := range l.Y {
		if at := p.f.Y.Position(value); at >= 0 && at <= 1 {
			x, y = 0, p.row(at)
			for column := range p.W {
				p.put(column, y, '╌', l.Role, backdrop)
			}
		}
	}
	return x, y
}
