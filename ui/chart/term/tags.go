package term

import (
	"slices"

	"thumbtack/ui/chart"
)

// tag is a layer's tag, and the cell that it belongs beside.
type tag struct {
	text     string
	role     chart.Role
	kind     chart.Kind
	anchor   spot
	onlyName bool // the legend does not have it
}

// tagOffset is the columns from an anchor to the near end of its tag.
const tagOffset = 2

// tag writes t in the first clear place near its anchor, if there is one. It is
// never nearer to another of the markers than to its own.
func (p plot) tag(t tag, markers []spot) {
	if t.kind == chart.Beams {
		p.beamTag(t)
		return
	}
	written := p.tagOver(t, markers, backdrop)
	if !written && t.onlyName && t.kind == chart.Marker {
		p.tagOver(t, markers, inked) // a gap in a curve does less harm than a marker with no name
	}
}

// tagOver writes t where it covers nothing that matters more than u, and reports whether it could.
func (p plot) tagOver(t tag, markers []spot, u use) bool {
	width := p.canvas.Width(t.text)
	for _, s := range p.tagPlaces(t, width) {
		isNearer := func(marker spot) bool {
			return marker != t.anchor && squaredDistance(s, width, marker) <= squaredDistance(s, width, t.anchor)
		}
		misleads := t.kind == chart.Marker && slices.ContainsFunc(markers, isNearer)
		touchesText := p.holdsText(s.x-1, s.y) || p.holdsText(s.x+width, s.y)
		isClear := p.canCover(s, width, u) || p.coversOnlyItsRule(t, s, width)
		if !misleads && !touchesText && isClear {
			p.shadeBehind(s, width)
			p.canvas.Text(p.X+s.x, p.Y+s.y, t.role, t.text)
			return true
		}
	}
	return false
}

// coversOnlyItsRule reports whether a tag lies on its own painted rule, with no curve passing by.
func (p plot) coversOnlyItsRule(t tag, s spot, width int) bool {
	if !p.inPixels() || t.kind != chart.HRule || s.y != t.anchor.y {
		return false
	}
	above, below := spot{s.x, s.y - 1}, spot{s.x, s.y + 1}
	belowIsClear := below.y >= p.H-1 || p.canCover(below, width, backdrop) // the last row has the axis
	return t.role == chart.Faint && p.canCover(s, width, inked) && p.canCover(above, width, backdrop) && belowIsClear
}

// squaredDistance is from the middle of a text to a cell, in half columns.
func squaredDistance(text spot, width int, to spot) int {
	across, down := 2*text.x+width-1-2*to.x, 2*RowHeight*(text.y-to.y)
	return across*across + down*down
}

// beamTag writes t after its beam, or over the beam's end if that fills the plot.
func (p plot) beamTag(t tag) {
	s := spot{t.anchor.x + tagOffset, t.anchor.y}
	width := p.canvas.Width(t.text)
	if s.x+width > p.W {
		t.text = " " + t.text + " "
		width += 2
		s.x = p.W - width - 1
	}
	if p.canCover(s, width, inked) {
		p.canvas.Text(p.X+s.x, p.Y+s.y, t.role, t.text)
	}
}

// tagPlaces is where a tag of the given width could start, the best first.
func (p plot) tagPlaces(t tag, width int) []spot {
	x, y := t.anchor.x, t.anchor.y
	switch t.kind {
	case chart.VRule:
		var places []spot
		for row := range p.H {
			places = append(places, spot{x + 1, row}, spot{x - width, row}, spot{x + 2, row}, spot{x - width - 1, row})
		}
		return places
	case chart.HRule:
		var places []spot
		for _, row := range []int{y, y - 1, y + 1} {
			places = append(places, spot{0, row}, spot{p.W - width, row}, spot{(p.W - width) / 2, row})
		}
		return places
	}
	right := x + tagOffset
	left := x - tagOffset - (width - 1)
	centre := min(max(x-width/2, 0), p.W-width)
	above, below := y-1, y+1
	return []spot{
		{right, y}, {left, y}, {right + 1, y}, {left - 1, y}, {right + 2, y}, {left - 2, y},
		{centre, above}, {centre, below},
		{right - 1, above}, {left + 1, above}, {right - 1, below}, {left + 1, below},
		{right, above}, {left, above}, {right, below}, {left, below},
	}
}

// canCover reports whether none of width cells from s matters more than u.
func (p plot) canCover(s spot, width int, u use) bool {
	for x := s.x; x < s.x+width; x++ {
		if p.at(x, s.y).use > u {
			return false
		}
	}
	return true
}
