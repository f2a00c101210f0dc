package ui

import (
	"strconv"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/term"
	"thumbtack/ui/lesson"
	"thumbtack/ui/locale"
)

// line is one row of a lesson's text.
type line struct {
	role chart.Role
	text string
}

// lessonLines is the step's reply, text, mathematics and choices, wrapped to a
// width. With gaps, a blank line stands between them.
func (m *model) lessonLines(c *term.Canvas, width int, gaps bool) (lines []line) {
	at := m.course
	write := func(role chart.Role, lead, text string) {
		for _, wrapped := range c.Hang(lead, text, width) {
			lines = append(lines, line{role, wrapped})
		}
	}
	gap := func(more bool) {
		if gaps && more {
			lines = append(lines, line{})
		}
	}
	say := func(t locale.Text) string { return at.scene.Say(m.session.Lang, t) }
	if at.answer > 0 {
		choice, role := at.lesson.Steps[at.step-1].Choices[at.answer-1], chart.MAP
		if choice.Right {
			role = chart.Truth
		}
		write(role, "", say(choice.Reply))
		gap(true)
	}
	write(chart.Plain, "", say(at.at().Text))
	gap(at.at().Maths != nil)
	for _, maths := range at.at().Maths {
		write(chart.Strong, "", maths)
	}
	if m.asking() {
		gap(true)
		for i, choice := range at.at().Choices {
			write(chart.Strong, "["+strconv.Itoa(i+1)+"] ", say(choice.Label))
		}
	}
	return lines
}

// panelWidth is the least width of a lesson's text in a window.
func panelWidth(window int) int { return min(max(window*3/10, 35), 60) }

// lessonPanel takes the text's place from the area. That is the right side,
// since rows are what a plot lacks, unless the window is narrow.
func (m *model) lessonPanel(c *term.Canvas, area *term.Rect) (term.Rect, []line) {
	for width := panelWidth(area.W); area.W-width >= MinWidth; width++ {
		for _, gaps := range []bool{true, false} {
			if lines := m.lessonLines(c, width-4, gaps); len(lines) <= area.H-2 {
				area.W -= width
				return term.Rect{X: area.X + area.W, Y: area.Y, W: width, H: area.H}, lines
			}
		}
	}
	lines := m.lessonLines(c, area.W-4, false)
	if area.H-len(lines)-2 < 8 { // a plot in fewer rows would mislead
		return takeBottom(area, area.H), lines
	}
	return takeBottom(area, len(lines)+2), lines
}

func (m *model) drawLesson(c *term.Canvas, area *term.Rect) {
	at := m.course
	r, lines := m.lessonPanel(c, area)
	c.Box(r, chart.Faint)
	c.Inlay(r.X+1, r.Y, r.W-2, []chart.Phrase{
		chart.Strong.Say(strconv.Itoa(at.number+1) + ". " + m.T(at.lesson.Title)),
		chart.Faint.Say(strconv.Itoa(at.step+1) + "/" + strconv.Itoa(len(at.lesson.Steps))),
	})
	var foot locale.Text
	switch {
	case len(lines) > r.H-2:
		foot, lines = "enlarge the window for the rest", lines[len(lines)-max(r.H-2, 0):] // the end has the question
	case area.H == 0:
		foot = "enlarge the window for the rest"
	case at.exploring:
		foot = "] brings the question back"
	case !m.session.Like(at.scene.Session):
		foot = "text as the step began"
	}
	for i, l := range lines {
		c.Text(r.X+2, r.Y+1+i, l.role, l.text)
	}
	c.Inlay(r.X+1, r.Y+r.H-1, r.W-2, []chart.Phrase{chart.Faint.Say(m.T(foot), "")})
}

func (m *model) drawList(c *term.Canvas, r term.Rect) {
	c.Box(r, chart.Frame)
	c.Inlay(r.X+1, r.Y, r.W-2, []chart.Phrase{chart.Strong.Say(m.T("Lessons")), chart.Plain.Say(m.T("a few minutes each, on the live screens"), "")})
	rows := min(max((r.H-3)/len(lesson.All), 1), 3) // for each lesson
	top := r.Y + 1 + min(rows-1, 1)
	for i, l := range lesson.All {
		y, role := top+i*rows, chart.Strong
		if y >= r.Y+r.H-1 {
			break
		}
		if i == m.cursor {
			role = chart.Chosen
		}
		c.Row(r.X+2, y, r.W-4, 0, []chart.Phrase{role.Say(" " + strconv.Itoa(i+1) + ". " + m.T(l.Title) + " ")})
		if rows > 1 {
			c.Row(r.X+6, y+1, r.W-8, 0, []chart.Phrase{chart.Faint.Say(m.T(l.Summary))})
		}
	}
}
