package recorded

import (
	"math"
	"strconv"
	"strings"
)

// maxMagnitude keeps squares and sums of the values far from overflow.
const maxMagnitude = 1e100

// An axis gathers a column of numbers. Those such as 1,234, which can be read
// two ways, are settled at the end by how the others are written.
type axis struct {
	column int
	values []float64
	marks  map[byte]bool // decimal marks seen beyond doubt
	groups map[byte]bool // thousands separators seen beyond doubt
	doubts []doubt
}

type doubt struct {
	number
	index, line int
	text        string
}

func (a *axis) add(t *table, r row) error {
	cell := r.cell(a.column)
	n, ok := parseNumber(cell)
	if cell == "" {
		return emptyCell.with(r.where(), t.name(a.column))
	}
	if !ok || math.Abs(n.value) > maxMagnitude {
		return notNumber.with(r.where(), show(cell), t.name(a.column))
	}
	if n.grouped != 0 {
		a.doubts = append(a.doubts, doubt{n, len(a.values), r.line, strings.Clone(cell)})
	} else if n.decimal != 0 {
		a.marks[n.decimal] = true
		if other := otherMark(n.decimal); strings.IndexByte(cell, other) >= 0 {
			a.groups[other] = true
		}
	}
	a.values = append(a.values, n.value)
	return nil
}

func newAxis(column int) *axis {
	return &axis{column: column, marks: map[byte]bool{}, groups: map[byte]bool{}}
}

// settle resolves the doubtful numbers. Unless that only takes a mark to be
// what it is elsewhere, or a point to be decimal, it says how it read the first.
func (a *axis) settle(other *axis, sep byte) ([]Message, error) {
	var how []Message
	for _, d := range a.doubts {
		mark, rival := d.decimal, otherMark(d.decimal)
		loneComma := mark == ',' && sep != ';' && !other.marks[mark]
		switch {
		case a.marks[mark], mark == '.' && sep == 0:
			continue
		case a.groups[mark], other.groups[mark], loneComma && (a.marks[rival] || other.marks[rival]):
			a.values[d.index] = d.grouped
		case a.marks[rival], other.marks[rival] && !other.marks[mark], loneComma:
			return nil, unclearNumber.with(commas(d.line), show(d.text))
		case other.marks[mark], sep != ';':
			continue
		}
		if how == nil {
			how = append(how, readNumberAs.with(show(d.text), strconv.FormatFloat(a.values[d.index], 'f', -1, 64)))
		}
	}
	return how, nil
}
