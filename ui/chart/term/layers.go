package term

import (
	"slices"

	"thumbtack/ui/chart"
)

// layers draws every layer, unless the picture has them, and then the tags.
func (p plot) layers() {
	draw := p.layer
	if p.inPixels() {
		draw = p.anchorOf
	}
	var tags []tag
	var markers []spot
	for _, l := range p.figure.Layers {
		anchor, ok := draw(l)
		if ok && l.Tag != "" {
			tags = append(tags, tag{text: l.Tag, role: l.Role, kind: l.Kind, anchor: anchor, onlyName: l.Unlisted})
		}
		if ok && l.Kind == chart.Marker {
			markers = append(markers, anchor)
		}
	}
	for _, t := range slices.Backward(tags) { // the front layer chooses first
		p.tag(t, markers)
	}
}

// layer draws l. It returns the cell that l's tag belongs beside, if there is one.
func (p plot) layer(l chart.Layer) (anchor spot, ok bool) {
	switch l.Kind {
	case chart.Line:
		p.line(l)
	case chart.Path:
		p.path(l)
	case chart.Drops:
		p.drops(l)
	case chart.Band:
		p.band(l)
	case chart.Bars:
		p.bars(l)
	case chart.Points, chart.Stems:
		p.points(l)
	case chart.Spans, chart.Beams:
		return p.spans(l)
	case chart.Marker:
		return p.marker(l)
	case chart.VRule:
		return p.verticalRules(l)
	case chart.HRule:
		return p.horizontalRules(l)
	}
	return spot{}, false
}

func (p plot) band(l chart.Layer) {
	lower, upper := p.figure.Edges(l)
	if len(lower) == 0 {
		return
	}
	first, last := p.column(lower[0].X), p.column(lower[len(lower)-1].X)
	for x := first; x <= last; x++ {
		at := p.position(float64(x))
		top := p.row(chart.Interpolate(upper, at))
		bottom := p.row(chart.Interpolate(lower, at))
		for y := top; y <= bottom; y++ {
			if p.canvas.theme.tints {
				p.canvas.back(p.X+x, p.Y+y, backing{paper: l.Role})
			} else {
				p.put(x, y, '░', l.Role, backdrop)
			}
		}
	}
}

// verticalRules returns the top of the last rule drawn.
func (p plot) verticalRules(l chart.Layer) (anchor spot, ok bool) {
	for _, rule := range p.figure.Rules(l) {
		x := p.column(rule.Start.X)
		for y := range p.H {
			// The truth shows through every interval that holds it.
			if l.Role == chart.Truth && p.at(x, y).glyph == '─' {
				p.put(x, y, '┼', l.Role, inked)
			}
			p.put(x, y, '┊', l.Role, backdrop)
		}
		anchor, ok = spot{x: x}, true
	}
	return anchor, ok
}

// horizontalRules returns the left end of the last rule drawn.
func (p plot) horizontalRules(l chart.Layer) (anchor spot, ok bool) {
	for _, rule := range p.figure.Rules(l) {
		y := p.row(rule.Start.Y)
		for x := range p.W {
			p.put(x, y, '╌', l.Role, backdrop)
		}
		anchor, ok = spot{y: y}, true
	}
	return anchor, ok
}
