package ui

import (
	"slices"

	"thumbtack/ui/lab"
	"thumbtack/ui/lesson"
)

// course is the place in a lesson.
type course struct {
	lesson *lesson.Lesson // nil outside one
	index  int            // of the step
	seed   int64
	own    lab.Session // the user's state, to return to

	scene lesson.Scene // as the step began, so that the text's numbers hold still
	attempt
}

func (c course) open() bool { return c.lesson != nil }

func (c course) step() lesson.Step { return c.lesson.Steps[c.index] }

// asks reports whether the step is of a kind, and still waits for its answer.
func (c course) asks(kind lesson.Kind) bool {
	return c.open() && c.step().Kind == kind && !c.settled && !c.exploring
}

// at is the course at a step, not yet entered.
func (c course) at(index int) course {
	return course{lesson: c.lesson, index: index, seed: c.seed, own: c.own}
}

// ownSession is the user's own state, as opposed to a lesson's.
func (m *model) ownSession() lab.Session {
	if m.course.open() {
		return m.course.own
	}
	return m.session
}

// startLesson opens a lesson where it was left, unless it was left with another seed than the one asked for.
func (m *model) startLesson(l *lesson.Lesson) {
	c := course{lesson: l, seed: m.shelf.seed, own: m.ownSession()}
	progress := m.progress(l)
	resumes := progress.Started && (!m.shelf.seedWasGiven || progress.Seed == c.seed)
	if resumes {
		c.index, c.seed = min(max(progress.Step, 0), len(l.Steps)-1), progress.Seed
	}
	if c.index > 0 {
		m.tell("You left off here. [ goes back a step.")
	}
	m.enter(c)
	if resumes && progress.Recorded != "" && m.course.lesson == l {
		m.bringBack(progress.Recorded)
	}
}

// enter goes to the step that c names.
func (m *model) enter(c course) {
	m.play.stop()
	scene, err := c.lesson.Open(c.index, c.seed, m.session)
	if err != nil {
		m.tell("%s", err)
		return
	}
	m.noteKept()
	c.scene = scene
	m.moveTo(snapshot{session: scene.Session, course: c})
	m.keepProgress()
	if c.step().Kind == lesson.Task {
		m.chooseTasksControl()
	}
}

// chooseTasksControl puts the arrows on the first setting that the task's own solution changes.
func (m *model) chooseTasksControl() {
	solved, err := m.course.lesson.Solved(m.course.index, m.course.seed, m.course.scene)
	if err != nil {
		return
	}
	isChanged := func(c lab.Control) bool {
		return !slices.ContainsFunc(solved.Session.Controls(), func(end lab.Control) bool {
			return end.Label == c.Label && end.Value == c.Value
		})
	}
	m.setControl(max(slices.IndexFunc(m.session.Controls(), isChanged), 0))
}

func (m *model) stepLesson(direction int) {
	c, next := m.course, m.course.index+direction
	switch {
	case !c.open():
		m.tell("No lesson is open. They are on the Lessons tab.")
	case next < 0:
		m.tell("This is the first step. Esc leaves the lesson.")
	case direction > 0 && c.exploring:
		m.course.exploring = false
	case next == len(c.lesson.Steps):
		m.leaveLesson()
		m.listing = true
		m.chosenLesson = c.lesson.Number % len(lesson.IDs) // the one after it
	default:
		m.enter(c.at(next))
	}
}

func (m *model) leaveLesson() {
	m.play.stop()
	m.noteKept()
	m.moveTo(snapshot{session: m.course.own.InLookOf(m.session)})
}

// noteKept says so if data put in at a step are about to be left.
func (m *model) noteKept() {
	if m.recordedInLesson() {
		m.tell(lab.Kept)
	}
}

// withholdsAnswers reports whether this is homework, and its answers were not asked for.
func (m *model) withholdsAnswers() bool {
	return m.course.open() && m.course.lesson.Homework && !m.shelf.withAnswers
}

// homeworkForbids reports whether a change could have the screen work out an answer for the student.
func (m *model) homeworkForbids(next lab.Session) bool {
	if !m.withholdsAnswers() {
		return false
	}
	bringsIn := m.course.scene.Session.Without&^next.Without != 0
	kind := m.course.step().Kind
	isQuestion := kind == lesson.Number || kind == lesson.Choice
	return bringsIn || isQuestion && !next.State().Equal(m.session.State())
}
