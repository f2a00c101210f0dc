package term

import (
	"slices"

	"thumbtack/ui/chart"
)

// points draws Points or Stems.
func (p plot) points(l chart.Layer) {
	if crowded := l.Role == chart.Data && len(l.X) > p.W; crowded {
		p.crowd(l)
		return
	}
	for i, x := range l.X {
		p.point(p.figure.Place(x, l.Y[i]), l.Kind, l.Role)
	}
}

func (p plot) point(at chart.Point, kind chart.Kind, role chart.Role) {
	if !at.Defined() {
		return
	}
	x, y := p.column(at.X), p.row(at.Y)
	stem := kind == chart.Stems
	if stem && hasGlyph(role) && p.holdsText(x, y) && p.has(x+1, y) {
		x++ // beside the other series' glyph, not over it
	}
	switch {
	case at.Outside():
		p.put(x, y, at.Beyond(), role, inked)
	case p.fromAxis:
		p.overBar(x, y, role)
	default:
		p.put(x, y, role.Glyph(), role, reserved)
	}
	if stem {
		for row := y + 1; row < p.H; row++ {
			p.put(x, row, '│', role, inked)
		}
	}
}

// crowd draws very many points as specks behind the curves. If the curves hide
// nearly all of them, it also draws a few in front.
func (p plot) crowd(l chart.Layer) {
	const (
		enoughOneIn     = 5 // it is enough if one speck in this many shows
		columnsPerPoint = 3 // for those in front
	)
	shown := 0
	for i, x := range l.X {
		at := p.figure.Place(x, l.Y[i])
		if p.at(p.column(at.X), p.row(at.Y)).use <= cloud {
			shown++
		}
		p.speck(at)
	}
	if enoughOneIn*shown >= len(l.X) {
		return
	}
	stride := 1 + columnsPerPoint*len(l.X)/p.W
	for i := 0; i < len(l.X); i += stride {
		p.point(p.figure.Place(l.X[i], l.Y[i]), chart.Points, l.Role)
	}
}

func (p plot) speck(at chart.Point) {
	x, y := p.column(at.X), p.row(at.Y)
	switch {
	case at.Outside():
		p.put(x, y, at.Beyond(), chart.Faint, inked)
	case p.canvas.Style == chart.StyleDots:
		p.dot(p.dotAt(at), chart.Faint, cloud)
	default:
		p.put(x, y, '∙', chart.Faint, cloud)
	}
}

// overBar draws a glyph on a bar's colour where the bar fills most of the cell.
// It leaves a short bar in the lowest row alone, since the glyph would hide all of it.
func (p plot) overBar(x, y int, role chart.Role) {
	under := p.at(x, y)
	onBar := under.use == inked
	switch {
	case onBar && mostlyFills(under.glyph):
		p.canvas.back(p.X+x, p.Y+y, backing{paper: under.ink})
	case onBar && y == p.H-1:
		return
	}
	p.put(x, y, role.Glyph(), role, reserved)
}

func mostlyFills(glyph rune) bool { return '▅' <= glyph && glyph <= '█' }

// marker draws one glyph and returns its cell. An arrow beside it says if it
// belongs outside the plot.
func (p plot) marker(l chart.Layer) (anchor spot, ok bool) {
	at := p.figure.Place(l.X[0], l.Y[0])
	if !at.Defined() {
		return spot{}, false
	}
	s := p.stepAside(p.onSurface(spot{p.column(at.X), p.row(at.Y)}))
	if under := p.at(s.x, s.y); p.hasHill() && mostlyFills(under.glyph) {
		p.canvas.back(p.X+s.x, p.Y+s.y, backing{paper: under.ink}) // so that it cuts no notch
	}
	p.put(s.x, s.y, l.Role.Glyph(), l.Role, reserved)
	if at.Outside() {
		for _, x := range []int{s.x + 1, s.x - 1} {
			if p.at(x, s.y).use < reserved {
				p.put(x, s.y, at.Beyond(), l.Role, reserved)
				break
			}
		}
	}
	return s, true
}

// onSurface lifts a cell out of a hill, so that a marker stands on it and leaves its shape whole.
func (p plot) onSurface(s spot) spot {
	for p.hasHill() && s.y > 0 && slices.Contains(solidBlocks, p.at(s.x, s.y).glyph) {
		s.y--
	}
	return s
}

func (p plot) hasHill() bool {
	return p.canvas.fillsHills() && slices.ContainsFunc(p.figure.Layers, func(l chart.Layer) bool { return l.Hill })
}

// stepAside is the nearest cell to s that no marker has, or else s. It moves
// along the axis that matters less: sideways if x is a count, else up or down.
func (p plot) stepAside(s spot) spot {
	moves := []spot{{}, {y: 1}, {y: -1}, {y: 2}, {y: -2}, {y: 3}, {y: -3}}
	if p.hasHill() {
		moves = []spot{{}, {y: -1}, {y: -2}, {y: 1}, {y: 2}}
	}
	if p.figure.X.Whole {
		moves = []spot{{}, {x: -1}, {x: 1}, {x: -2}, {x: 2}}
	}
	for _, move := range moves {
		if to := (spot{s.x + move.x, s.y + move.y}); p.at(to.x, to.y).use < reserved {
			return to
		}
	}
	return s
}
