package recorded

import (
	"io"
	"slices"
)

// ReadFlips reads a sequence, a table with one toss a row, or a table of
// counts, from text or from a workbook. The messages are clauses that say how
// it was read, the main one first.
func ReadFlips(r io.Reader, o Options) (Flips, []Message, error) {
	if o.Rows != "" && o.Rows != "each" && o.Rows != "running" {
		return Flips{}, nil, badRows.with(show(o.Rows))
	}
	var record builder
	how, err := readTable(r, o, func(t *table) ([]Message, error) {
		record = builder{}
		return readFlips(t, o, &record)
	})
	if err != nil {
		return Flips{}, nil, err
	}
	return record.flips(), how, nil
}

func readFlips(t *table, o Options, record *builder) ([]Message, error) {
	if len(t.sample) == 0 || isBareHeader(t) {
		return nil, noFlips.with()
	}
	t.turnUpright()
	counts, err := findCounts(t, o)
	if err != nil {
		return nil, err
	}
	if counts != nil {
		return counts.read(record)
	}
	tosses, err := findTosses(t, o)
	if err != nil {
		return nil, err
	}
	if o.Rows == "running" {
		return nil, badRows.with(o.Rows)
	}
	return tosses.read(record)
}

// isBareHeader reports whether the table ends at a header such as
// "heads,tails" or "toss,heads", which would otherwise pass for flips.
func isBareHeader(t *table) bool {
	last := t.sample[len(t.sample)-1]
	above := slices.ContainsFunc(t.sample[:len(t.sample)-1], func(r row) bool { return r.loosely().count(isValue) > 0 })
	if !t.whole || above || t.sep == ' ' || t.sep == ':' || last.loosely().count(isNumber) > 0 || last.count(isFlipWord) > 2 {
		return false
	}
	short := last.count(func(cell string) bool { return isFlipWord(cell) && len([]rune(cell)) == 1 })
	return namesCounts(last) && short < last.filled() || len(t.sample) == 1 && last.count(isHeadingWord) > 0 && short == 0
}

// turnUpright transposes a table whose rows are named heads and tails, such as
// a tally of two lines, so that it reads like any table of counts.
func (t *table) turnUpright() {
	first, label := -1, 0
	var names row
	for i, r := range t.sample {
		label = slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" })
		h, values := parseHeading(r.cells[label]), row{cells: r.cells[label+1:]}
		numbers := values.count(mayBeCount)
		switch {
		case numbers > 0 && numbers == values.filled() && (h.role != noRole || h.derived):
			if names.cells = append(names.cells, r.cells[label]); first < 0 {
				first = i
			}
		case first >= 0 || i > maxTitles || namesCounts(r):
			return
		}
	}
	roles := make([]string, len(names.cells))
	for i, name := range names.cells {
		roles[i] = fold(name)
	}
	if !t.whole || !namesCounts(names) || len(distinct(roles)) < len(roles) {
		return
	}
	rows := t.sample[first:]
	if first > 0 && len(rows) == 2 && isFlipWord(names.cells[0]) && len(rows[0].cells) == label+2 {
		over, values := t.sample[first-1].cell(label+1), wholeNumbers([]string{rows[0].cell(label + 1), rows[1].cell(label + 1)})
		if over != "" && !parseHeading(over).weight && (isIndexName(over) || isHeadingWord(over) || slices.Max(append(values, 0)) <= 2) {
			return // two tosses, with a number beside each
		}
	}

	var above row
	if first > 0 && t.sample[first-1].cell(label+1) != "" {
		first--
		above = t.sample[first]
	}
	upright := slices.Clone(t.sample[:first])
	for column := label; column < t.width(); column++ {
		cells := []string{above.cell(column)}
		if column > label && parseHeading(cells[0]).derived {
			cells[0] = "%"
		}
		for _, r := range rows {
			cells = append(cells, r.cell(column))
		}
		if turned := (row{line: rows[0].line, cells: cells}); turned.tidy() {
			upright = append(upright, turned)
		}
	}
	t.sample = upright
}
