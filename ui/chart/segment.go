package chart

import "slices"

// Segment is a straight piece of a layer.
type Segment struct {
	Start, End Point
}

// Segments is a layer's defined pieces from X to End at height Y.
func (f Figure) Segments(l Layer) []Segment {
	var all []Segment
	for i, x := range l.X {
		s := Segment{f.Place(x, l.Y[i]), f.Place(l.End[i], l.Y[i])}
		if s.Start.Defined() && s.End.Defined() {
			all = append(all, s)
		}
	}
	return all
}

// Rules is those of a layer's rules that cross the plot, upwards or to the right.
func (f Figure) Rules(l Layer) []Segment {
	var all []Segment
	for _, value := range l.X {
		x := f.X.Position(value)
		all = append(all, Segment{Point{X: x}, Point{X: x, Y: 1}})
	}
	for _, value := range l.Y {
		y := f.Y.Position(value)
		all = append(all, Segment{Point{Y: y}, Point{X: 1, Y: y}})
	}
	return slices.DeleteFunc(all, func(s Segment) bool { return !s.Start.Defined() || s.Start.Outside() })
}

// Anchor is the point that a layer's tag belongs beside, if it has one.
func (f Figure) Anchor(l Layer) (at Point, ok bool) {
	var pieces []Segment
	switch l.Kind {
	case Beams:
		pieces = f.Segments(l)
	case VRule, HRule:
		pieces = f.Rules(l)
	case Marker:
		if n := len(l.X); n > 0 {
			at = f.Place(l.X[n-1], l.Y[n-1])
			return at, at.Defined()
		}
	}
	if len(pieces) == 0 {
		return Point{}, false
	}
	return pieces[len(pieces)-1].End, true
}
