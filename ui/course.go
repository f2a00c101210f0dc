package ui

import (
	"thumbtack/ui/lab"
	"thumbtack/ui/lesson"
	"thumbtack/ui/locale"
)

// course is the place in a lesson.
type course struct {
	lesson *lesson.Lesson // nil outside one
	index  int            // of the step
	own    lab.Session    // the user's state, to return to

	scene     lesson.Scene   // as the step began, so that the text's numbers hold still
	answered  *lesson.Choice // the answer that led to this step, if any
	exploring bool           // the step's question has been put aside
}

func (c course) open() bool { return c.lesson != nil }

func (c course) step() lesson.Step { return c.lesson.Steps[c.index] }

func (c course) asking() bool { return c.open() && !c.exploring && len(c.step().Choices) > 0 }

// moved is the course at the next (1) or the previous (−1) step, not yet entered.
func (c course) moved(direction int) course {
	return course{lesson: c.lesson, index: c.index + direction, own: c.own}
}

// ownSession is the user's own state, as opposed to a lesson's.
func (m *model) ownSession() lab.Session {
	if m.course.open() {
		return m.course.own
	}
	return m.session
}

func (m *model) startLesson(l *lesson.Lesson) { m.enter(course{lesson: l, own: m.ownSession()}) }

// enter goes to the step that c names.
func (m *model) enter(c course) {
	m.play.stop()
	scene, err := c.step().Open(m.session)
	if err != nil {
		m.tell("%s", err)
		return
	}
	m.noteKept()
	c.scene = scene
	m.moveTo(snapshot{session: scene.Session, course: c})
	if c.step().Control != "" {
		m.chosenControl[m.session.Index()] = locale.Text(c.step().Control)
	}
}

func (m *model) stepLesson(direction int) {
	next := m.course.moved(direction)
	switch {
	case !next.open():
		m.tell("No lesson is open. They are on the Lessons tab.")
	case next.index < 0:
		m.tell("This is the first step. Esc leaves the lesson.")
	case direction > 0 && m.course.exploring:
		m.course.exploring = false
	case next.index == len(next.lesson.Steps):
		m.leaveLesson()
		m.listing = true
		m.chosenLesson = next.lesson.Number() % len(lesson.All) // the one after it
	default:
		m.enter(next)
	}
}

// answer takes the choice with the given number, from 1.
func (m *model) answer(number int) {
	choices := m.course.step().Choices
	if number > len(choices) {
		m.tell("Answer with one of the numbers shown.")
		return
	}
	next := m.course.moved(1)
	next.answered = &choices[number-1]
	m.enter(next)
}

func (m *model) leaveLesson() {
	m.play.stop()
	m.noteKept()
	m.moveTo(snapshot{session: m.course.own.InLookOf(m.session)})
}

// noteKept says so if data put in at a step are about to be left.
func (m *model) noteKept() {
	if m.course.open() && m.records.own[m.session.Data().ID] {
		m.tell(lab.Kept)
	}
}
