package page

import (
	"strconv"

	"github.com/charmbracelet/x/ansi"

	"thumbtack/sim/recorded"
	"thumbtack/ui/chart"
	"thumbtack/ui/chart/term"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/reading"
	"thumbtack/ui/locale"
)

// Table is a file with its reading marked. From the top it has what was asked
// and what would be read, the settings, and the rows.
type Table struct {
	Title locale.Message
	*reading.Editor
	Remark *locale.Message
}

func (t Table) arrange(l *layout, area term.Rect) {
	l.remark(&area, t.Remark, 0)
	for _, said := range t.sentences(l) {
		rows := min(len(l.Wrap(said.Full(), area.W-2)), max(area.H/5, 1))
		l.paragraph(inset(area.TakeTop(rows), 1), said.Role, said.Full())
	}
	item, chosen := t.Chosen()
	var controls []lab.Control
	for _, s := range t.Settings() {
		controls = append(controls, lab.Control{Label: s.Label, Value: s.Shown(l.Lang)})
	}
	switch {
	case len(controls) == 0:
	case item == reading.ASetting:
		l.controls(area.TakeTop(1), controls, &chosen)
	default:
		l.controls(area.TakeTop(1), controls, nil)
	}
	l.box(area, chart.Frame, []chart.Phrase{chart.Strong.Say(l.Error(t.Title))}, nil)
	area.Y, area.H = area.Y+1, area.H-2
	t.arrangeGrid(l, inset(area, 2))
}

// sentences is the question, and then what enter would read.
func (t Table) sentences(l *layout) []chart.Phrase {
	r := t.Reading
	if r.Question != nil {
		next := locale.Text("Change the reading, or correct the data.")
		switch {
		case len(r.Question.Answers) > 0:
			next = "Enter proposes an answer."
		case r.Question.Cause == recorded.NoTotal:
			next = "Type the flips in each row, or give another column a role."
		}
		return []chart.Phrase{
			chart.Bound.Say(l.T("Question: %s.", reading.Cause(r.Question, r.Kind))), chart.Strong.Say(l.T(next)),
		}
	}
	result := chart.Strong.Say(l.T("Enter reads %s.", reading.Summary(r)))
	if r.Kind == recorded.OfFlips {
		heads := r.Flips.Heads(r.Flips.Len())
		result = chart.Strong.Say(l.T("Heads %s, tails %s. Enter reads %s.",
			locale.Count(heads), locale.Count(r.Flips.Len()-heads), reading.Summary(r)))
	}
	if t.Asked == nil {
		return []chart.Phrase{result}
	}
	return []chart.Phrase{chart.Bound.Say(l.T("Please check: %s.", reading.Cause(t.Asked, r.Kind))), result}
}

// gridColumn is where one of the table's columns is drawn.
type gridColumn struct {
	index, x, width int
}

const gridGap = 2

func (t Table) arrangeGrid(l *layout, r term.Rect) {
	if len(t.Rows) == 0 || len(t.Reading.Roles) == 0 || r.H < 3 {
		return
	}
	top := r.TakeTop(2)
	item, chosen := t.Chosen()
	first := 0
	if item == reading.ARow {
		first = max(0, min(chosen-r.H/2, len(t.Rows)-r.H))
	}
	rows := t.Rows[first:min(len(t.Rows), first+r.H)]
	margin := len(strconv.Itoa(t.Rows[len(t.Rows)-1].Line)) + 4
	noteRoom := min(r.W/4, 20)
	columns := t.placeColumns(l, r.X+margin, r.W-margin-noteRoom)
	noteAt := r.X + margin
	for _, c := range columns {
		role := t.roleOf(l, c.index)
		if item == reading.AColumn && chosen == c.index {
			role = chart.Chosen.Say("‹" + role.Full() + "›")
		}
		l.phrase(c.x, top.Y, c.width, role)
		heading := chart.Strong.Say(ends(l, t.Reading.Headings[c.index], c.width))
		l.phrase(c.x, top.Y+1, c.width, heading)
		l.target(Column, c.index, term.Rect{X: c.x, Y: top.Y, W: c.width, H: top.H})
		noteAt = c.x + c.width + gridGap
	}
	if last := len(columns) - 1; last >= 0 && columns[last].index < len(t.Reading.Roles)-1 {
		l.text(noteAt, top.Y, chart.Faint, "… "+l.T("more columns"))
	}
	for i, row := range rows {
		at := term.Rect{X: r.X, Y: r.Y + i, W: r.W, H: 1}
		t.arrangeRow(l, at, row, columns, item == reading.ARow && chosen == first+i)
		l.phrase(noteAt, at.Y, r.X+r.W-noteAt, t.note(l, row))
		l.target(Row, first+i, at)
	}
}

// placeColumns is those that fit in a width, the chosen one among them.
func (t Table) placeColumns(l *layout, x, width int) []gridColumn {
	widthOf := func(index int) int { return min(t.columnWidth(l, index), width) }
	first := t.columnInView()
	used := widthOf(first)
	for first > 0 {
		used += gridGap + widthOf(first-1)
		if used > width {
			break
		}
		first--
	}
	var columns []gridColumn
	end := x + width
	for i := first; i < len(t.Reading.Roles) && x+widthOf(i) <= end; i++ {
		columns = append(columns, gridColumn{i, x, widthOf(i)})
		x += widthOf(i) + gridGap
	}
	return columns
}

func (t Table) columnWidth(l *layout, index int) int {
	const widest, rowsMeasured = 24, 100
	role := max(l.Width(l.T("unused")), l.Width(t.roleOf(l, index).Full())) + l.Width("‹›")
	width := max(role, l.Width(locale.Short(t.Reading.Headings[index])))
	for _, row := range t.Rows[:min(len(t.Rows), rowsMeasured)] {
		isTitle := len(row.Cells) == 1 && !t.Reading.Lines.Has(row.Line)
		if index < len(row.Cells) && !isTitle {
			width = max(width, l.Width(locale.Short(row.Cells[index])))
		}
	}
	switch {
	case t.Reading.IsSequence:
		return width
	case t.Reading.Roles[index] == recorded.Unused && len(t.Reading.Roles) > 3: // to leave room for those in use
		return min(width, role+2)
	}
	return min(width, widest)
}

// columnInView is the chosen column, or else the last that has a role.
func (t Table) columnInView() int {
	if item, chosen := t.Chosen(); item == reading.AColumn {
		return chosen
	}
	last := len(t.Reading.Roles) - 1
	for last > 0 && t.Reading.Roles[last] == recorded.Unused {
		last--
	}
	return last
}

// ends fits a heading into a width by leaving out its middle, since long ones often differ only at the end.
func ends(l *layout, heading string, width int) string {
	runes := []rune(locale.Safe(heading))
	fitted := string(runes)
	for kept := min(len(runes), width); l.Width(fitted) > width && kept > 0; kept-- {
		fitted = string(runes[:kept/3]) + "…" + string(runes[len(runes)-(kept-kept/3):])
	}
	return fitted
}

var roleLooks = map[recorded.Role]struct {
	name   locale.Text
	colour chart.Role
}{
	recorded.Unused: {"unused", chart.Faint},
	recorded.Heads:  {"heads", chart.MLE},
	recorded.Tails:  {"tails", chart.MAP},
	recorded.Total:  {"out of", chart.Truth},
	recorded.Name:   {"names", chart.Guess},
	recorded.X:      {"x", chart.MLE},
	recorded.Y:      {"y", chart.MAP},
}

func (t Table) roleOf(l *layout, column int) chart.Phrase {
	role, form := t.Reading.Roles[column], t.Reading.Form
	look := roleLooks[role]
	switch {
	case role == recorded.Heads && form != recorded.Counts:
		look.name = "flips"
	case role == recorded.Total && form == recorded.Tally:
		look.name = "how often"
	}
	return look.colour.Say(l.T(look.name))
}

func (t Table) arrangeRow(l *layout, r term.Rect, row recorded.Place, columns []gridColumn, isChosen bool) {
	_, isSkipped := reading.Reason(t.Reading, row.Line)
	isTaken := t.Reading.Lines.Has(row.Line) && !isSkipped
	mark := chart.Miss.Say("✕ " + strconv.Itoa(row.Line))
	if isTaken {
		mark = chart.Faint.Say("  " + strconv.Itoa(row.Line))
	}
	if isChosen {
		mark.Role = chart.Chosen
	}
	l.text(r.X, r.Y, mark.Role, mark.Full())
	for _, c := range columns {
		if c.index >= len(row.Cells) {
			return
		}
		cell := chart.Faint.Say(ansi.Truncate(locale.Cut(row.Cells[c.index], c.width+1), c.width, "…"))
		if isTaken {
			cell.Role = roleLooks[t.Reading.Roles[c.index]].colour
		}
		l.phrase(c.x, r.Y, c.width, cell)
	}
}

// note is why a row is left out, or else what it holds.
func (t Table) note(l *layout, row recorded.Place) chart.Phrase {
	reason, isSkipped := reading.Reason(t.Reading, row.Line)
	switch {
	case t.Reading.Doubted.Has(row.Line):
		return chart.Bound.Say("← " + l.T("in question"))
	case isSkipped:
		return chart.Miss.Say(l.T(reason))
	case row.Heads+row.Tails == 0:
		return chart.Plain.Say("")
	}
	return chart.Plain.Say(l.T("%s H, %s T", locale.Count(row.Heads), locale.Count(row.Tails)))
}
