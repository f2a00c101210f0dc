package page

import (
	"thumbtack/ui/chart"
	"thumbtack/ui/chart/term"
	"thumbtack/ui/locale"
)

// Lesson is the text of a lesson's step, in a box beside or under the panes.
type Lesson struct {
	Title, Progress string
	Blocks          [][]Paragraph // a blank line parts them, where there is room
	Feedback        Paragraph     // under the box and the panes, if it has any text
	Foot            locale.Text   // in the bottom border
}

// Paragraph is text after a lead such as "[1] ". Its later lines start under its first.
type Paragraph struct {
	Role       chart.Role
	Lead, Text string
	Answer     int // its number from 1, if it is one to a question
}

// line is one row of the text.
type line struct {
	role   chart.Role
	text   string
	answer int
}

// The border and the margin take this many columns and rows from the box.
const boxColumns, boxRows = 4, 2

// lessonWidth is the least width of the box in a window.
func lessonWidth(window int) int { return min(max(window*3/10, 35), 60) }

// wrap is the text's lines in a box of the given width.
func (t Lesson) wrap(l *layout, width int, spaced bool) []line {
	var lines []line
	for i, block := range t.Blocks {
		if spaced && i > 0 {
			lines = append(lines, line{})
		}
		for _, p := range block {
			for _, text := range l.Hang(p.Lead, p.Text, width-boxColumns) {
				lines = append(lines, line{p.Role, text, p.Answer})
			}
		}
	}
	return lines
}

// takeBox takes the box from the area. That is the right side, since rows are
// what a plot lacks, unless the window is upright or narrow.
func (t Lesson) takeBox(l *layout, area *term.Rect) (term.Rect, []line) {
	if l.size.isUpright() {
		lines := t.wrap(l, area.W, true)
		rows := max(len(lines)+boxRows, area.H/4) // most steps then leave the plot the same room
		if rows <= area.H/2 {
			return area.TakeBottom(rows), lines
		}
	}
	for width := lessonWidth(area.W); area.W-width >= Smallest.W; width++ {
		for _, spaced := range []bool{true, false} {
			if lines := t.wrap(l, width, spaced); len(lines)+boxRows <= area.H {
				area.W -= width
				return term.Rect{X: area.X + area.W, Y: area.Y, W: width, H: area.H}, lines
			}
		}
	}
	const leastPlotRows = 8 // a plot in fewer would mislead
	lines := t.wrap(l, area.W, false)
	rows := len(lines) + boxRows
	if area.H-rows < leastPlotRows {
		rows = area.H
	}
	return area.TakeBottom(rows), lines
}

func (t Lesson) arrange(l *layout, area *term.Rect) {
	if t.Feedback.Text != "" {
		l.sentence(area, t.Feedback.Role, t.Feedback.Text, 1, area.H/2)
	}
	r, lines := t.takeBox(l, area)
	if noRoomForPanes := area.H == 0; noRoomForPanes {
		t.Foot = "enlarge the window for the rest"
	}
	if room := max(r.H-boxRows, 0); len(lines) > room {
		lines = lines[len(lines)-room:] // the end has the question
	}
	head := []chart.Phrase{chart.Faint.Say(t.Progress), chart.Strong.Say(t.Title)}
	l.box(r, chart.Faint, head, []chart.Phrase{chart.Faint.Say(l.T(t.Foot), "")})
	for i, each := range lines {
		l.text(r.X+2, r.Y+1+i, each.role, each.text)
		if each.answer > 0 {
			l.target(Answer, each.answer, term.Rect{X: r.X + 1, Y: r.Y + 1 + i, W: r.W - 2, H: 1})
		}
	}
}
