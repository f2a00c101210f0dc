package term

import "thumbtack/ui/chart"

// anchor is where a layer's tag belongs.
type anchor struct {
	layer chart.Layer
	x, y  int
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
