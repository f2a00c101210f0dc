package recorded

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// mostTitles is how far down the header may be.
const mostTitles = 50

// layout is how a table holds its data, as worked out from the plan and the first rows.
type layout struct {
	table
	kind         Kind
	plan         Plan
	header       Row   // its Line is 0 if there is none
	titles, body []Row // above it, and the first below it
	width        int   // the cells in a row
	skipsRepeats bool  // a row that is the same as the header is no data
	columns      []*column
	roles        []Role

	form     Form
	labels   labels
	hasNames bool // the lines of a sequence may start with a name and a colon
	marks    marks
	complete bool // nothing about it is in question
}

// layoutOf finds a sheet's header and columns. The roles are still to be chosen.
func (s *sheet) layoutOf(kind Kind, plan Plan) *layout {
	l := &layout{table: table{sheet: s}, kind: kind, plan: plan, labels: inWords}
	_, rows := l.start()
	lines := columnOf(where(rows, isNotComment), 0)
	if s.longLine() == 0 {
		l.separator = s.separatorOf(textsOf(rows))
		l.findHeader()
	}
	if written, ok := l.sequenceLabels(lines); ok {
		l.separator, l.labels = 0, written
		l.hasNames = l.haveNames(lines)
		l.findHeader()
	}
	l.describeColumns()
	return l
}

// longLine is the number of the first line that is too long for a row, or 0.
func (s *sheet) longLine() int {
	for at := 0; at+MaxRowBytes < len(s.text); {
		end := strings.LastIndexByte(s.text[at:at+MaxRowBytes+1], '\n')
		if end < 0 {
			return 1 + strings.Count(s.text[:at], "\n")
		}
		at += end + 1
	}
	return 0
}

// start is the first of the rows that the plan chooses, and those above them that could be a header.
func (l *layout) start() (above, chosen []Row) {
	const mostRows, mostBytes = 1000, 1 << 20
	size := 0
	for row := range l.rows {
		if l.plan.Lines == nil || l.plan.Lines.Has(row.Line) {
			chosen = append(chosen, row.clipped())
			size += min(len(row.Text), MaxRowBytes)
		} else if chosen == nil && len(above) < mostRows && !slices.ContainsFunc(row.Cells, isNumber) {
			above = append(above, row.clipped())
		}
		if len(chosen) == mostRows || size > mostBytes {
			break
		}
	}
	return above, chosen
}

// clipped is a copy of the row, with only the start of a very long sequence.
func (r *Row) clipped() Row {
	const longest = 4 << 10
	if len(r.Cells) > 1 || len(r.Cells[0]) <= longest {
		return Row{r.Line, r.Text, slices.Clone(r.Cells), r.comment}
	}
	text := strings.ToValidUTF8(r.Cells[0][:longest], "")
	// The cut may have split a word.
	if end := strings.LastIndexAny(text, ",; \thtHT앞뒷"); end > 0 {
		text = text[:end]
	}
	return Row{r.Line, text, []string{text}, r.comment}
}

// sequenceLabels is the labels of lines that are flips one after another, with no columns.
func (l *layout) sequenceLabels(lines []string) (labels, bool) {
	needsNames := l.plan.By != "" && !slices.ContainsFunc(lines, nameLead.MatchString)
	namesColumns := l.plan.namesAColumn() || l.plan.isForCounts() || needsNames
	lines = mapped(lines, withoutLead)
	first := slices.IndexFunc(lines, func(line string) bool { return isWritten([]string{line}, l.plan.HeadLabel) })
	if l.kind == OfPoints || l.headsColumns() || namesColumns || first < 0 {
		return labels{}, false
	}
	if l.plan.HeadLabel != "" { // the lines above may be of the other label
		first = 0
	}
	return labelsOf(lines[first:], l.plan.HeadLabel)
}

// headsColumns reports whether there is a header over several columns, and not just words such as "Thumbtack lab".
func (l *layout) headsColumns() bool {
	standsApart := len(l.body) > 0 && l.body[0].Line > l.header.Line+1
	isWords := standsApart || withoutLead(l.header.Text) != l.header.Text || strings.Contains(l.plan.HeadLabel, " ")
	return len(l.header.Cells) >= max(l.width, 2) && (l.separator != ' ' || !isWords)
}

// findHeader parts the first rows into titles, a header and a body.
func (l *layout) findHeader() {
	above, chosen := l.start()
	l.header, l.body = Row{}, where(chosen, isNotComment)
	if len(l.body) == 0 {
		return
	}
	widths := mapped(l.body, func(r Row) int { return len(r.Cells) })
	slices.Reverse(widths) // so that a title loses a tie
	l.width = byFrequency(widths)[0]
	if l.plan.Lines == nil {
		above = l.aboveData(chosen[:min(len(chosen), mostTitles)])
	} else if !slices.ContainsFunc(above, l.isHeadings) {
		above = l.headerAmong(l.body)
	}
	// Take the last row that could be a header. A row just above it wins if it has more known
	// headings, or as many and is as wide: "x,y" wins over the "cm,kg" below it.
	for _, row := range slices.Backward(where(above, l.isHeadings)) {
		gap, moreNames := l.header.Line-row.Line, l.knownHeadings(row)-l.knownHeadings(l.header)
		isAsGood := gap == 1 && moreNames == 0 && len(row.Cells) >= l.width && l.separator != 0
		if l.header.Line == 0 || gap <= 2 && moreNames > 0 || isAsGood {
			l.header = row
		}
	}
	if l.plan.Lines == nil {
		l.titles = where(chosen, func(r Row) bool { return r.Line < l.header.Line })
		l.body = where(l.body, func(r Row) bool { return r.Line > l.header.Line })
	}
	others := where(l.body, func(r Row) bool { return r.Text != l.header.Text })
	l.skipsRepeats = l.separator == 0 || !l.isWhollyLike(l.header, others)
	if l.skipsRepeats {
		l.body = others
	}
	l.alignHeader()
}

// isWhollyLike reports whether each of a row's cells is like others in its column, as "heads" is above "tails".
func (l *layout) isWhollyLike(row Row, others []Row) bool {
	for i, cell := range row.Cells {
		if !l.isLike(cell, columnOf(others, i)) {
			return false
		}
	}
	return true
}

// headerAmong is the first row with known headings that is left out between the chosen ones, if there is one.
// A sheet that was sorted together with its header has it there.
func (l *layout) headerAmong(chosen []Row) []Row {
	for row := range l.rows {
		if row.Line > chosen[len(chosen)-1].Line {
			break
		}
		if !l.plan.Lines.Has(row.Line) && row.Line > chosen[0].Line && l.knownHeadings(*row) > 0 {
			return []Row{row.clipped()}
		}
	}
	return nil
}

func isNotComment(r Row) bool { return !r.comment }

// aboveData is the rows among which the header must be, if there is one.
func (l *layout) aboveData(rows []Row) []Row {
	isData := func(r Row) bool { return !r.comment && len(r.Cells) >= l.width && !l.isHeadings(r) }
	firstData := slices.IndexFunc(rows, isData)
	named := slices.IndexFunc(rows, func(r Row) bool { return l.knownHeadings(r) > 0 && l.isHeadings(r) })
	switch {
	case named > firstData && l.separator != 0: // a title may have numbers in it
		return rows[:named+1]
	case firstData < 0:
		return rows[:len(rows)-1]
	}
	return rows[:firstData]
}

// isHeadings reports whether a row could be the header: it has no number, and nothing like the cells below it.
func (l *layout) isHeadings(row Row) bool {
	isNamed := l.knownHeadings(row) > 0
	isOneCellTitle := len(row.Cells) == 1 && l.width > 1 && !isQuoted(row)
	isTooShort := len(row.Cells) < l.width-1 && !isNamed
	hasNumbers := slices.ContainsFunc(row.Cells, isNumber) || l.kind == OfPoints && all(row.Cells, isAmount)
	isOfPandas := row.Line == 1 && row.Text == ",0"
	if isOfPandas || row.Text == savedGroups {
		return true
	}
	if isOneCellTitle || isTooShort || hasNumbers || row.comment && !isNamed {
		return false
	}
	if row.Line == l.body[len(l.body)-1].Line { // only such as "heads,tails" is a header with nothing below it
		isDistinct := len(byFrequency(mapped(row.Cells, fold))) == len(row.Cells)
		return len(l.body) == 1 && l.separator == ',' && isNamed && isDistinct && all(row.Cells, isLong)
	}
	return !l.isLikeOthers(row)
}

// isLikeOthers reports whether one of a row's cells is like others in its column.
func (l *layout) isLikeOthers(row Row) bool {
	known := l.knownHeadings(row)
	mayHaveSecond := known > 1 && l.hasNumbers()
	// A repeat of the header, or a second header, is no evidence against it.
	isEvidence := func(r Row) bool {
		isRepeat := r.Text == row.Text && (l.width > 1 || known > 0)
		isSecondHeader := mayHaveSecond && l.knownHeadings(r) > 1
		return r.Line != row.Line && !isRepeat && !isSecondHeader
	}
	others := where(l.body[:min(len(l.body), mostTitles)], isEvidence)
	for i, cell := range row.Cells {
		if cell != "" && !l.isAskedFor(cell) && l.isLike(cell, columnOf(others, i)) {
			return true
		}
	}
	return false
}

// isLike reports whether a cell comes again in its column, or holds flips as
// others there do. A word over single letters is a heading.
func (l *layout) isLike(cell string, others []string) bool {
	if l.kind == OfPoints {
		return false
	}
	cell, others = l.bare(cell), mapped(others, l.bare)
	for _, written := range []labels{l.labels, inDigits, inTruthValues} {
		alike := where(others, written.spells)
		isOverLetters := len(alike) > 0 && isLong(cell) && !slices.ContainsFunc(alike, isLong) && !written.areDigits()
		if written.spells(cell) && (len(alike) > 0 || l.separator == 0) && !isOverLetters {
			return true
		}
	}
	return l.separator != 0 && slices.Contains(others, cell)
}

func (l *layout) hasNumbers() bool {
	hasOne := func(r Row) bool { return slices.ContainsFunc(r.Cells, isNumber) }
	return mostly(l.body[:min(len(l.body), mostTitles)], hasOne)
}

func isQuoted(r Row) bool { return strings.HasPrefix(r.Text, `"`) }

func isLong(cell string) bool { return utf8.RuneCountInString(cell) > 1 }

// knownHeadings counts a row's cells that are documented names, or that the plan asks for.
func (l *layout) knownHeadings(row Row) int {
	return len(where(row.Cells, func(cell string) bool { return isDocumented(cell, l.kind) || l.isAskedFor(cell) }))
}

func (l *layout) isAskedFor(cell string) bool {
	asked := []string{l.plan.Column, l.plan.TailsColumn, l.plan.TotalColumn, l.plan.By, l.plan.X, l.plan.Y}
	return cell != "" && slices.Contains(mapped(asked, fold), fold(cell))
}

// alignHeader moves the headings over a first column of row names, as R writes
// them, and drops those that spaces have put out of line with the columns.
func (l *layout) alignHeader() {
	quoted := isQuoted(l.header) && mostly(l.body, isQuoted)
	numbered := l.separator == ' ' && isIndex(columnOf(l.body, 0))
	switch {
	case l.header.Line == 0:
	case len(l.header.Cells) == l.width-1 && (quoted || numbered):
		l.header.Cells = slices.Concat([]string{""}, l.header.Cells)
	case l.separator == ' ' && len(l.header.Cells) != l.width:
		l.header.Cells = nil
	case l.separator != ' ':
		l.width = 1 + strings.Count(quotedText.ReplaceAllString(l.header.Text, ""), string(l.separator))
	}
}

func textsOf(rows []Row) []string { return mapped(rows, func(r Row) string { return r.Text }) }

func columnOf(rows []Row, index int) []string {
	return mapped(rows, func(r Row) string { return r.cell(index) })
}
