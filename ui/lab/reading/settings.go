// Package reading puts package recorded before the user: its plan as flags, its
// questions as messages, and a sentence that says how a file was read.
package reading

import (
	"strings"

	"thumbtack/sim/recorded"
	"thumbtack/ui/lab/setting"
	"thumbtack/ui/locale"
)

// Settings is the flags that fill in a plan for a kind of data.
func Settings(plan *recorded.Plan, kind recorded.Kind) []setting.Setting {
	const aColumn locale.Text = "a column's name or number"
	all := []setting.Setting{{
		Flag: "sheet", Help: "the workbook's sheet",
		Value: setting.Text(&plan.Sheet, "a sheet's name or number"),
	}, {
		Flag: "lines", Help: "the lines that are data, under any header",
		Value: setting.Parsed(&plan.Lines, locale.Say("line numbers, such as 2-9,12 or 5-"),
			recorded.ParseRanges, recorded.Ranges.String),
	}}
	if kind == recorded.OfPoints {
		return append(all,
			setting.Setting{Flag: "x", Help: "the column that holds x", Value: setting.Text(&plan.X, aColumn)},
			setting.Setting{Flag: "y", Help: "the column that holds y", Value: setting.Text(&plan.Y, aColumn)})
	}
	return append(all, []setting.Setting{{
		Flag: "column", Help: "the column that holds the flips, or counts the heads",
		Value: setting.Text(&plan.Column, "a column's name or number; for flips also several, such as 2-4, or all"),
	}, {
		Flag: "tails-column", Help: "the column that counts the tails",
		Value: setting.Text(&plan.TailsColumn, aColumn),
	}, {
		Flag: "total-column", Help: "the column that counts each row's flips",
		Value: setting.Text(&plan.TotalColumn, aColumn),
	}, {
		Flag: "out-of", Help: "the flips in each row, if all have the same number",
		Value: setting.Positive(&plan.OutOf, recorded.MaxFlips), NoDefault: true,
	}, {
		Flag: "head-label", Help: "the label that means heads",
		Value: setting.Text(&plan.HeadLabel, "one of the file's two labels"),
	}, {
		Flag: "rows", Help: "whether rows stand alone or are running totals",
		Value: setting.Choice(&plan.Rows, []string{recorded.Each, recorded.Running}),
	}, {
		Flag: "by", Help: "the column of names; rows with the same name are one student in the class pane",
		Value: setting.Text(&plan.By, aColumn),
	}}...)
}

// flags is those that turn one plan into another.
func flags(from, to recorded.Plan, kind recorded.Kind) string {
	changed := Settings(&to, kind)
	for i := range changed {
		changed[i].Idle = changed[i].Value.Get() == ""
	}
	return strings.TrimSpace(setting.Spell(setting.Changed(changed, Settings(&from, kind))))
}
