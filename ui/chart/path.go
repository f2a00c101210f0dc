package chart

// Runs is the parts of a Path, or of some Drops, that are on the plot.
func (f Figure) Runs(l Layer) [][]Point {
	var runs [][]Point
	for _, whole := range f.strokes(l) {
		s, ok := whole.clipped()
		if !ok {
			continue
		}
		last := len(runs) - 1
		if continues := last >= 0 && runs[last][len(runs[last])-1] == s.Start; continues {
			runs[last] = append(runs[last], s.End)
		} else {
			runs = append(runs, []Point{s.Start, s.End})
		}
	}
	return runs
}

// strokes is the layer's straight pieces, on the plot or not.
func (f Figure) strokes(l Layer) []Segment {
	var all []Segment
	for i, x := range l.X {
		switch {
		case l.Kind == Drops:
			all = append(all, Segment{f.Place(x, l.Y[i]), f.Place(x, l.End[i])})
		case i > 0:
			all = append(all, Segment{f.Place(l.X[i-1], l.Y[i-1]), f.Place(x, l.Y[i])})
		}
	}
	return all
}

// clipped is the part of s that is on the plot, by the method of Liang and Barsky.
func (s Segment) clipped() (part Segment, ok bool) {
	if !s.Start.Defined() || !s.End.Defined() {
		return Segment{}, false
	}
	if !s.Start.Outside() && !s.End.Outside() {
		return s, true
	}
	enterX, leaveX := within(s.Start.X, s.End.X)
	enterY, leaveY := within(s.Start.Y, s.End.Y)
	enter, leave := max(0, enterX, enterY), min(1, leaveX, leaveY)
	return Segment{s.at(enter), s.at(leave)}, enter < leave
}

// within is the shares of the way from one position to another between which it is in [0, 1].
func within(from, to float64) (enter, leave float64) {
	switch {
	case from != to:
		atZero, atOne := -from/(to-from), (1-from)/(to-from)
		return min(atZero, atOne), max(atZero, atOne)
	case from < 0 || from > 1:
		return 1, 0
	}
	return 0, 1
}

// at is the point a share of the way along s, held to the plot.
func (s Segment) at(share float64) Point {
	return Point{s.Start.X + share*(s.End.X-s.Start.X), s.Start.Y + share*(s.End.Y-s.Start.Y)}.Clamp()
}
