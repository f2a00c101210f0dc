package reading

import (
	"cmp"
	"slices"

	"thumbtack/sim/recorded"
	"thumbtack/ui/lab/setting"
)

// Editor changes a plan one item at a time, and reads the table again after each
// change. The items are its settings, then the columns, then the rows.
type Editor struct {
	Reading *recorded.Reading
	Asked   *recorded.Question // the one that the reading is a proposed answer to, if any
	Rows    []recorded.Place   // the first and the last, and some that were in doubt
	chosen  int

	marks   []recorded.Role // as the user set them; the table settles the roles that none has
	labels  []string        // that could be heads
	doubted recorded.Ranges
}

// Item is a kind of thing that can be chosen.
type Item int

// The kinds.
const (
	ASetting Item = iota
	AColumn
	ARow
)

// NewEditor starts from a reading or, if that has a question, from its likeliest answer.
func NewEditor(r *recorded.Reading) *Editor {
	e := &Editor{}
	e.show(r)
	e.Propose()
	return e
}

// Propose takes the first answer to each question in turn, and chooses the item to look at.
func (e *Editor) Propose() {
	const mostQuestions = 8
	e.Asked = e.Reading.Question
	for range mostQuestions {
		q := e.Reading.Question
		if q == nil || len(q.Answers) == 0 {
			break
		}
		e.read(q.Answers[0])
	}
	e.marks = slices.Clone(e.Reading.Roles)
	e.chosen = e.itemAbout(cmp.Or(e.Reading.Question, e.Asked))
}

// itemAbout is the item that would answer a question, or else the first column in use.
func (e *Editor) itemAbout(q *recorded.Question) int {
	settings := e.Settings()
	if q != nil {
		flag := map[recorded.Cause]string{
			recorded.WhichSheet: "sheet", recorded.NoTotal: "out-of", recorded.WhichLabel: "head-label",
			recorded.MaybeRunning: "rows",
		}[q.Cause]
		if i := slices.IndexFunc(settings, func(s setting.Setting) bool { return s.Flag == flag }); i >= 0 {
			return i
		}
		if i := slices.IndexFunc(e.Rows, func(p recorded.Place) bool { return p.Line == q.Line }); i >= 0 {
			return len(settings) + len(e.marks) + i
		}
	}
	return len(settings) + max(slices.IndexFunc(e.marks, func(r recorded.Role) bool { return r != recorded.Unused }), 0)
}

func (e *Editor) read(plan recorded.Plan) { e.show(e.Reading.File.Read(e.Reading.Kind, plan)) }

func (e *Editor) show(r *recorded.Reading) {
	e.Reading, e.doubted = r, e.doubted.With(r.Doubted)
	if len(e.marks) != len(r.Roles) {
		e.marks = slices.Clone(r.Roles)
	}
	switch {
	case r.Question != nil && r.Question.Cause == recorded.WhichLabel:
		e.labels = r.Question.Names
	case r.Plan.HeadLabel == "", len(e.labels) == 0:
		e.labels = r.Labels[:]
	}
	e.Rows = r.Places(e.rowsToList(r.LastLine()))
}

// rowsToList picks, as the lines come in order, the first rows, the last, and some that were in doubt.
func (e *Editor) rowsToList(lastLine int) func(line int) bool {
	const each = 500
	picked := 0
	return func(line int) bool {
		isEarly, isLate := picked < each, line > lastLine-each
		isDoubted := picked < 2*each && e.doubted.Has(line)
		if !isEarly && !isLate && !isDoubted {
			return false
		}
		picked++
		return true
	}
}

// Chosen is the item that the arrows are on, and its index among those of its kind.
func (e *Editor) Chosen() (Item, int) {
	settings, columns := len(e.Settings()), len(e.marks)
	chosen := min(e.chosen, settings+columns+len(e.Rows)-1)
	switch {
	case chosen < settings:
		return ASetting, chosen
	case chosen < settings+columns:
		return AColumn, chosen - settings
	}
	return ARow, chosen - settings - columns
}

// ChooseItem is the inverse of Chosen.
func (e *Editor) ChooseItem(item Item, index int) {
	settings := len(e.Settings())
	e.chosen = [...]int{ASetting: 0, AColumn: settings, ARow: settings + len(e.marks)}[item] + index
}

// Choose moves on by some items, or back if that is negative.
func (e *Editor) Choose(count int) {
	e.chosen = max(min(e.chosen+count, len(e.Settings())+len(e.marks)+len(e.Rows)-1), 0)
}

// Change steps the chosen setting, gives the chosen column its next role, or keeps or drops the chosen row.
func (e *Editor) Change(direction int) {
	item, i := e.Chosen()
	switch item {
	case ASetting:
		e.Settings()[i].Value.Step(direction)
	case AColumn:
		e.changeRole(i, direction)
	case ARow:
		e.toggle(e.Rows[i].Line)
	}
}

// changeRole gives a column its next role. One that has the role of an axis
// takes this one's in exchange. The role of a count must be free.
func (e *Editor) changeRole(column, direction int) {
	roles := []recorded.Role{recorded.Unused, recorded.X, recorded.Y}
	if e.Reading.Kind == recorded.OfFlips {
		isTaken := func(role recorded.Role) bool {
			isShared := role == recorded.Unused || role == recorded.Heads && e.Reading.Form == recorded.Tosses
			return !isShared && role != e.marks[column] && slices.Contains(e.marks, role)
		}
		roles = []recorded.Role{recorded.Unused, recorded.Heads, recorded.Tails, recorded.Total, recorded.Name}
		roles = slices.DeleteFunc(roles, isTaken)
	}
	role := setting.Around(roles, e.marks[column], direction)
	if other := slices.Index(e.marks, role); other >= 0 && (role == recorded.X || role == recorded.Y) {
		e.marks[other] = e.marks[column]
	}
	e.marks[column] = role
	plan := e.Reading.WithRoles(e.marks)
	if plan.TotalColumn != "" {
		plan.OutOf = 0
	}
	e.read(plan)
}

func (e *Editor) toggle(line int) {
	plan, just := e.Reading.Plan, recorded.Ranges{{First: line, Last: line}}
	plan.Lines = e.Reading.Lines.With(just)
	if e.Reading.Lines.Has(line) {
		plan.Lines = e.Reading.Lines.Without(just)
	}
	if plan.Lines != nil {
		e.read(plan)
	}
}
