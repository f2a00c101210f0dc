package recorded

import (
	"slices"
	"strings"
)

// reader applies a layout to every row, and notes the rows that it skips or doubts.
type reader struct {
	*layout
	out       *Reading
	chosen    [Y + 1][]*column // for each role
	spelt     map[string]entry // some cells of flips, already read
	ticks     bool             // a row has a tick under heads or under tails
	numbered  bool             // the first column holds numbers that label the rows
	singles   bool             // nearly every row holds just one flip
	usualSize float64          // the flips in most rows of counts, or 0 if they differ

	record     builder
	above      summary
	growth     growth
	lastLine   int       // of the data
	lastSingle [2]string // the last line taken that was one head, and one tail
	doubts
}

func (l *layout) reader(out *Reading) *reader {
	r := &reader{layout: l, out: out, spelt: map[string]entry{}}
	for role := Heads; role <= Y; role++ {
		r.chosen[role] = l.with(role)
	}
	sides := slices.Concat(r.chosen[Heads], r.chosen[Tails])
	cells := cellsOf(sides)
	r.ticks = all(cells, func(cell string) bool { return isTick(cell) || cell == "0" || fold(cell) == "false" })
	r.singles = len(sides) == 1 && len(cells) > 2 && 3*len(where(cells, l.isOneFlip)) >= 2*len(cells)
	r.numbered = len(l.roles) > 1 && l.isLabel(0) && mostly(columnOf(l.body, 0), isNumber)
	if l.complete && l.form == Counts && l.plan.Rows != Running {
		r.usualSize = r.findUsualSize()
	}
	return r
}

// findUsualSize is the number of flips in three or more rows, if they are at least half.
func (r *reader) findUsualSize() float64 {
	sizes := mapped(r.body, func(row Row) float64 {
		e, _ := r.read(&row)
		return e.size()
	})
	usual := byFrequency(sizes)[0]
	count := len(where(sizes, func(size float64) bool { return size == usual }))
	if count < 3 || 2*count < len(sizes) {
		return 0
	}
	return usual
}

func (r *reader) readAll() {
	if r.separator == 0 {
		r.lines(r.takeAgain, r.visit)
	} else {
		r.rows(r.visit)
	}
	if r.plan.Lines == nil {
		r.out.Lines = Ranges{{r.body[0].Line, r.lastLine}}
	}
	if r.isOverLimit() {
		r.out.Question = &Question{Cause: TooMuch}
		return
	}
	r.finish()
}

// visit deals with a row, and reports whether to go on.
func (r *reader) visit(row *Row) bool {
	isTitle := row.Line < r.body[0].Line
	repeatsHeader := r.separator != 0 && r.skipsRepeats && row.Text == r.header.Text
	switch {
	case row.Line == r.header.Line:
	case r.plan.Lines != nil && !r.plan.Lines.Has(row.Line):
		r.passOver(row)
	case row.comment, isTitle, repeatsHeader:
		r.out.Skipped[Words].add(row.Line)
	default:
		r.take(row)
		r.lastLine = row.Line
	}
	return !r.isOverLimit()
}

// passOver leaves out a row that the plan does not choose, unless its quotes enclose a line that the plan does.
func (r *reader) passOver(row *Row) {
	span := row.span()
	if span.Last > span.First && r.plan.Lines.Has(span.Last) && r.isRagged(row) {
		r.refuse(row, &Question{Cause: Ragged, Text: row.Text})
		return
	}
	r.out.Skipped[NotChosen].extend(span)
}

func (r *reader) isOverLimit() bool {
	if r.form == Pairs {
		return r.above.rows > MaxPoints
	}
	return r.above.size() > MaxFlips
}

// takeAgain is the quick way through a sequence: a line that is the same as the
// last one to hold just a head, or just a tail, is another.
func (r *reader) takeAgain(line int, text string) bool {
	side := slices.Index(r.lastSingle[:], text)
	needsFullRead := r.plan.Lines != nil || r.plan.By != "" || r.hiddenRows != nil || r.belowSummary
	if side < 0 || text == "" || needsFullRead {
		return false
	}
	r.record.add(single(side == 0), unknownName)
	r.above.rows++
	r.above.sum[side]++
	r.lastLine = line
	return true
}

func (r *reader) take(row *Row) {
	e, fault := r.read(row)
	label := r.labelOf(row, e)
	switch {
	case fault == nil && !e.missing:
		r.judge(row, e, label)
	case label.isTotalOrMean() && (fault == nil || fault.Cause != WrongTotal):
		r.skipSummary(row)
	case r.isRemark(row):
		r.out.Skipped[Words].add(row.Line)
	case fault != nil && r.knownHeadings(*row) > 1 && r.form != Tosses:
		r.refuse(row, &Question{Cause: SecondHeader, Text: row.Text})
	case fault != nil:
		r.refuse(row, fault)
	case !strings.ContainsRune(row.Text, r.separator) && r.looksLikeData(row):
		r.refuse(row, &Question{Cause: LeftOver, Text: row.Text})
	default:
		r.out.Skipped[Missing].add(row.Line)
	}
}

// isRemark reports whether a row of a table is a sentence with nothing like data in it, or units under the header.
func (r *reader) isRemark(row *Row) bool {
	const fewestWords = 3
	if r.separator == 0 {
		return false
	}
	isOneText := len(row.Cells) == 1 || r.separator == ' ' && len(row.Cells) != r.width
	if isOneText && len(wordsIn(row.Text)) >= fewestWords {
		return !r.looksLikeData(row)
	}
	isUnit := func(cell string) bool {
		isWord := isPresent(cell) && !strings.ContainsAny(cell, "%0123456789")
		return cell == "" || isWord && (r.form == Pairs || strings.ContainsAny(cell, "(["))
	}
	return row.Line == r.body[0].Line && r.header.Line > 0 && all(row.Cells, isUnit)
}

// looksLikeData reports whether a line ends in two numbers, has flips among its words, or is such as "Kim: HTH".
func (l *layout) looksLikeData(row *Row) bool {
	words := wordsIn(row.Text[:min(len(row.Text), MaxRowBytes)])
	flips := len(where(words, l.labels.spells))
	hasFlips := l.form == Tosses && (flips > 1 || flips == 1 && !l.labels.areDigits())
	isNamedSequence := l.kind == OfFlips && leadOf(row.Text) != "" && inWords.spells(withoutLead(row.Text))
	endsInNumbers := len(words) >= 2 && all(words[len(words)-2:], isNumber)
	return hasFlips || isNamedSequence || endsInNumbers
}

func (r *reader) accept(row *Row, e entry) {
	group, isNamed := r.groupOf(row)
	if !isNamed {
		r.refuse(row, &Question{Cause: NoName, Column: r.plan.By, Text: row.Text})
		return
	}
	r.growth.add(e)
	if r.plan.Rows == Running {
		e.values = [2]float64{e.values[0] - r.above.sum[0], e.values[1] - r.above.sum[1]}
	}
	switch {
	case r.form == Pairs:
		r.out.Points.X, r.out.Points.Y = append(r.out.Points.X, e.values[0]), append(r.out.Points.Y, e.values[1])
	case min(e.values[0], e.values[1]) < 0:
		r.refuse(row, &Question{Cause: NotRunning, Text: row.Text})
		return
	case r.form == Tosses:
		r.record.addLetters(e.letters, group)
		switch e.letters {
		case "H":
			r.lastSingle[0] = row.Text
		case "T":
			r.lastSingle[1] = row.Text
		}
		r.out.MissingFlips += int64(len(e.letters)) - int64(e.size())
	case r.plan.Rows == Running && e.size() == 0: // the totals stood still, so this is no group
	case !r.isOneRow() && e.size() <= MaxFlips:
		r.record.add(tally{int64(e.values[0]), int64(e.values[1])}, group)
	}
	r.above.add(e)
}

// isOneRow reports whether the whole table counts as one row, as a tally without names does.
func (r *reader) isOneRow() bool { return r.form == Tally && r.plan.By == "" }

// finish makes the checks that need the whole table.
func (r *reader) finish() {
	out := r.out
	if r.isOneRow() {
		r.record.add(tally{int64(r.above.sum[0]), int64(r.above.sum[1])}, ownGroup)
	}
	out.Flips, out.Rows = r.record.flips(), int64(r.above.rows)
	r.checkEnds()
	standAlone := r.plan.Rows != "" || r.totalAgrees || r.isSaved() || slices.ContainsFunc(r.columns, r.isCumulative)
	switch {
	case r.form == Counts && !standAlone && r.growth.seemsRunning() && r.faulty == nil:
		answers := []Plan{out.Plan.withRows(Running), out.Plan.withRows(Each)}
		out.Question = &Question{Cause: MaybeRunning, Answers: answers}
	case out.Question != nil:
		r.offerLines()
	case out.Rows == 0:
		out.Question = &Question{Cause: NoData}
	}
}
