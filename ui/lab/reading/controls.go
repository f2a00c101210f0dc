package reading

import (
	"cmp"
	"slices"

	"thumbtack/sim/recorded"
	"thumbtack/ui/lab/setting"
	"thumbtack/ui/locale"
)

// Settings is the parts of the plan that are neither a column nor a row. Stepping one reads the table again.
func (e *Editor) Settings() []setting.Setting {
	var all []setting.Setting
	r := e.Reading
	if len(r.File.Sheets()) > 1 {
		all = append(all, control("sheet", "sheet", r.Sheet, e.stepSheet))
	}
	if r.Kind == recorded.OfPoints {
		return all
	}
	outOf := locale.Undefined
	if r.Plan.OutOf > 0 {
		outOf = locale.Count(r.Plan.OutOf)
	}
	rows := control("rows", "rows", cmp.Or(r.Plan.Rows, locale.Undefined), e.stepRows)
	rows.Value.Choices = []string{recorded.Each, recorded.Running}
	return append(all,
		control("out-of", "flips in each row", outOf, e.stepOutOf),
		control("head-label", "heads is", e.headLabel(), e.stepHeadLabel),
		rows)
}

func control(flag string, label locale.Text, shown string, step func(direction int)) setting.Setting {
	value := setting.Value{Get: func() string { return locale.Short(shown) }, Step: step}
	return setting.Setting{Flag: flag, Label: label, Value: value}
}

func (e *Editor) stepSheet(direction int) {
	e.marks, e.doubted = nil, nil
	e.read(recorded.Plan{Sheet: setting.Around(e.Reading.File.Sheets(), e.Reading.Sheet, direction)})
}

func (e *Editor) stepOutOf(direction int) {
	flips := setting.Next(setting.CountSteps(recorded.MaxFlips, 25), e.Reading.Plan.OutOf, direction)
	e.read(e.outOf(flips))
}

func (e *Editor) stepHeadLabel(direction int) {
	plan := e.Reading.Plan
	plan.HeadLabel = setting.Around(slices.Concat([]string{""}, e.labels), plan.HeadLabel, direction)
	e.read(plan)
}

func (e *Editor) stepRows(direction int) {
	plan := e.Reading.Plan
	plan.Rows = setting.Around([]string{"", recorded.Each, recorded.Running}, plan.Rows, direction)
	e.read(plan)
}

func (e *Editor) headLabel() string {
	r := e.Reading
	if r.Plan.HeadLabel == "" && r.Form != recorded.Counts && r.Question == nil {
		return r.Labels[0]
	}
	return cmp.Or(r.Plan.HeadLabel, locale.Undefined)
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
