package recorded

import (
	"slices"
	"strings"
)

// reader applies a layout to every row, and notes the rows that it skips or doubts.
type reader struct {
	*layout
	out      *Reading
	chosen   [Y + 1][]*column // for each role
	spelt    map[string]entry // some cells of flips, already read
	ticks    bool             // a row has a tick under heads or under tails
	numbered bool             // the first column holds numbers that label the rows
	singles  bool             // nearly every row holds just one flip

	record       builder
	above        summary
	growth       growth
	firstTaken   Row
	lastLine     int       // of the data
	lastSingle   [2]string // the last line taken that was one head, and one tail
	belowSummary bool
	totalAgrees  bool

	faulty, suspect, below Ranges // the lines that cannot be read, may not be data, and follow a summary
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
	r.numbered = len(l.roles) > 1 && l.roles[0] == Unused && mostly(columnOf(l.body, 0), isNumber)
	return r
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
	switch {
	case row.Line == r.header.Line:
	case r.plan.Lines != nil && !r.plan.Lines.Has(row.Line):
		r.out.Skipped[NotChosen].add(row.Line)
	case row.comment, row.Line < r.body[0].Line, row.Text == r.header.Text && r.separator != 0:
		r.out.Skipped[Words].add(row.Line)
	default:
		r.take(row)
		r.lastLine = row.Line
	}
	return !r.isOverLimit()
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
	if side < 0 || text == "" || r.plan.Lines != nil || r.hiddenRows != nil || r.belowSummary {
		return false
	}
	r.record.add(single(side == 0))
	r.above.rows++
	r.above.sum[side]++
	r.lastLine = line
	return true
}

func (r *reader) take(row *Row) {
	e, fault := r.read(row)
	claim, unread := r.claim(row, e), fault != nil || e.missing
	switch {
	case !unread:
		r.judge(row, e, claim)
	case claim.isSkipped():
		r.skipSummary(row)
	case r.isRemark(row):
		r.out.Skipped[Words].add(row.Line)
	case fault != nil:
		r.refuse(row, fault)
	case !strings.ContainsRune(row.Text, r.separator) && r.looksLikeData(row):
		r.refuse(row, &Question{Cause: LeftOver, Text: row.Text})
	default:
		r.out.Skipped[Missing].add(row.Line)
	}
}

// claim is the statistic that a row's labels name. They are its cells up to the data.
func (r *reader) claim(row *Row, e entry) statistic {
	if e.letters != "" && (r.separator == 0 || !r.labels.areDigits()) { // no statistic is H or T
		return noStatistic
	}
	for column, role := range r.roles {
		if claim := statisticIn(row.cell(column)); claim != noStatistic || role != Unused {
			return claim
		}
	}
	return noStatistic
}

// isRemark reports whether a row is a sentence with nothing like data in it, or units under the header.
func (r *reader) isRemark(row *Row) bool {
	const fewestWords = 3
	isOneText := len(row.Cells) == 1 || r.separator == ' ' && len(row.Cells) != r.width
	if isOneText && len(wordsIn(row.Text[:min(len(row.Text), MaxRowBytes)])) >= fewestWords {
		return !r.looksLikeData(row)
	}
	isUnit := func(cell string) bool {
		return cell == "" || isPresent(cell) && !strings.ContainsAny(cell, "%0123456789")
	}
	isUnderHeader := row.Line == r.body[0].Line && r.header.Line > 0
	hasNoName := r.roles[0] != Unused || r.numbered || row.cell(0) == ""
	return isUnderHeader && hasNoName && r.form != Tosses && all(row.Cells, isUnit)
}

// looksLikeData reports whether a line ends in two numbers, or has flips among its words.
func (l *layout) looksLikeData(row *Row) bool {
	words := wordsIn(row.Text[:min(len(row.Text), MaxRowBytes)])
	flips := len(where(words, l.labels.spells))
	hasFlips := l.form == Tosses && (flips > 1 || flips == 1 && !l.labels.areDigits())
	return hasFlips || len(words) >= 2 && all(words[len(words)-2:], isNumber)
}

// judge takes a row that can be read, unless it is a summary of the others or could be.
func (r *reader) judge(row *Row, e entry, claim statistic) {
	isUnnamed := r.roles[0] == Unused && row.cell(0) == "" && r.above.rows > 1 && r.form == Counts
	switch {
	case r.bearsOut(sum, e) && (claim == sum || isUnnamed || r.form == Counts && statisticIn(row.Text) == sum):
		r.skipSummary(row)
		r.totalAgrees = true
	case claim == mean && r.form != Tosses && r.bearsOut(mean, e):
		r.skipSummary(row)
	case r.plan.Lines != nil, r.isSaved():
		r.accept(row, e)
	case r.hiddenRows.Has(row.Line):
		r.doubt(row, Hidden, &r.suspect)
	case claim.isSkipped():
		r.doubt(row, WrongSummary, &r.suspect)
		r.belowSummary = r.above.rows > 0
	case r.belowSummary:
		r.doubt(row, BelowSummary, &r.below)
		r.growth.add(e)
	case claim != noStatistic && r.form != Tosses && r.bearsOut(claim, e), r.seemsSummary(row, e):
		r.doubt(row, MaybeSummary, &r.suspect)
		r.growth.add(e)
		r.belowSummary = true
	case r.numbered && !startsWithDigit(row.cell(0)), isUnnamed && len(r.columns[0].cells) == len(r.body)-1:
		r.doubt(row, MaybeSummary, &r.suspect)
	case r.singles && len(e.letters) > 1:
		r.doubt(row, SeveralFlips, &r.suspect)
	default:
		r.accept(row, e)
	}
}

func (r *reader) accept(row *Row, e entry) {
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
		r.record.addLetters(e.letters)
		if len(e.letters) == 1 {
			r.lastSingle[int(e.values[1])] = row.Text
		}
		r.out.MissingFlips += int64(len(e.letters)) - int64(e.size())
	case r.form == Counts && e.size() <= MaxFlips:
		r.record.add(tally{int64(e.values[0]), int64(e.values[1])})
	}
	if r.above.rows == 0 {
		r.firstTaken = row.clipped()
	}
	r.above.add(e)
}

func (r *reader) skipSummary(row *Row) {
	r.out.Skipped[Summaries].add(row.Line)
	r.belowSummary = r.above.rows > 0
}

// refuse notes a row that cannot be read. The first such is the question.
func (r *reader) refuse(row *Row, fault *Question) {
	if r.faulty == nil {
		fault.Line, r.out.Question = row.Line, fault
	}
	r.faulty.add(row.Line)
}

// doubt notes a row that can be read, but may not be data.
func (r *reader) doubt(row *Row, cause Cause, among *Ranges) {
	if r.out.Question == nil {
		r.out.Question = &Question{Cause: cause, Line: row.Line, Text: row.Text}
	}
	among.add(row.Line)
}

// finish makes the checks that need the whole table.
func (r *reader) finish() {
	out, isCounts := r.out, r.form == Counts && !r.isSaved()
	if r.form == Tally {
		r.record.add(tally{int64(r.above.sum[0]), int64(r.above.sum[1])})
	}
	out.Flips, out.Rows = r.record.flips(), int64(r.above.rows)
	var top Ranges
	if isCounts && r.plan.Lines == nil && r.above.rows > 2 && 2*r.above.first.size() == r.above.size() {
		r.doubt(&r.firstTaken, MaybeSummary, &top)
	}
	standAlone := r.plan.Rows != "" || r.totalAgrees || slices.ContainsFunc(r.columns, r.isCumulative)
	switch {
	case isCounts && !standAlone && r.growth.seemsRunning() && r.faulty == nil:
		answers := []Plan{out.Plan.withRows(Running), out.Plan.withRows(Each)}
		out.Question = &Question{Cause: MaybeRunning, Answers: answers}
	case out.Question != nil:
		r.offerLines(r.faulty.With(r.suspect).With(top))
	case out.Rows == 0:
		out.Question = &Question{Cause: NoData}
	}
}

// offerLines answers a question about rows: with none of those in doubt, with
// those below a summary, and with all that can be read.
func (r *reader) offerLines(suspect Ranges) {
	q := r.out.Question
	r.out.Doubted = suspect.With(r.below)
	for _, leftOut := range []Ranges{r.out.Doubted, suspect, r.faulty} {
		lines := r.out.Lines.Without(leftOut).Without(r.out.Skipped[Summaries])
		isRepeat := slices.ContainsFunc(q.Answers, func(p Plan) bool { return slices.Equal(p.Lines, lines) })
		if lines != nil && !isRepeat && (r.above.rows > 0 || r.faulty == nil) && q.Cause != Formula {
			q.Answers = append(q.Answers, r.out.Plan.withLines(lines))
		}
	}
}
