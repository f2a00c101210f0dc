package ui

import (
	"strconv"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/term"
	"thumbtack/ui/lab"
	"thumbtack/ui/lesson"
	"thumbtack/ui/locale"
)

// course is the place in a lesson.
type course struct {
	lesson    *lesson.Lesson // nil outside one
	number    int            // of the lesson, from 0
	step      int
	answer    int  // to the question before this step, from 1; 0 if none
	exploring bool // the question's prompt is closed
	start     lab.Session
	values    lab.Report  // of start: the text's numbers hold still while the user explores
	own       lab.Session // the user's state, to return to
}

func (c course) at() lesson.Step { return c.lesson.Steps[c.step] }

// focus is the pane that the step is about, while its screen is showing.
func (m *model) focus() string {
	if m.course.lesson == nil || m.course.start.Index() != m.session.Index() {
		return ""
	}
	return m.course.at().Pane
}

func (m *model) asking() bool {
	return m.course.lesson != nil && !m.listing && !m.course.exploring && m.course.at().Choices != nil
}

func (m *model) startLesson(number int) {
	c := course{lesson: &lesson.All[number], number: number, own: m.session}
	if m.course.lesson != nil {
		c.own = m.course.own
	}
	m.enter(c)
}

// enter goes to the step that c names.
func (m *model) enter(c course) {
	m.play.stop()
	session, err := c.at().Session(m.session.Lang, m.session.Plot)
	if err != nil {
		m.remark = err
		return
	}
	c.start, c.values, c.exploring = session, session.Report(), false
	m.moveTo(state{session: session, course: c})
	if control := session.ControlOf(c.at().Control); control >= 0 {
		m.chosen[session.Index()] = control
	}
}

func (m *model) stepLesson(direction int) {
	c := m.course
	c.step, c.answer = c.step+direction, 0
	switch {
	case c.lesson == nil:
		m.remark = locale.Say("No lesson is open. They are on the Lessons tab.")
	case c.step < 0:
		m.remark = locale.Say("This is the first step. Esc leaves the lesson.")
	case direction > 0 && m.course.exploring:
		m.course.exploring = false
	case c.step == len(c.lesson.Steps):
		m.leaveLesson()
		m.listing, m.cursor = true, (c.number+1)%len(lesson.All)
	default:
		m.enter(c)
	}
}

func (m *model) leaveLesson() {
	m.play.stop()
	own := m.course.own
	own.Lang, own.Plot = m.session.Lang, m.session.Plot
	m.moveTo(state{session: own})
}

// answerKey takes the keys of a question's prompt. All others still reach the screen.
func (m *model) answerKey(name keyName) bool {
	if !m.asking() {
		return false
	}
	c := m.course
	choice, _ := strconv.Atoi(string(name))
	switch {
	case name == "esc":
		m.course.exploring = true
	case choice > len(c.at().Choices):
		m.remark = locale.Say("Answer with one of the numbers shown.")
	case choice > 0:
		c.step, c.answer = c.step+1, choice
		m.enter(c)
	default:
		return false
	}
	return true
}

// drawLesson puts the step's text at the bottom of the area.
func (m *model) drawLesson(c *term.Canvas, area *term.Rect) {
	type line struct {
		role chart.Role
		text string
	}
	var lines []line
	at, width := m.course, min(area.W-4, 110)
	write := func(role chart.Role, text string) {
		for _, wrapped := range c.Wrap(text, width) {
			lines = append(lines, line{role, wrapped})
		}
	}
	say := func(t locale.Text) string { return lesson.Fill(m.session.Lang, t, at.start, at.values) }
	if at.answer > 0 {
		choice, role := at.lesson.Steps[at.step-1].Choices[at.answer-1], chart.MAP
		if choice.Right {
			role = chart.Truth
		}
		write(role, say(choice.Reply))
	}
	write(chart.Plain, say(at.at().Text))
	var choices []chart.Phrase
	for i, choice := range at.at().Choices {
		choices = append(choices, chart.Strong.Say("["+strconv.Itoa(i+1)+"] "+say(choice.Label)))
	}
	if _, need := c.Fit(choices, 1000, 3); m.asking() && need > width {
		for _, choice := range choices {
			write(choice.Role, choice.Full())
		}
		choices = nil
	}
	if !m.asking() {
		choices = nil
	}

	// The words come first: a window too small for both loses the pane.
	r := takeBottom(area, min(len(lines)+min(len(choices), 1)+2, area.H))
	c.Box(r, chart.Faint)
	place := strconv.Itoa(at.step+1) + "/" + strconv.Itoa(len(at.lesson.Steps))
	c.Inlay(r.X+1, r.Y, r.W-2, []chart.Phrase{
		chart.Strong.Say(strconv.Itoa(at.number+1) + ". " + m.T(at.lesson.Title)), chart.Faint.Say(place),
	})
	for i, l := range lines[:max(0, min(len(lines), r.H-2))] {
		c.Text(r.X+2, r.Y+1+i, l.role, l.text)
	}
	var foot string
	switch {
	case len(lines)+min(len(choices), 1) > r.H-2:
		foot, choices = m.T("enlarge the window for the rest"), nil
	case at.exploring:
		foot = m.T("] brings the question back")
	case !m.session.Like(at.start):
		foot = m.T("the text is about the step as it began; u goes back")
	}
	c.Row(r.X+2, r.Y+r.H-2, width, 3, choices)
	c.Inlay(r.X+1, r.Y+r.H-1, r.W-2, []chart.Phrase{chart.Faint.Say(foot, "")})
}

// listKey takes the keys of the Lessons tab.
func (m *model) listKey(name keyName) bool {
	number, _ := strconv.Atoi(string(name))
	switch {
	case name == "up" || name == "down":
		m.cursor = (m.cursor + direction(string(name), "down") + len(lesson.All)) % len(lesson.All)
	case name == "enter" || name == "space" || name == "]" || name == "pgdown":
		m.startLesson(m.cursor)
	case number >= 1 && number <= len(lesson.All):
		m.startLesson(number - 1)
	default:
		return false
	}
	return true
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
