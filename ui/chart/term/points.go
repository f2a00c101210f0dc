package term

import "thumbtack/ui/chart"

func (p plot) points(l chart.Layer) {
	crowded := l.Role == chart.Data && len(l.X) > p.W
	if crowded && !p.cloud(l) {
		// The curves cover nearly all of them, so a few stand in front for the rest.
		few := chart.Layer{Role: l.Role}
		for i := 0; i < len(l.X); i += 1 + 3*len(l.X)/p.W {
			few.X, few.Y = append(few.X, l.X[i]), append(few.Y, l.Y[i])
		}
		l = few
	} else if crowded {
		return
	}
	for i, value := range l.X {
		at := p.f.Place(value, l.Y[i])
		if !at.Defined() {
			continue
		}
		x, y := p.column(at.X), p.row(at.Y)
		if l.Kind == chart.Stems && hasGlyph(l.Role) && p.at(x, y).use == reserved && p.has(x+1, y) {
			x++ // beside the other series' glyph, not over it
		}
		switch {
		case at.Beyond() != 0:
			p.put(x, y, at.Beyond(), l.Role, inked)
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

// cloud draws very many points as specks behind the curves, and reports whether
// a fifth of them show.
func (p plot) cloud(l chart.Layer) bool {
	shown := 0
	for i, value := range l.X {
		at := p.f.Place(value, l.Y[i])
		x, y := p.column(at.X), p.row(at.Y)
		if p.at(x, y).use <= cloud {
			shown++
		}
		switch {
		case at.Beyond() != 0:
			p.put(x, y, at.Beyond(), chart.Faint, inked)
		case p.c.style == chart.StyleDots:
			p.dot(p.dotAt(at), chart.Faint, cloud)
		default:
			p.put(x, y, '∙', chart.Faint, cloud)
		}
	}
	return 5*shown >= len(l.X)
}

// overBar draws a glyph on a bar's colour where the bar fills most of the cell.
// In the lowest row it gives way, since the tails' bars matter more.
func (p plot) overBar(x, y int, role chart.Role) {
	switch under := p.at(x, y); {
	case under.use != inked:
	case under.glyph >= '▅' && under.glyph <= '█':
		p.c.tint(p.X+x, p.Y+y, under.ink)
	case y == p.H-1:
		return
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
