package ui

import (
	"strconv"

	"thumbtack/ui/lab"
	"thumbtack/ui/lesson"
	"thumbtack/ui/locale"
)

// course is the place in a lesson.
type course struct {
	lesson    *lesson.Lesson // nil outside one
	number    int            // of the lesson, from 0
	step      int
	answer    int          // to the question before this step, from 1; 0 if none
	exploring bool         // the question's prompt is closed
	recorded  bool         // the user has put in data of their own at this step
	scene     lesson.Scene // as the step began: the text's numbers hold still while the user explores
	own       lab.Session  // the user's state, to return to
}

func (c course) at() lesson.Step { return c.lesson.Steps[c.step] }

// focus is the pane that the step is about, while its screen is showing.
func (m *model) focus() string {
	if m.course.lesson == nil || m.course.scene.Session.Index() != m.session.Index() {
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
	scene, err := c.at().Open(m.session)
	if err != nil {
		m.remark = err
		return
	}
	m.keepRecorded()
	c.scene, c.exploring, c.recorded = scene, false, false
	m.moveTo(state{session: scene.Session, course: c})
	if control := m.session.ControlOf(c.at().Control); control >= 0 {
		m.chosen[m.session.Index()] = control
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
	m.keepRecorded()
	own := m.course.own
	own.Lang, own.Plot = m.session.Lang, m.session.Plot
	m.moveTo(state{session: own})
}

// keepRecorded holds on to data put in at a step that is about to be left.
func (m *model) keepRecorded() {
	if m.course.recorded {
		m.kept = append(m.kept, m.session.Changed(m.course.scene.Session)...)
		m.remark = locale.Say(lab.Kept)
	}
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
