package recorded

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Points are pairs of finite numbers, in the order of their rows.
type Points struct {
	X, Y []float64
}

// Form is the way in which a table holds its data.
type Form int

// The forms.
const (
	Tosses Form = iota // flips in order
	Counts             // of heads and tails, in each row
	Tally              // an outcome in each row, and how often it came up
	Pairs              // of x and y
)

// Reason is why lines were left out.
type Reason int

// The reasons. Reasons is their number.
const (
	Missing   Reason = iota // they have no value
	Summaries               // they are totals or means
	Words                   // they are titles, units or remarks
	NotChosen               // the plan leaves them out
	Reasons
)

// Reading is a file read by a plan.
type Reading struct {
	File *File
	Kind Kind
	Plan Plan
	// Question is nil if one reading explains the whole table. Otherwise the rest
	// tells how far the reader got, and the data are not to be used.
	Question *Question
	Flips    Flips
	Points   Points

	Sheet      string // its name, in a workbook
	Form       Form
	IsSequence bool      // each line is one cell
	Headings   []string  // of each column, or empty ones
	Roles      []Role    // of each column
	Labels     [2]string // for heads and tails, where the form has them

	Lines        Ranges // that were read as data, apart from those skipped
	Rows         int64  // that gave data
	Skipped      [Reasons]Ranges
	Doubted      Ranges // the lines that the question is about
	MissingFlips int64  // in rows that had other flips

	layout *layout
}

// Read reads the sheet that the plan names, or the only one that could hold the data.
func (f *File) Read(kind Kind, plan Plan) *Reading {
	l, question := f.chooseSheet(kind, plan)
	if question == nil {
		question = l.choose()
	}
	reading := &Reading{
		File: f, Kind: kind, Plan: plan, Question: question, layout: l,
		Sheet: l.name, Form: l.form, IsSequence: l.separator == 0, Roles: l.roles,
		Headings: mapped(l.columns, func(c *column) string { return c.heading }),
		Labels:   [2]string{l.labels.heads[0], cellAt(l.labels.tails, 0)},
	}
	reading.Lines = plan.Lines
	if plan.Lines == nil && len(l.body) > 0 {
		reading.Lines = Ranges{{l.body[0].Line, End}}
	}
	if question != nil && question.Cause == LeftOver { // it stands for all that are above the header
		reading.Doubted = Ranges{{question.Line, l.header.Line - 1}}
	}
	l.complete = question == nil
	if l.complete {
		l.reader(reading).readAll()
	}
	return reading
}

// chooseSheet gives a sheet to look at, even with a question.
func (f *File) chooseSheet(kind Kind, plan Plan) (*layout, *Question) {
	named := slices.Index(mapped(f.Sheets(), fold), fold(plan.Sheet))
	if number, err := strconv.Atoi(plan.Sheet); named < 0 && err == nil && number <= len(f.Sheets()) {
		named = number - 1
	}
	if named >= 0 {
		return f.sheets[named].layoutOf(kind, plan), nil
	}
	layouts := mapped(f.sheets, func(s *sheet) *layout { return s.layoutOf(kind, plan) })
	couldBeData := func(c *column) bool { return c.isNumbers() || kind == OfFlips && c.content != otherCells }
	withData := where(layouts, func(l *layout) bool { return !l.hidden && slices.ContainsFunc(l.columns, couldBeData) })
	first := slices.Concat(withData, where(layouts, func(l *layout) bool { return !l.hidden }), layouts)[0]
	switch {
	case plan.Sheet != "":
		return first, &Question{Cause: NoSuchSheet, Text: plan.Sheet, Names: f.Sheets()}
	case len(withData) <= 1:
		return first, nil
	}
	q := &Question{Cause: WhichSheet}
	for _, l := range withData {
		plan.Sheet = l.name
		q.Names, q.Answers = append(q.Names, l.name), append(q.Answers, plan)
	}
	return first, q
}

// choose completes the layout.
func (l *layout) choose() *Question {
	switch {
	case len(l.body) == 0 && l.longLine() > 0:
		return &Question{Cause: LongRow, Line: l.longLine()}
	case len(l.columns) > MaxColumns:
		return &Question{Cause: LongRow, Line: max(l.header.Line, 1)}
	case len(l.body) == 0:
		return &Question{Cause: NoData}
	}
	choose := l.chooseGroupedFlips
	if l.kind == OfPoints {
		choose = l.choosePoints
	}
	question := choose()
	l.marks = marksOf(cellsOf(where(l.columns, (*column).isNumbers)), l.separator)
	return cmp.Or(l.checkTitles(question == nil), question)
}

// from is the plan with the data starting at a line.
func (l *layout) from(line int) Plan { return l.plan.withLines(Ranges{{line, End}}) }

// WithRoles is the plan with the given role for each column. The table settles
// any role that no column has.
func (r *Reading) WithRoles(roles []Role) Plan {
	plan := r.Plan
	for role := Heads; role <= Y; role++ {
		*plan.Columns(role) = ""
		columns := where(r.layout.columns, func(c *column) bool { return roles[c.index] == role })
		if len(columns) > 0 {
			*plan.Columns(role) = r.layout.spell(columns...)
		}
	}
	return plan
}

// Place is a row, with the heads and tails that it holds by itself.
type Place struct {
	Row
	Heads, Tails int64
}

// Places is the rows but the header whose lines are wanted, whether or not they were taken.
func (r *Reading) Places(wanted func(line int) bool) []Place {
	var places []Place
	reader := r.layout.reader(r)
	for row := range r.layout.rows {
		if row.Line == r.layout.header.Line || !wanted(row.Line) {
			continue
		}
		place := Place{Row: row.clipped()}
		if r.Kind == OfFlips && r.layout.complete {
			e, _ := reader.read(row)
			place.Heads, place.Tails = int64(e.values[0]), int64(e.values[1])
		}
		places = append(places, place)
	}
	return places
}

// LastLine is the number of the sheet's last line.
func (r *Reading) LastLine() int { return 1 + strings.Count(r.layout.text, "\n") }
