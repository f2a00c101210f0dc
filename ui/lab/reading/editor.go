package reading

import (
	"cmp"
	"slices"

	"thumbtack/sim/recorded"
	"thumbtack/ui/lab/setting"
	"thumbtack/ui/locale"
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
	const each = 500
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
	count, last := 0, r.LastLine()
	e.Rows = r.Places(func(line int) bool {
		wanted := count < each || line > last-each || count < 2*each && e.doubted.Has(line)
		if wanted {
			count++
		}
		return wanted
	})
}

// Settings is the parts of the plan that are neither a column nor a row. Stepping one reads the table again.
func (e *Editor) Settings() []setting.Setting {
	r, plan := e.Reading, e.Reading.Plan
	var all []setting.Setting
	add := func(flag string, label locale.Text, shown string, step func(direction int)) {
		value := setting.Value{Get: func() string { return locale.Short(shown) }, Step: func(direction int) {
			step(direction)
			e.read(plan)
		}}
		if flag == "rows" {
			value.Choices = []string{recorded.Each, recorded.Running}
		}
		all = append(all, setting.Setting{Flag: flag, Label: label, Value: value})
	}
	if sheets := r.File.Sheets(); len(sheets) > 1 {
		add("sheet", "sheet", r.Sheet, func(direction int) {
			plan = recorded.Plan{Sheet: next(sheets, r.Sheet, direction)}
			e.marks, e.doubted = nil, nil
		})
	}
	if r.Kind == recorded.OfPoints {
		return all
	}
	outOf := locale.Undefined
	if plan.OutOf > 0 {
		outOf = locale.Count(plan.OutOf)
	}
	add("out-of", "flips in each row", outOf, func(direction int) {
		plan = e.outOf(setting.Next(setting.CountSteps(recorded.MaxFlips, 25), plan.OutOf, direction))
	})
	add("head-label", "heads is", e.headLabel(), func(direction int) {
		plan.HeadLabel = next(slices.Concat([]string{""}, e.labels), plan.HeadLabel, direction)
	})
	add("rows", "rows", cmp.Or(plan.Rows, locale.Undefined), func(direction int) {
		plan.Rows = next([]string{"", recorded.Each, recorded.Running}, plan.Rows, direction)
	})
	return all
}

func (e *Editor) headLabel() string {
	r := e.Reading
	if r.Plan.HeadLabel == "" && r.Form != recorded.Counts && r.Question == nil {
		return r.Labels[0]
	}
	return cmp.Or(r.Plan.HeadLabel, locale.Undefined)
}

// next is the choice after (1) or before (−1) one of them, in a ring.
func next[T comparable](choices []T, current T, direction int) T {
	return choices[(slices.Index(choices, current)+direction+len(choices))%len(choices)]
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
	role := next(roles, e.marks[column], direction)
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

// Type adds a digit to the flips in each row.
func (e *Editor) Type(digit int) { e.setOutOf(10*e.Reading.Plan.OutOf + int64(digit)) }

// Erase takes the last digit away.
func (e *Editor) Erase() { e.setOutOf(e.Reading.Plan.OutOf / 10) }

func (e *Editor) setOutOf(flips int64) {
	if e.Reading.Kind == recorded.OfPoints || flips > recorded.MaxFlips {
		return
	}
	e.read(e.outOf(flips))
	e.chosen = e.itemAbout(&recorded.Question{Cause: recorded.NoTotal})
}

// outOf is the plan with the marked column counted out of that many flips.
func (e *Editor) outOf(flips int64) recorded.Plan {
	plan := e.Reading.WithRoles(e.marks)
	plan.OutOf, plan.TotalColumn = flips, ""
	return plan
}
