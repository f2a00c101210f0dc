package recorded

// Two names have a meaning of their own.
const (
	ownGroup    = ""  // the row is a group by itself, as a row of counts with no name is
	unknownName = "?" // of flips in order that have no name
)

// Group is the flips of one student or team.
type Group struct {
	Name         string // "" for a row of counts with no name
	Heads, Tails int64
}

// census is what kinds of row a record has.
type census struct {
	own     int64 // the rows that are groups by themselves
	named   bool
	unknown bool
}

func (c census) plus(d census) census {
	return census{c.own + d.own, c.named || d.named, c.unknown || d.unknown}
}

func censusOf(name string) census {
	switch name {
	case ownGroup:
		return census{own: 1}
	case unknownName:
		return census{unknown: true}
	}
	return census{named: true}
}

func (f Flips) census() census {
	if f.last == nil {
		return census{}
	}
	return f.last.soFar
}

// NeedsNames reports whether saving must write names: some rows have one, or tosses are mixed with rows of counts.
func (f Flips) NeedsNames() bool {
	c := f.census()
	return c.named || c.unknown && c.own > 0
}

// HasGroups reports whether the record NeedsNames, or has several rows of counts.
func (f Flips) HasGroups() bool { return f.NeedsNames() || f.census().own > 1 }

// HasTwoGroups reports whether two groups have flips among the first n. It looks no further than it must.
func (f Flips) HasTwoGroups(n int64) bool {
	var first *string
	for row, name := range f.namedRows() {
		n -= row.flips()
		switch {
		case n < 0:
			return false
		case row.flips() == 0:
		case first == nil:
			first = &name
		case name != *first || name == ownGroup:
			return true
		}
	}
	return false
}

// Groups is those among the first n flips, in order of first appearance. It is nil unless the record HasGroups.
func (f Flips) Groups(n int64) []Group {
	if !f.HasGroups() {
		return nil
	}
	var groups []Group
	places := map[string]int{}
	for row, name := range f.namedRows() {
		n -= row.flips()
		if n < 0 {
			break
		}
		place, isKnown := places[name]
		if !isKnown || name == ownGroup {
			place = len(groups)
			places[name] = place
			groups = append(groups, Group{Name: name})
		}
		groups[place].Heads += row.heads
		groups[place].Tails += row.tails
	}
	return groups
}
