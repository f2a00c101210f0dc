package recorded

import (
	"slices"
	"strings"
)

// findTosses works out where the flips are in a table that is not one of counts.
func findTosses(t *table, o Options) (*tosses, error) {
	labels, err := learnLabels(t, o.HeadLabel)
	if err != nil {
		return nil, err
	}
	if !t.findBody(labels.kindOf) {
		return nil, explainNoFlips(t, labels)
	}
	s := &tosses{table: t, labels: labels}
	all := fold(o.Column) == "all" && !slices.ContainsFunc(t.header.cells, func(c string) bool { return fold(c) == "all" })
	if err := s.settleFirstRow(o.Column, all); err != nil {
		return nil, err
	}
	if o.Column != "" && !all {
		column, err := t.find(o.Column)
		s.columns = []int{column}
		return s, err
	}
	if s.isSequence() {
		return s, nil
	}
	switch s.columns = outcomeColumns(t, labels.lexicon); {
	case len(s.columns) == 0:
		return nil, explainNoFlips(t, labels)
	case all || len(s.columns) > 3 && len(t.body()) == 1 && t.header.count(isNumber) >= len(s.columns):
		return s, nil
	case len(s.columns) > 1 && (len(t.body()) > 1 || t.header.cells != nil):
		return nil, whichColumn.with(t.names(s.columns))
	}
	return s, s.checkWeights()
}

// isSequence reports whether the body is nothing but flips, to be read line by
// line, rather than columns of them under a header.
func (s *tosses) isSequence() bool {
	body, pure, flips, cells := s.body(), 0, 0, 0
	for _, r := range body {
		var families [truthFamily + 1]int
		for _, cell := range r.cells {
			if cell != "" {
				families[s.familyOf(cell)]++
			}
		}
		most := slices.Max(families[1:])
		if flips, cells = flips+most, cells+r.filled(); most == r.filled() {
			pure++
		}
	}
	first := s.column(0)
	labelled := len(first) > 0 && !slices.ContainsFunc(first, func(c string) bool { return s.familyOf(c) != 0 })
	numbered := s.width() > 1 && isIndex(first) && slices.Max(wholeNumbers(first)) > 1
	if labelled || numbered || 2*pure < len(body) && 4*flips < 3*cells {
		return false
	}
	prose := s.sep == ' ' && len(body) == 1
	if s.header.filled() > 1 && len(s.header.cells) >= s.width() && !prose || s.header.filled() == 1 && s.width() > 1 && s.header.cell(0) == "" {
		return false
	}
	if s.header.filled() != 1 || s.width() > 1 {
		s.header = row{}
	}
	return true
}

// outcomeColumns lists the columns that hold flips, slips allowed.
func outcomeColumns(t *table, x lexicon) []int {
	var likely, unlikely []int
	for i := range min(t.width(), 1<<14) {
		name, cells := t.header.cell(i), t.column(i)
		h := parseHeading(name)
		f := commonFamily(cells, x)
		flips := row{cells: cells}.count(func(cell string) bool { return x.familyOf(cell) == f })
		if f == 0 || 2*flips < len(cells) || h.derived || h.running {
			continue
		}
		// Digits also number rows, groups and students, and count things.
		numbers := row{cells: cells}.count(isNumber)
		naming := isIndexName(name) && name != "" || among(withoutUnit(name), labelWords) || h.role == totalRole
		switch {
		case f != digitFamily && (2*flips > len(cells) || !naming):
			likely = append(likely, i)
		case f != digitFamily || !areDigitFlips(cells) || numbers > flips && isIndex(cells):
		case numbers > flips, naming && len(distinct(cells)) == 1, (naming || name == "" && i == 0) && isIndex(cells):
			unlikely = append(unlikely, i)
		default:
			likely = append(likely, i)
		}
	}
	if likely == nil && t.header.cells != nil {
		return unlikely
	}
	return likely
}

func commonFamily(cells []string, x lexicon) family {
	var families []family
	for _, cell := range cells {
		if f := x.familyOf(cell); f != 0 {
			families = append(families, f)
		}
	}
	return commonest(families, func(family) int { return 0 })
}

// digitRuns returns the groups of 1 and 0 in cells, or nil if all are single.
func digitRuns(cells []string) []string {
	var runs []string
	several := false
	for _, cell := range cells {
		for token := range strings.FieldsFuncSeq(fold(cell), partsFlips) {
			if strings.Trim(token, "01") == "" {
				runs, several = append(runs, token), several || len(token) > 1
			}
		}
	}
	if !several {
		return nil
	}
	return runs
}

// areDigitRuns tells 1 and 0 run together from numbers such as 10 and 11: one
// of them has a leading zero or is very long, or all are as long, the last apart.
func areDigitRuns(runs []string) bool {
	even := len(runs) > 0 && (len(runs) == 1 || len(runs[0]) > 3)
	for i, run := range runs {
		if len(run) > 1 && run[0] == '0' || len(run) > 8 {
			return true
		}
		even = even && (len(run) == len(runs[0]) || i == len(runs)-1 && len(run) < len(runs[0]))
	}
	return even
}

// areDigitFlips reports whether the 1s and 0s of a column are mostly flips.
func areDigitFlips(cells []string) bool {
	runs := digitRuns(cells)
	singles := row{cells: runs}.count(func(run string) bool { return len(run) == 1 })
	return runs == nil || 2*singles > len(runs) || areDigitRuns(runs) && (len(runs) > 1 || len(runs[0]) > 3)
}

// checkWeights refuses a column of outcomes beside what may be their counts.
func (s *tosses) checkWeights() error {
	outcomes := s.columns[0]
	digits := commonFamily(s.column(outcomes), s.lexicon) == digitFamily
	for i := range min(s.width(), 256) {
		h := parseHeading(s.header.cell(i))
		if slices.Contains(s.columns, i) || h.running || h.derived || isTicking(wholeNumbers(s.column(i))) {
			continue
		}
		if first := s.body()[0]; s.header.cells == nil && (i > outcomes || digits && !slices.IsSorted(wholeNumbers(s.column(i)))) {
			return needHeader.with(first.where(), first.text())
		}
		if h.weight || h.role == totalRole && h.rank > 1 {
			return weightedRows.with(s.name(i), commas(outcomes+1))
		}
	}
	return nil
}

// isTicking reports whether numbers go up by at most one a row, or start again,
// as an index or a running count does.
func isTicking(numbers []int64) bool {
	for i := 1; i < len(numbers); i++ {
		if step := numbers[i] - numbers[i-1]; step != 1 && numbers[i] > 1 && (step != 0 || numbers[0] > 1) {
			return false
		}
	}
	return len(numbers) != 1 || numbers[0] <= 1
}

// explainNoFlips names the likeliest reason why no flips were found.
func explainNoFlips(t *table, l labels) error {
	if two := twoLabels(t); two != nil && l.head == "" {
		return whichLabel.with(show(two[0]), show(two[1]))
	}
	first := t.body()[0]
	if len(t.sample) == 1 && first.count(isHeadingWord) > 0 {
		return noFlips.with()
	}
	if t.start == 0 && len(t.sample) > 1 && t.isHeading(0) {
		first = t.sample[1]
	}
	if last := first.cells[len(first.cells)-1]; wholeNumbers([]string{last}) != nil || first.count(isNumber) > 1 {
		return needHeader.with(first.where(), first.text())
	}
	var s scan
	for _, cell := range slices.Backward(first.cells) {
		if !l.scan(cell, &s) {
			return l.refuse(first, s)
		}
	}
	return strayRow.with(first.where(), first.text())
}
