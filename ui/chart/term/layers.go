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

// anchor is where a layer's tag belongs.
type anchor struct {
	layer chart.Layer
	x, y  int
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

func (p plot) bars(l chart.Layer) {
	blocks := []rune("▁▂▃▄▅▆▇█")
	if l.Role != chart.MLE && (!p.c.theme.colour || p.c.style == ASCII) {
		blocks = []rune("▁▂▒▒▒▒▒▒")
	}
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
		case l.Kind == chart.Beams && p.H >= 14:
			glyph = '█'
		case l.Kind == chart.Beams:
			glyph = '▇'
		case l.Role == chart.Miss:
			glyph = '━'
		}
		thick := 0 // rows on each side
		if l.Kind == chart.Beams {
			thick = p.H / 14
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

func (p plot) points(l chart.Layer) {
	crowded := l.Role == chart.Data && len(l.X) > p.W
	for i, value := range l.X {
		at := p.f.Place(value, l.Y[i])
		if !at.Defined() {
			continue
		}
		x, y := p.column(at.X), p.row(at.Y)
		switch {
		case at.Beyond() != 0:
			p.put(x, y, at.Beyond(), l.Role, inked)
		case crowded && p.c.style == Dots:
			p.dot(p.dotAt(at), chart.Faint, cloud)
		case crowded:
			p.put(x, y, '∙', chart.Faint, cloud)
		case p.fromAxis:
			p.overBar(x, y, l.Role)
		default:
			p.put(x, y, l.Role.Glyph(), l.Role, reserved)
		}
		for y++; l.Kind == chart.Stems && y < p.H; y++ {
			p.put(x, y, '│', l.Role, inked)
		}
	}
}

// overBar draws a glyph without biting a hole in a bar: on the bar's colour
// where that fills most of the cell, and otherwise just above it.
func (p plot) overBar(x, y int, role chart.Role) {
	switch under := p.at(x, y); {
	case under.use != inked:
	case under.glyph >= '▅' && under.glyph <= '█':
		p.c.tint(p.X+x, p.Y+y, under.ink)
	case y == p.H-1:
		return // the tails' bars matter more
	case under.glyph >= '▁' && under.glyph < '▅':
		y--
	}
	p.put(x, y, role.Glyph(), role, reserved)
}

// marker draws one glyph. If another marker has its cell, it steps aside along
// the axis that matters less: down on a curve, back along a history.
func (p plot) marker(l chart.Layer) (x, y int) {
	at := p.f.Place(l.X[0], l.Y[0])
	if !at.Defined() {
		return -1, -1
	}
	x, y = p.column(at.X), p.row(at.Y)
	moves := [][2]int{{0, 0}, {0, 1}, {0, -1}, {0, 2}, {0, -2}, {0, 3}, {0, -3}}
	if p.f.X.Whole {
		moves = [][2]int{{0, 0}, {-1, 0}, {1, 0}, {-2, 0}, {2, 0}}
	}
	for _, move := range moves {
		if p.at(x+move[0], y+move[1]).use < reserved {
			x, y = x+move[0], y+move[1]
			break
		}
	}
	p.put(x, y, l.Role.Glyph(), l.Role, reserved)
	if arrow := at.Beyond(); arrow != 0 {
		side := x + 1
		if p.at(side, y).use == reserved {
			side = x - 1
		}
		if p.at(side, y).use < reserved {
			p.put(side, y, arrow, l.Role, reserved)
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

// tag writes a layer's tag in the first clear place near its anchor.
func (p plot) tag(a anchor) {
	l, width := a.layer, p.c.Width(a.layer.Tag)
	right, left, centre := a.x+2, a.x-1-width, min(max(a.x-width/2, 0), p.W-width)
	places := [][2]int{{right, a.y}, {left, a.y}, {right + 1, a.y}, {left - 1, a.y}, {right + 2, a.y}, {left - 2, a.y},
		{centre, a.y - 1}, {centre, a.y + 1}, {right, a.y - 1}, {left, a.y - 1}, {right, a.y + 1}, {left, a.y + 1}}
	covers := backdrop
	switch l.Kind {
	case chart.VRule:
		places = nil
		for y := range p.H {
			places = append(places, [2]int{a.x + 1, y}, [2]int{a.x - width, y})
		}
	case chart.HRule:
		places = [][2]int{{0, a.y}, {p.W - width, a.y}, {(p.W - width) / 2, a.y}}
	case chart.Beams:
		if right+width > p.W { // the beam fills the plot, so the tag takes its end
			l.Tag, width = " "+l.Tag+" ", width+2
			right = p.W - width - 1
		}
		places, covers = [][2]int{{right, a.y}}, inked
	}
	for _, place := range places {
		text := func(x int) bool { return p.has(x, place[1]) && p.at(x, place[1]).use == reserved }
		open := l.Kind == chart.Beams || !text(place[0]-1) && !text(place[0]+width)
		for x := place[0]; x < place[0]+width; x++ {
			open = open && p.at(x, place[1]).use <= covers
		}
		if open {
			p.c.Text(p.X+place[0], p.Y+place[1], l.Role, l.Tag)
			return
		}
	}
}
