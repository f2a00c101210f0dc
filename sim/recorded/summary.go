package recorded

import (
	"math"
	"strings"
	"unicode"
)

// statistic is what a row's label says that it is.
type statistic int

const (
	noStatistic statistic = iota
	sum
	mean
	largest  // Max is also a name
	smallest // and so is Min
)

// statisticIn is the one that a label names, in any of its words.
func statisticIn(label string) statistic {
	for word := range strings.FieldsFuncSeq(label, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if named := statisticNames[fold(word)]; named != noStatistic {
			return named
		}
	}
	return noStatistic
}

// isTotalOrMean rows are left out unasked, unless their numbers disagree.
func (s statistic) isTotalOrMean() bool { return s == sum || s == mean }

// summary is the statistics of the two values of the rows taken so far.
type summary struct {
	rows           int
	sum, low, high [2]float64
	first          entry
}

func (s *summary) add(e entry) {
	if s.rows == 0 {
		s.first, s.low, s.high = e, e.values, e.values
	}
	s.rows++
	for i, value := range e.values {
		s.sum[i] += value
		s.low[i], s.high[i] = min(s.low[i], value), max(s.high[i], value)
	}
}

func (s *summary) size() float64 { return s.sum[0] + s.sum[1] }

// has reports whether a statistic of the first values (0) or the second (1) is an entry's.
func (s *summary) has(stat statistic, i int, e entry) bool {
	const rounding = 0.05 // of the range, in a mean
	switch value := e.values[i]; stat {
	case sum:
		return s.rows > 0 && math.Abs(value-s.sum[i]) <= 1e-13*math.Abs(value)
	case mean:
		return s.rows > 1 && math.Abs(value-s.sum[i]/float64(s.rows)) <= rounding*(s.high[i]-s.low[i])
	case largest:
		return s.rows > 1 && value == s.high[i]
	default: // the smallest
		return s.rows > 1 && value == s.low[i]
	}
}

// agreesWithAbove reports whether an entry is a statistic of the rows above it.
func (r *reader) agreesWithAbove(stat statistic, e entry) bool {
	first, second := r.above.has(stat, 0, e), r.above.has(stat, 1, e)
	if oneIsWritten := r.form == Tosses || r.plan.OutOf > 0; oneIsWritten {
		return first
	}
	return first && (second || !stat.isTotalOrMean())
}

// labelOf is the statistic that a row's labels name. They are its cells up to the data.
func (r *reader) labelOf(row *Row, e entry) statistic {
	if e.letters != "" && (r.separator == 0 || !r.labels.areDigits()) { // no statistic is H or T
		return noStatistic
	}
	for column := range r.roles {
		if label := statisticIn(row.cell(column)); label != noStatistic || !r.isLabel(column) {
			return label
		}
	}
	return noStatistic
}

// couldBeTotal reports whether a row of counts has no name, or has Total to the right of them.
func (r *reader) couldBeTotal(row *Row) bool {
	isUnnamed := r.isLabel(0) && row.cell(0) == "" && r.above.rows > 1
	endsInTotal := statisticNames[fold(row.Cells[len(row.Cells)-1])] == sum
	return r.form == Counts && r.plan.Lines == nil && (isUnnamed || endsInTotal)
}

// seemsTotal reports whether an entry's numbers mark it as a total of other rows, whatever its label says.
func (r *reader) seemsTotal(row *Row, e entry) bool {
	s := &r.above
	switch {
	case r.usualSize > 0 && e.size() >= 2*r.usualSize:
		return true
	case s.rows < 2, r.form == Tosses, r.form == Tally, r.plan.Rows == Running:
		return false
	case r.form == Pairs: // or as their mean
		isLabelled := r.isLabel(0) && !startsWithDigit(row.cell(0))
		return isLabelled && (r.agreesWithAbove(sum, e) || s.rows > 2 && r.agreesWithAbove(mean, e))
	case r.plan.OutOf > 0:
		return s.rows > 2 && r.agreesWithAbove(sum, e) && e.values[0] > s.high[0]
	}
	return e.size() == s.size()
}

// growth counts the rows that have more flips than the one before, and no fewer heads or tails.
type growth struct {
	last        entry
	rows, grown int
}

func (g *growth) add(e entry) {
	noFewer := e.values[0] >= g.last.values[0] && e.values[1] >= g.last.values[1]
	if g.rows > 0 && noFewer && e.size() > g.last.size() {
		g.grown++
	}
	g.rows++
	g.last = e
}

// seemsRunning allows for a slip in one row of five.
func (g growth) seemsRunning() bool { return g.rows > 1 && 5*g.grown >= 4*(g.rows-1) }
