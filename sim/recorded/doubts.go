package recorded

import "slices"

// doubts is the rows that may not be data. Naming the lines settles all but the faulty ones.
type doubts struct {
	faulty  Ranges // they cannot be read
	suspect Ranges
	below   Ranges // they follow the last summary
	unusual Ranges // they follow the last row of the usual size

	firstTaken, firstBelow, firstUnusual Row
	belowSummary, totalAgrees            bool
	belowFlips                           float64 // in the rows that follow the last summary
}

// judge accepts a row that can be read, skips it as a summary, or puts it in doubt.
func (r *reader) judge(row *Row, e entry, label statistic) {
	isAgreeingMean := label == mean && r.form != Tosses && r.agreesWithAbove(mean, e)
	couldBeSubtotal := r.belowSummary && r.below.Count() > 1 && e.size() == r.belowFlips
	switch {
	case r.agreesWithAbove(sum, e) && (label == sum || r.couldBeTotal(row)):
		r.skipSummary(row)
		r.totalAgrees = true
	case isAgreeingMean:
		r.skipSummary(row)
	case r.plan.Lines != nil, r.isSaved():
		r.accept(row, e)
	case label.isTotalOrMean():
		r.doubtSummary(row, WrongSummary, e)
	case couldBeSubtotal, !r.belowSummary && r.seemsTotal(row, e):
		r.doubtSummary(row, MaybeSummary, e)
		r.growth.add(e)
	case r.belowSummary:
		note(row, &r.below, &r.firstBelow)
		r.belowFlips += e.size()
		r.growth.add(e)
	default:
		r.judgeByLooks(row, e, label)
	}
}

func (r *reader) judgeByLooks(row *Row, e entry, label statistic) {
	isExtreme := label != noStatistic && r.form != Tosses && r.agreesWithAbove(label, e)
	isWordAmongNumbers := r.numbered && !startsWithDigit(row.cell(0))
	isOnlyUnnamed := row.cell(0) == "" && r.isLabel(0) && len(r.columns[0].cells) == max(len(r.body)-1, 2)
	switch {
	case r.hiddenRows.Has(row.Line):
		r.doubt(row, Hidden)
	case isExtreme:
		r.doubtSummary(row, MaybeSummary, e)
	case isWordAmongNumbers, isOnlyUnnamed:
		r.doubt(row, MaybeSummary)
	case r.singles && len(e.letters) > 1:
		r.doubt(row, SeveralFlips)
	default:
		if r.above.rows == 0 {
			r.firstTaken = row.clipped()
		}
		if r.usualSize > 0 && e.size() != r.usualSize {
			note(row, &r.unusual, &r.firstUnusual)
		} else {
			r.unusual = nil
		}
		r.accept(row, e)
	}
}

// note adds a row's line to a set, and keeps the row if it is the first.
func note(row *Row, lines *Ranges, first *Row) {
	if *lines == nil {
		*first = row.clipped()
	}
	lines.add(row.Line)
}

// skipSummary leaves a row out, and puts those after it in doubt.
func (r *reader) skipSummary(row *Row) {
	r.out.Skipped[Summaries].add(row.Line)
	r.belowSummary = r.above.rows > 0
}

// doubtSummary doubts a row and those after it. A subtotal clears the rows that it adds up.
func (r *reader) doubtSummary(row *Row, cause Cause, e entry) {
	r.doubt(row, cause)
	r.belowSummary = r.above.rows > 0
	if e.size() == r.belowFlips {
		r.below, r.belowFlips = nil, 0
	}
}

// refuse notes a row that cannot be read. The first such is the question.
func (r *reader) refuse(row *Row, fault *Question) {
	if r.faulty == nil {
		fault.Line = row.Line
		r.out.Question = fault
	}
	r.faulty.extend(row.span())
}

// doubt notes a row that can be read, but may not be data.
func (r *reader) doubt(row *Row, cause Cause) {
	r.ask(row, cause)
	r.suspect.add(row.Line)
}

func (r *reader) ask(row *Row, cause Cause) {
	if r.out.Question == nil {
		r.out.Question = &Question{Cause: cause, Line: row.Line, Text: row.Text}
	}
}

// checkEnds asks about last rows that are unlike the others, and a first row that is the sum of the rest.
func (r *reader) checkEnds() {
	if r.firstBelow.Line > 0 {
		r.ask(&r.firstBelow, BelowSummary)
	}
	if r.unusual != nil && !r.totalAgrees {
		r.ask(&r.firstUnusual, MaybeSummary)
		r.suspect = r.suspect.With(r.unusual)
	}
	firstIsSumOfRest := r.above.rows > 2 && 2*r.above.first.size() == r.above.size()
	if r.form == Counts && r.firstTaken.Line > 0 && firstIsSumOfRest {
		r.ask(&r.firstTaken, MaybeSummary)
		r.suspect = r.suspect.With(Ranges{{r.firstTaken.Line, r.firstTaken.Line}})
	}
}

// offerLines answers a question about rows: with none of those in doubt, with
// those below a summary, and with all that can be read. Two tables are read one at a time.
func (r *reader) offerLines() {
	q, suspect := r.out.Question, r.faulty.With(r.suspect)
	r.out.Doubted = suspect.With(r.below)
	choices := []Ranges{r.out.Doubted, suspect, r.faulty}
	switch {
	case q.Cause == SecondHeader:
		choices = []Ranges{{{q.Line, End}}, {{1, q.Line}}}
	case q.Cause == Formula, r.above.rows == 0 && r.faulty != nil:
		return
	}
	for _, leftOut := range choices {
		lines := r.out.Lines.Without(leftOut).Without(r.out.Skipped[Summaries])
		isRepeat := slices.ContainsFunc(q.Answers, func(p Plan) bool { return slices.Equal(p.Lines, lines) })
		if lines != nil && !isRepeat {
			q.Answers = append(q.Answers, r.out.Plan.withLines(lines))
		}
	}
}
