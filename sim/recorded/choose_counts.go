package recorded

import (
	"slices"
)

// chooseCounts finds what a column of counts is out of.
func (l *layout) chooseCounts(lead *column) *Question {
	l.form = Counts
	isAsked := l.plan.namesAColumn() || l.plan.TailsColumn != ""
	isLoose := !isAsked && lead.name.ofASide() && !lead.name.exact()
	other, total := l.otherSide(lead), l.partner(lead, Total)
	if isLoose && other == nil && total == nil {
		return &Question{Cause: WhichSide, Column: l.spell(lead), Answers: l.eitherSide(lead)}
	}
	if isAsked && total == nil {
		total = l.named(lead, headingParts{role: Total})
	}
	if !l.isComplete() {
		l.assign(l.roles[lead.index].opposite(), other)
		l.assign(Total, total)
	}
	switch {
	case !l.isComplete():
		return &Question{Cause: NoTotal, Column: lead.label()}
	case isLoose && l.isPaired() && !l.isSaved() && addTo100(lead, other):
		return &Question{Cause: Percentages, Column: lead.label(), Answers: l.eitherSide(lead)[:1]}
	}
	return nil
}

// eitherSide is the plans in which a column counts the side that its heading mentions, and the other.
func (l *layout) eitherSide(c *column) []Plan {
	side := l.roles[c.index]
	return []Plan{l.plan.withColumns(side, l.spell(c)), l.plan.withColumns(side.opposite(), l.spell(c))}
}

// isComplete reports whether the roles give both the heads and the tails.
func (l *layout) isComplete() bool { return l.isPaired() || l.has(Total) || l.plan.OutOf > 0 }

func (l *layout) isPaired() bool { return l.has(Heads) && l.has(Tails) }

// isSaved reports whether the table is our own saved counts, in which no row is in doubt.
func (l *layout) isSaved() bool { return l.header.Text == savedCounts || l.isSavedWithNames() }

// otherSide is the one column whose heading matches lead's and counts the other side, if there is one.
func (l *layout) otherSide(lead *column) *column {
	if lead.name.role == Tails {
		return l.partner(lead, Heads)
	}
	return l.partner(lead, Tails)
}

// partner is the one column for a role whose heading matches lead's. For a
// column of counts that was asked for, a documented name is a match.
func (l *layout) partner(lead *column, role Role) *column {
	switch {
	case lead.name.ofASide():
		return l.named(lead, headingParts{role, lead.name.rest})
	case lead.content == counts && l.plan.Column != "":
		return l.named(lead, headingParts{role: role})
	}
	return nil
}

// named is the one column with a name that could go with lead, if there is just one.
func (l *layout) named(lead *column, wanted headingParts) *column {
	found := where(l.columns, func(c *column) bool { return c != lead && c.name == wanted && c.content != wordFlips })
	// A column headed t or n that runs 1, 2, 3 numbers the rows, unless the counts beside it only ever rise.
	couldBeRunning := wanted.role == Total && len(found) == 1 && lead.rises() && l.otherSide(lead) == nil
	found = where(found, func(c *column) bool {
		isNumbering := c.content == rowNumbers && !couldBeRunning && (!isLong(c.heading) || lead.content == digitFlips)
		return !isNumbering && (lead.content != digitFlips || !c.addsUp(lead))
	})
	if len(found) != 1 {
		return nil
	}
	return found[0]
}

func addTo100(heads, tails *column) bool {
	make100 := func(h, t float64) bool { return h+t == 100 }
	return slices.EqualFunc(numbersOf(heads.cells), numbersOf(tails.cells), make100)
}
