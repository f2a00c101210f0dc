package recorded

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// chooseGroupedFlips sets aside the column of names, if there is one, and then chooses the flips.
func (l *layout) chooseGroupedFlips() *Question {
	if l.isSavedWithNames() && l.plan.By == "" {
		l.plan.By = savedNameHeading
	}
	switch {
	case l.plan.By == "" || l.namesLeadLines():
		return l.chooseFlips()
	case l.plan.Rows == Running:
		return &Question{Cause: RunningNames}
	}
	if q := l.assignAsked(Name); q != nil {
		return q
	}
	names := l.with(Name)[0]
	q := l.chooseFlips()
	wasTakenForCounts, leftNoFlips := !l.has(Name), q != nil && q.Cause == NoData
	if wasTakenForCounts || leftNoFlips {
		return &Question{Cause: NotNames, Column: names.label()}
	}
	return q
}

// namesLeadLines reports whether the names asked for are those in lines such as "Kim: HTH".
func (l *layout) namesLeadLines() bool { return l.hasNames && l.plan.By == "1" }

func (l *layout) isSavedWithNames() bool { return l.header.Text == savedGroups }

// groupOf is the name of a row's group. It is not ok if the row should have a name and has none.
func (r *reader) groupOf(row *Row) (name string, ok bool) {
	switch {
	case r.plan.By == "" && r.form == Tosses:
		return unknownName, true
	case r.plan.By == "":
		return ownGroup, true
	case r.namesLeadLines():
		name = strings.TrimSuffix(trim(leadOf(row.Text)), ":")
	case r.isSavedWithNames():
		return strings.TrimPrefix(row.cell(r.chosen[Name][0].index), textMark), true
	default:
		name = row.cell(r.chosen[Name][0].index)
	}
	return strings.Join(strings.Fields(norm.NFC.String(name)), " "), name != "" && name != unknownName
}
