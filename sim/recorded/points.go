package recorded

import (
	"cmp"
	"io"
	"slices"
)

// Points are pairs of finite numbers, in the order of their rows.
type Points struct {
	X, Y         []float64
	XName, YName string // safe to print; empty without a header
}

// ReadPoints reads two columns of numbers from text or from a workbook. The
// messages are clauses that say how they were read, the main one first.
func ReadPoints(r io.Reader, o Options) (Points, []Message, error) {
	var p Points
	how, err := readTable(r, o, func(t *table) (how []Message, err error) {
		p, how, err = readPoints(t, o)
		return how, err
	})
	if err != nil {
		return Points{}, nil, err
	}
	return p, how, nil
}

func numberKindOf(cell string) byte {
	if isNumber(cell) || isMissing(cell) {
		return numberKind
	}
	return textKind
}

func readPoints(t *table, o Options) (Points, []Message, error) {
	if !t.findBody(numberKindOf) {
		return Points{}, nil, noPoints.with()
	}
	columns, err := findAxes(t, o)
	if err != nil {
		return Points{}, nil, err
	}
	x, y := newAxis(columns[0]), newAxis(columns[1])
	err = t.eachRecord(func(r *row) error {
		kind, label := summaryOf(*r)
		switch {
		case kind == totalsRow && (label == r.cells[0] || !isNumber(r.cell(x.column)) || !isNumber(r.cell(y.column))):
			t.totals = true
		case kind == statisticRow && label == r.cells[0], r.cell(x.column) == "" && r.cell(y.column) == "":
			t.skip(*r)
		case len(x.values) == MaxPoints:
			return tooManyPoints.with(r.where(), commas(MaxPoints))
		default:
			return cmp.Or(x.add(t, *r), y.add(t, *r))
		}
		return nil
	})
	if err != nil {
		return Points{}, nil, err
	}
	if len(x.values) == 0 {
		return Points{}, nil, noPoints.with()
	}

	how := []Message{readPointsFrom.with(commas(len(x.values)), t.name(x.column), t.name(y.column))}
	if len(x.values) == 1 {
		how[0] = readOnePoint.with(t.name(x.column), t.name(y.column))
	}
	for _, pair := range [][2]*axis{{x, y}, {y, x}} {
		notes, err := pair[0].settle(pair[1], t.sep)
		if err != nil {
			return Points{}, nil, err
		}
		how = append(how, notes...)
	}
	return Points{x.values, y.values, show(t.header.cell(x.column)), show(t.header.cell(y.column))}, how, nil
}

// findAxes returns the columns of x and y: those that the options name, then
// those headed x and y, then the columns of numbers that are left, in order.
func findAxes(t *table, o Options) ([2]int, error) {
	axes := [2]int{-1, -1}
	for i, want := range []string{o.X, o.Y} {
		if want != "" {
			var err error
			if axes[i], err = t.find(want); err != nil {
				return axes, err
			}
		}
	}
	var missing []int
	for i, name := range []string{"x", "y"} {
		if column, err := t.find(name); axes[i] < 0 && err == nil && column != axes[1-i] {
			axes[i] = column
		}
		if axes[i] < 0 {
			missing = append(missing, i)
		}
	}
	if missing == nil {
		return axes, nil
	}

	var numeric, others []int
	for i := range min(t.width(), 256) {
		switch cells := (row{cells: t.column(i)}); {
		case i == axes[0] || i == axes[1] || len(cells.cells) == 0:
		case 2*cells.count(isNumber) >= len(cells.cells):
			numeric = append(numeric, i)
		default:
			others = append(others, i)
		}
	}
	if len(numeric) > len(missing) && isRowNumbers(t, numeric[0]) || len(numeric) > 0 && others != nil && isRowNumbers(t, numeric[0]) && t.header.cell(numeric[0]) != "" {
		numeric = numeric[1:]
	}
	if len(numeric) == len(missing)-1 && len(numeric)+len(others) == len(missing) {
		numeric = slices.Sorted(slices.Values(append(numeric, others...))) // to be refused by line
	}
	switch {
	case len(numeric) < len(missing):
		return axes, noPoints.with()
	case len(numeric) > len(missing):
		return axes, whichAxes.with(t.names(numeric))
	}
	for i, axis := range missing {
		axes[axis] = numeric[i]
	}
	return axes, nil
}

func isRowNumbers(t *table, column int) bool {
	name := t.header.cell(column)
	if name == "" || among(withoutUnit(name), "n trial run student") {
		return isIndex(t.column(column))
	}
	return isIndexName(name) && wholeNumbers(t.column(column)) != nil && (isIndex(t.column(column)) || len(wordsOf(name)) == 1)
}
