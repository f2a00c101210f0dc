package recorded

import (
	"slices"
	"strings"
)

// tosses reads flips in order, from a sequence or from columns of a table.
type tosses struct {
	*table
	labels
	columns []int // nil for a sequence

	family   family // of all the flips
	several  bool   // a cell may hold several flips
	runs     bool   // 1 and 0 may be run together
	numbered bool   // the first column holds numbers, not flips
	gap      error  // an empty cell, which is a fault if flips follow it
	found    scan
	sum      tally // of the rows that were not left to the shortcut
}

func (s *tosses) read(record *builder) ([]Message, error) {
	if err := s.survey(); err != nil {
		return nil, err
	}
	var err error
	if s.columns != nil {
		err = s.eachRecord(func(r *row) error { return s.readRecord(record, r) })
	} else if err = s.skipTitles(); err == nil {
		s.shortcut = s.plainLines(record)
		err = s.each(func(r *row) error { return s.readLine(record, r) })
	}
	if err != nil {
		return nil, err
	}
	if s.sum = record.flips().total(); s.sum.flips() == 0 {
		return nil, noFlips.with()
	}
	return s.describe(), nil
}

// survey learns from the sample how the flips are written.
func (s *tosses) survey() error {
	var cells []string
	for _, column := range s.columns {
		cells = append(cells, s.column(column)...)
	}
	for _, r := range s.body() {
		if s.columns == nil {
			cells = append(cells, r.cells...)
		}
	}
	s.family = commonFamily(cells, s.lexicon)
	runs := digitRuns(cells)
	s.runs = areDigitRuns(runs)
	several := row{cells: cells}.count(func(cell string) bool {
		return s.scan(cell, &s.found) && len(s.found.heads) > 1 && !isDecimalFlip(cell)
	})
	s.several = s.columns == nil || 2*several >= len(cells)
	s.numbered = s.columns != nil && s.columns[0] > 0 && len(s.body()) > 2 && isIndex([]string{s.body()[0].cell(0), s.body()[1].cell(0)})

	if s.family == digitFamily && !s.runs && !areDigitFlips(cells) {
		return needHeader.with(s.body()[0].where(), s.body()[0].text())
	}
	legend := slices.ContainsFunc(s.sample[:s.start], func(r row) bool {
		text := strings.Join(r.cells, " ")
		return r.line != s.header.line && strings.Contains(text, "=") && oneIsTails(text)
	})
	if s.head == "" && s.family != wordFamily && (legend || oneIsTails(s.header.cell(s.named()))) {
		s.head, s.tail, s.swap = "0", "1", true
		if s.family == truthFamily {
			s.head, s.tail = "false", "true"
		}
	}
	return nil
}

// isDecimalFlip reports whether a cell is 1 or 0 with a decimal comma.
func isDecimalFlip(cell string) bool {
	return len(cell) > 2 && cell[1] == ',' && (cell[0] == '0' || cell[0] == '1') && strings.Trim(cell[2:], "0") == ""
}

// named returns the one column that holds the flips, or -1.
func (s *tosses) named() int {
	if len(s.columns) == 1 {
		return s.columns[0]
	}
	if s.columns == nil {
		return len(s.header.cells) - 1
	}
	return -1
}

func (s *tosses) readLine(record *builder, r *row) error {
	for _, cell := range r.cells {
		if err := s.readCell(record, r, cell); err != nil {
			return err
		}
	}
	return nil
}

// plainLines returns a faster readLine for lines that are one word, or nothing
// but one-letter flips, spaces and commas. It declines any other line.
func (s *tosses) plainLines(record *builder) func(string) bool {
	var plain, flip [256]bool
	var toss [256]tally
	plain[' '], plain[','], plain['\t'], plain[';'] = true, true, true, true
	var words lexicon
	for _, l := range s.lexicon {
		switch {
		case l.family != s.family || s.own:
		case len(l.text) > 1:
			words = append(words, l)
		default:
			for _, c := range []byte(l.text + strings.ToUpper(l.text)) {
				plain[c], flip[c], toss[c] = true, true, single(l.head != s.swap)
			}
		}
	}
	apart := s.family == digitFamily && !s.runs
	return func(line string) bool {
		for i := range len(line) {
			if !plain[line[i]] || apart && i > 0 && flip[line[i]] && flip[line[i-1]] {
				word := words.whole(line)
				if word != nil {
					record.add(single(word.head != s.swap))
				}
				return word != nil
			}
		}
		for i := range len(line) {
			record.add(toss[line[i]])
		}
		return true
	}
}

func (s *tosses) readRecord(record *builder, r *row) error {
	if skipped, err := s.skipSummary(r); skipped || err != nil {
		return err
	}
	before := s.sum
	for _, column := range s.columns {
		if err := s.readCell(record, r, r.cell(column)); err != nil {
			return err
		}
	}
	switch {
	case s.sum != before && s.numbered && s.family == digitFamily && r.cells[0] != "" && !isDigit(r.cells[0][0]) && !isNumber(r.cells[0]):
		return strayRow.with(r.where(), r.text()) // such as "tails,1" under the tosses
	case s.sum != before:
		return s.gap
	case s.gap == nil && len(s.columns) == 1 && !s.several && !isRemark(*r):
		s.gap = emptyCell.with(r.where(), s.name(s.columns[0]))
	}
	s.skip(*r)
	return nil
}

// skipSummary skips a totals row that gives the number of heads or of flips. A
// row with a flip in it is otherwise a toss, whatever its label.
func (s *tosses) skipSummary(r *row) (bool, error) {
	cell := r.cell(s.columns[0])
	if s.family != digitFamily && s.scan(cell, &s.found) && s.found.family == s.family {
		return false, nil
	}
	kind, label := summaryOf(*r)
	if kind == notSummary {
		return false, nil
	}
	n, why := parseCount(cell, s.sep)
	ones := s.sum.heads
	if s.swap {
		ones = s.sum.tails
	}
	switch {
	case kind == statisticRow:
		s.skip(*r)
	case why != "" || len(s.columns) > 1 || s.sum.flips() > 0 && (n == ones || n == s.sum.flips()):
		s.totals = true
	case s.familyOf(cell) == s.family && n <= 1:
		return false, nil
	default:
		return true, wrongSum.with(r.where(), show(label), commas(s.sum.heads), commas(s.sum.tails))
	}
	return true, nil
}

func (s *tosses) readCell(record *builder, r *row, cell string) error {
	if !s.several && isDecimalFlip(cell) {
		cell = cell[:1]
	}
	found := &s.found
	if !s.scan(cell, found) {
		return s.refuse(*r, *found)
	}
	if n := len(found.heads); n > 0 && found.family != s.family || n > 1 && (!s.several || found.run > 1 && s.family == digitFamily && !s.runs) {
		return s.refuse(*r, scan{fault: cell, mixed: found.family != s.family})
	}
	for _, head := range found.heads {
		toss := single(head != s.swap)
		s.sum = s.sum.plus(toss)
		record.add(toss)
	}
	return nil
}

// refuse words the fault that a scan found.
func (l labels) refuse(r row, s scan) error {
	switch {
	case l.own && l.tail != "":
		return thirdLabel.with(r.where(), show(s.fault), show(l.head), show(l.tail))
	case s.mixed:
		return mixedFlips.with(r.where(), show(s.fault))
	}
	return notFlip.with(r.where(), show(s.fault))
}

func (s *tosses) describe() []Message {
	flips := commas(s.sum.flips())
	how := []Message{readSequence.with(flips)}
	if column := s.named(); s.sum.flips() == 1 {
		how[0] = readOneFlip.with()
	} else if column >= 0 {
		how[0] = readColumn.with(flips, s.name(column))
	} else if s.columns != nil {
		how[0] = readColumns.with(flips, s.names(s.columns))
	}
	if s.tail != "" {
		how = append(how, readLabels.with(show(s.head), show(s.tail)))
	}
	return how
}
