package recorded

import (
	"slices"
	"strings"
)

// maxTitles bounds the search for a header of counts.
const maxTitles = 30

// namesCounts reports whether a row names two of heads, tails and a total.
func namesCounts(r row) bool {
	roles := map[role]bool{noRole: true}
	for _, cell := range r.cells[:min(len(r.cells), 256)] {
		if among(fold(cell), "and or vs") {
			return false // a title, split at its spaces
		}
		if !isNumber(cell) {
			roles[parseHeading(cell).role] = true
		}
	}
	return len(roles) > 2
}

// isMark reports whether a cell ticks one of two columns, heads or tails.
func isMark(cell string) bool { return among(fold(cell), "x o v ✓ ✔ √ ○ ● true") }

// mayBeCount reports whether a filled cell was meant as a count or a tick.
func mayBeCount(cell string) bool { return isNumber(strings.TrimSuffix(cell, "%")) || isMark(cell) }

// findCounts returns a reader if the table is one of counts, and otherwise nil.
func findCounts(t *table, o Options) (*counts, error) {
	// The header is the last row above the first numbers that can be one.
	for i, r := range t.sample[:min(len(t.sample), maxTitles)] {
		below := t.sample[i+1:]
		first := slices.IndexFunc(below, func(r row) bool { return r.count(mayBeCount) > 0 })
		if first < 0 || r.count(isNumber) == r.filled() {
			break
		}
		if r.filled() < 2 || slices.ContainsFunc(below[:min(first, 10)], func(r row) bool { return namesCounts(r) && r.count(isUnit) < r.filled() }) {
			continue
		}
		t.header, t.start = r, i+1
		if below[0].count(isUnit) == below[0].filled() {
			t.start++
			t.header.cells = slices.Clone(r.cells)
			for column := range r.cells {
				if strings.Contains(below[0].cell(column), "%") {
					t.header.cells[column] += " %"
				}
			}
		}
		if t.sep == ' ' {
			t.header.cells = t.alignHeader(t.header.cells, len(below[first].cells))
		}
		if t.sep != ' ' || len(t.header.cells) == len(below[first].cells) || r.count(isHeadingWord) == 0 {
			if c, err := pairColumns(t, o); c != nil || err != nil {
				return c, err
			}
		}
	}
	t.header, t.start = row{}, 0
	return nil, nil
}

// A pairing chooses among the columns whose headings give them a role.
type pairing struct {
	*table
	headings []heading
}

// pairColumns picks the columns of heads, tails and totals under t.header. It
// returns nil unless there are two of them, with counts beneath.
func pairColumns(t *table, o Options) (*counts, error) {
	p := pairing{t, make([]heading, min(len(t.header.cells), 1024))}
	for i := range p.headings {
		p.headings[i] = parseHeading(t.header.cells[i])
	}
	chosen, ok := p.applyOptions(o)
	if !ok {
		return nil, nil
	}
	heads, tails := p.best(headsRole, chosen), p.best(tailsRole, chosen)
	// Running totals never pair with plain counts.
	if len(heads) > 0 && len(tails) > 0 && p.headings[heads[0]].running != p.headings[tails[0]].running {
		if p.headings[tails[0]].running {
			tails = nil
		} else {
			heads = nil
		}
	}
	sides := slices.Concat(heads, tails)
	if len(sides) == 0 || len(heads) > 0 && !p.holdsCounts(heads[0]) || len(tails) > 0 && !p.holdsCounts(tails[0]) ||
		!slices.ContainsFunc(sides, func(i int) bool { return t.column(i) != nil }) && len(t.body()) > 1 && t.header.count(isNumber) > 0 {
		return nil, nil
	}
	running, both := p.headings[sides[0]].running, len(heads) > 0 && len(tails) > 0
	for i, h := range p.headings {
		if h.role == totalRole && (h.running && !running && o.Rows != "running" || both && !p.checksSum(i, sides[0], chosen)) {
			p.headings[i].role = noRole
		}
	}
	totals := p.best(totalRole, chosen)
	if len(totals) > 1 { // "n" may only number the rows
		totals = slices.DeleteFunc(totals, func(i int) bool { return isIndex(t.column(i)) })
	}
	if len(totals) > 1 && (both || slices.Equal(t.column(totals[0]), t.column(totals[1]))) {
		totals = totals[:1]
	}
	if !both && len(totals) == 0 || o.Rows == "" && p.readsAsTosses(sides[0], both, totals, chosen) {
		return nil, nil
	}

	if sums := p.runningTwin(sides[0]); sums >= 0 && !both && chosen < 0 && o.Rows == "" && isRising(wholeNumbers(t.column(totals[0]))) {
		return nil, whichCounts.with(t.names([]int{sides[0], sums})) // the total may go with either
	}

	var picked [3]int
	for i, columns := range [][]int{heads, tails, totals} {
		if len(columns) > 1 {
			return nil, whichCounts.with(t.names(columns))
		}
		picked[i] = append(columns, -1)[0]
	}
	c := &counts{table: t, heads: picked[0], tails: picked[1], total: picked[2], rows: o.Rows, running: running}
	if c.rows == "" && p.neverRunning(sides[0]) {
		c.rows = "each"
	}
	return c, nil
}

// applyOptions gives roles to the columns that --head-label and --column name,
// and returns the column chosen, or -1. It reports false if they name no counts.
func (p pairing) applyOptions(o Options) (chosen int, ok bool) {
	chosen = -1
	if o.HeadLabel != "" {
		named := func(cell string) bool {
			return strings.Contains(" "+strings.Join(wordsOf(cell), " ")+" ", " "+strings.Join(wordsOf(o.HeadLabel), " ")+" ")
		}
		label := slices.IndexFunc(p.header.cells[:len(p.headings)], named)
		if label < 0 || p.headings[label].derived {
			return -1, false
		}
		p.makeHeads(label)
	}
	if o.Column != "" {
		var err error
		if chosen, err = p.find(o.Column); err != nil || chosen >= len(p.headings) || p.headings[chosen].derived {
			return -1, false
		}
		if p.headings[chosen].role == noRole {
			if slices.Max(append(wholeNumbers(p.column(chosen)), 0)) <= 1 {
				return -1, false
			}
			p.headings[chosen].role = headsRole
		}
	}
	return chosen, true
}

// makeHeads counts a column as heads. If it was tails, the sides swap; if it
// was neither, the only other column of plain counts becomes tails.
func (p pairing) makeHeads(column int) {
	var others []int
	was := p.headings[column].role
	for i, h := range p.headings {
		switch {
		case was == tailsRole && (h.role == headsRole || h.role == tailsRole):
			p.headings[i].role = headsRole + tailsRole - h.role
		case h.role == noRole && !h.derived && i != column && wholeNumbers(p.column(i)) != nil &&
			!isIndexName(p.header.cell(i)) && !isHeadingWord(p.header.cell(i)):
			others = append(others, i)
		}
	}
	if was == noRole {
		p.headings[column].role, p.headings[column].rank = headsRole, 4
		if len(others) == 1 && p.best(tailsRole, -1) == nil && p.best(totalRole, -1) == nil {
			p.headings[others[0]].role = tailsRole
		}
	}
}

// best returns the columns of a role with the plainest names. The chosen
// column comes before all, and then those named like it.
func (p pairing) best(want role, chosen int) []int {
	var columns []int
	top := -1
	for i, h := range p.headings {
		rank := h.rank
		if i == chosen {
			rank += 20
		} else if chosen >= 0 && h.rest == p.headings[chosen].rest {
			rank += 10
		}
		if h.role != want || rank < top {
			continue
		}
		if rank > top {
			columns, top = nil, rank
		}
		columns = append(columns, i)
	}
	return columns
}

// holdsCounts reports whether at least half of a column is numbers or ticks.
func (p pairing) holdsCounts(column int) bool {
	cells := row{cells: p.column(column)}
	return 2*cells.count(func(cell string) bool { return mayBeCount(cell) || isUntick(cell) }) >= len(cells.cells)
}

// checksSum reports whether a total column must equal heads plus tails.
func (p pairing) checksSum(total, side, chosen int) bool {
	h := p.headings[total]
	return h.rank != 1 && !isIndex(p.column(total)) && (chosen < 0 || h.rest == p.headings[side].rest)
}
