package recorded

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"
)

// chooseTosses settles how columns of single flips, or of sequences, are written.
func (l *layout) chooseTosses(columns []*column) *Question {
	lead, cells := columns[0], cellsOf(columns)
	if l.plan.OutOf > 0 || l.plan.Rows == Running {
		return &Question{Cause: NotCounts, Column: lead.label()}
	}
	if q := l.chooseLabels(columns, cells); q != nil {
		return q
	}
	if l.has(Total) {
		l.form = Tally
		return nil
	}
	aboutTally := l.chooseTally(lead)
	return cmp.Or(l.checkHeading(lead), l.checkNames(), aboutTally, l.checkZeros(lead, cells))
}

func (l *layout) chooseLabels(columns []*column, cells []string) *Question {
	lead, distinct := columns[0], byFrequency(mapped(cells, fold))
	written, known := labelsOf(cells, l.plan.HeadLabel)
	isSecondLabel := func(cell string) bool { return !written.spells(cell) }
	isHalfKnown := known && len(distinct) == 2 && len(where(cells, isSecondLabel)) > 1 // such as T and F
	switch {
	case isHalfKnown && l.plan.HeadLabel == "":
		return l.askWhichLabel(lead, distinct)
	case known:
		l.labels = written
	case l.plan.HeadLabel != "":
		return &Question{Cause: NoSuchLabel, Text: l.plan.HeadLabel, Column: lead.label()}
	case len(distinct) == 2 || lead.content == ownFlips:
		return l.askWhichLabel(lead, byFrequency(cells)[:min(len(distinct), 2)])
	}
	if l.plan.HeadLabel != "" || l.labels.has("h") {
		return nil
	}
	// What 1 and true stand for depends on the heading, or on a key.
	isUnclear := func(c *column) bool { return c.name.ofASide() && (!c.name.exact() || len(columns) > 1) }
	if slices.ContainsFunc(columns, isUnclear) || slices.ContainsFunc(l.titles, isKey) || isKey(l.header) {
		return l.askWhichLabel(lead, []string{written.heads[0], written.tails[0]})
	}
	if lead.name.role == Tails {
		l.labels = written.withHeads(written.tails[0])
	}
	return nil
}

// isKey reports whether a row is such as "0 = heads".
func isKey(r Row) bool {
	return strings.Contains(r.Text, "=") && slices.ContainsFunc(wordsOf(r.Text), inWords.has)
}

func (l *layout) askWhichLabel(c *column, names []string) *Question {
	q := &Question{Cause: WhichLabel, Column: c.label(), Names: names}
	for _, label := range names {
		answer := l.plan
		answer.HeadLabel = label
		if len(l.columns) > 1 {
			answer.Column = l.spell(l.with(Heads)...)
		}
		q.Answers = append(q.Answers, answer)
	}
	return q
}

// checkHeading asks about a heading that could be flips, and a first flip that could be a heading.
func (l *layout) checkHeading(c *column) *Question {
	row, text := l.header, c.heading
	if l.header.Line == 0 {
		row, text = l.body[0], l.body[0].cell(c.index)
	}
	headsNumbers := func(other *column) bool { return other != c && other.isNumbers() && l.header.Line > 0 }
	isAnswered := l.plan.Lines != nil || l.isAskedFor(text)
	isSureHeader := isQuoted(row) || slices.ContainsFunc(l.columns, headsNumbers)
	if isAnswered || isSureHeader || !l.isInDoubt(text, c) {
		return nil
	}
	q := &Question{Cause: MaybeHeading, Line: row.Line, Text: text, Answers: []Plan{l.from(row.Line + 1)}}
	if l.labels.spells(text) || len(l.labels.tails) == 0 {
		q.Answers = append(q.Answers, l.from(row.Line))
	}
	return q
}

// isInDoubt reports whether the first cell of a column could be either its heading or flips.
func (l *layout) isInDoubt(first string, c *column) bool {
	switch {
	case l.header.Line == 0: // it is the only one of the second label
		isTails := slices.Contains(l.labels.tails, fold(first))
		return l.labels.areOwn() && isTails && len(c.cells) > 2 && !slices.Contains(c.cells[1:], first)
	case fold(first) == "h/t", len(l.columns) > 1 && l.labels.has(fold(first)) && isLong(first):
		return false
	case l.labels.spells(first):
		return true
	}
	hasFlips := l.separator == 0 && l.looksLikeData(&l.header)
	isMistyped := hasFlips || isSlip(first, slices.Concat(c.cells, l.labels.heads[:1]))
	return !isDocumented(first, OfFlips) && (isMistyped || len(l.labels.tails) == 0)
}

// isSlip reports whether a word has nearly the characters and the length of one of the cells.
func isSlip(word string, cells []string) bool {
	word = fold(word)
	return slices.ContainsFunc(mapped(cells, fold), func(cell string) bool {
		isInOne := func(r rune) bool { return strings.ContainsRune(word, r) != strings.ContainsRune(cell, r) }
		longer := utf8.RuneCountInString(word) - utf8.RuneCountInString(cell)
		return longer <= 2 && len(byFrequency(where([]rune(word+cell), isInOne))) <= 2
	})
}

// chooseTally notices a number that could say how often each outcome came up:
// it is the only other column, or each outcome is listed once, or once for each group.
// Two such rows with counts on the right are a tally, and anything else is asked about.
func (l *layout) chooseTally(lead *column) *Question {
	weights := where(l.with(Unused), func(c *column) bool { return l.couldWeigh(c, lead) })
	if len(weights) == 0 || l.plan.Rows == Each || len(l.with(Heads)) > 1 || !mostly(lead.cells, l.isOneFlip) {
		return nil
	}
	groups := where(slices.Concat(l.with(Unused), l.with(Name)), func(c *column) bool {
		return c.content != rowNumbers && (!slices.Contains(weights, c) || 2*len(byFrequency(c.cells)) <= len(c.cells))
	})
	listsEachOnce := l.distinctRows(append(groups, lead)) == len(l.body) && l.distinctRows(groups) < len(l.body)
	ofCounts := where(weights, func(c *column) bool { return all(c.cells, isCount) })
	isOnRight := len(ofCounts) == 1 && lead.index < ofCounts[0].index && lead.content == wordFlips
	switch {
	case listsEachOnce && isOnRight && len(lead.cells) == 2 && ofCounts[0].content == counts:
		l.form = Tally
		l.assign(Total, ofCounts...)
		return nil
	case !listsEachOnce && (!isOnRight || len(l.columns) > 2):
		return nil
	}
	q := &Question{Cause: Frequencies, Names: mapped(weights, (*column).label)}
	for _, c := range ofCounts {
		answer := l.plan.withColumns(Heads, l.spell(lead)).withColumns(Total, l.spell(c))
		if lead.isNumbers() {
			answer.HeadLabel = l.labels.heads[0]
		}
		q.Answers = append(q.Answers, answer)
	}
	q.Answers = append(q.Answers, l.plan.withRows(Each))
	return q
}

// couldWeigh reports whether a column holds figures other than row numbers or flips. In just two rows those look alike.
func (l *layout) couldWeigh(c, lead *column) bool {
	isFigure := func(cell string) bool { return isNumber(strings.TrimSuffix(cell, "%")) }
	isOther := c.content != rowNumbers && c.content != digitFlips
	return mostly(c.cells, isFigure) && (isOther || len(lead.cells) == 2 && c.index > lead.index)
}

// distinctRows counts the rows that differ in some columns.
func (l *layout) distinctRows(columns []*column) int {
	return len(byFrequency(mapped(l.body, func(row Row) string {
		return strings.Join(mapped(columns, func(c *column) string { return fold(row.cell(c.index)) }), "\n")
	})))
}

func (l *layout) isOneFlip(cell string) bool {
	letters, _ := l.labels.spell(cell)
	return len(letters) == 1
}

// checkZeros asks about runs of ones and zeros that could be numbers: none starts
// with 0, and they are as short as 10 and 11, or one is shorter than a later one.
func (l *layout) checkZeros(lead *column, cells []string) *Question {
	runs := wordsIn(strings.Join(cells, " "))
	isNumberLike := func(run string) bool { return isRun(run) && run[0] == '1' }
	if len(runs) < 2 || l.plan.Rows == Each || !all(runs, isNumberLike) {
		return nil
	}
	lengths := mapped(runs, func(run string) int { return len(run) })
	if slices.Max(lengths) == 2 || slices.Min(lengths[:len(runs)-1]) < slices.Max(lengths) {
		return &Question{Cause: LostZeros, Column: lead.label(), Answers: []Plan{l.plan.withRows(Each)}}
	}
	return nil
}
