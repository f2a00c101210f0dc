package ui

import (
	"cmp"
	"strings"

	"thumbtack/ui/chart"
	"thumbtack/ui/lesson"
	"thumbtack/ui/locale"
	"thumbtack/ui/page"
)

// attempt is how the answering of a step is going.
type attempt struct {
	exploring bool // the question has been put aside
	misses    int
	tried     uint // a bit for each answer given
	settled   bool // it needs no more answers

	latest *marked
}

func (a attempt) wasTried(answer int) bool { return a.tried&(1<<answer) != 0 }

// marked is an answer that has been given.
type marked struct {
	verdict verdict
	answer  int          // its index, or lesson.Unforeseen
	scene   lesson.Scene // that its reply takes its numbers from
}

type verdict int

const (
	right verdict = iota
	wrong
	predicted
	givenAway // after too many misses
)

// tries is how many answers can be wrong before the right one is shown.
const tries = 2

// mark takes an answer, by its index.
func (m *model) mark(answer int, scene lesson.Scene) {
	c := &m.course
	correct, hasCorrect := c.step().Right()
	given := marked{wrong, answer, scene}
	switch {
	case !hasCorrect:
		given.verdict = predicted
	case answer == correct:
		given.verdict = right
	case c.misses+1 >= tries && !m.withholdsAnswers():
		given = marked{givenAway, correct, m.showSolution()}
	default:
		c.misses++
	}
	if answer != lesson.Unforeseen {
		c.tried |= 1 << answer
	}
	c.latest, c.settled = &given, given.verdict != wrong
}

// showSolution does a task for the user. It gives the scene that the working is about.
func (m *model) showSolution() lesson.Scene {
	c := m.course
	if c.step().Kind != lesson.Task {
		return c.scene
	}
	solved, err := c.lesson.Solved(c.index, c.seed, c.scene)
	if err != nil {
		return c.scene
	}
	m.play.stop()
	m.noteKept()
	m.moveTo(snapshot{session: solved.Session.InLookOf(m.session), course: c})
	return solved
}

// choose takes the choice with a number from 1.
func (m *model) choose(number int) {
	switch {
	case !m.course.asks(lesson.Choice):
	case number > len(m.course.step().Answers):
		m.tell("Answer with one of the numbers shown.")
	case m.course.wasTried(number - 1):
		m.tell("You have tried that one. Choose another.")
	default:
		m.mark(number-1, m.course.scene)
	}
}

// answerNumber does not count a text that is no number as a try.
func (m *model) answerNumber(typed string) {
	number, ok := lesson.ParseNumber(typed)
	if !ok {
		m.tell("%s is not a number. Write one such as 0.7, 7/10 or %s.", locale.Quote(typed), "70%")
		return
	}
	m.mark(m.course.step().JudgeNumber(m.course.scene, number), m.course.scene)
}

// judgeTask is the answer that the live state is. It is not ok while that state is being computed.
func (m *model) judgeTask() (answer int, live lesson.Scene, ok bool) {
	if m.listing || m.reporter.stale(m.session) {
		return 0, lesson.Scene{}, false
	}
	live = lesson.NewScene(m.session, m.reporter.report)
	return m.course.step().JudgeTask(live), live, true
}

// checkTask takes the live state for the user's answer.
func (m *model) checkTask() {
	wanted := m.course.scene.Session.About()
	if m.session.About().Name != wanted.Name {
		m.tell("This task is on the %s tab.", wanted.Title)
		return
	}
	answer, live, ok := m.judgeTask()
	if !ok {
		m.tell("Still working. Check again in a moment.")
		return
	}
	m.mark(answer, live)
}

// watchTask settles a task as soon as the live state does it.
func (m *model) watchTask() {
	if !m.course.asks(lesson.Task) || m.session.State().Equal(m.course.scene.Session.State()) {
		return
	}
	correct, _ := m.course.step().Right()
	answer, live, ok := m.judgeTask()
	if ok && answer == correct {
		m.play.stop()
		m.mark(answer, live)
	}
}

// feedback is the verdict on the latest answer with the step's reply to it, or nothing.
func (m *model) feedback(step lesson.Step) page.Paragraph {
	given, lang := m.course.latest, m.session.Lang
	if given == nil {
		return page.Paragraph{}
	}
	reply := ""
	if given.answer != lesson.Unforeseen {
		reply = given.scene.Say(lang, step.Answers[given.answer].Reply)
	}
	say := func(role chart.Role, parts ...string) page.Paragraph {
		return page.Paragraph{Role: role, Text: strings.Join(strings.Fields(strings.Join(parts, " ")), " ")}
	}
	switch given.verdict {
	case right:
		return say(chart.Truth, "✓", lang.T("Right."), reply)
	case predicted:
		return say(chart.Strong, cmp.Or(reply, lang.T("Noted. The next step shows what happens.")))
	case givenAway:
		if step.Kind == lesson.Task {
			return say(chart.Bound, lang.T("The screen now shows one way."), reply)
		}
		return say(chart.Bound, lang.T("The answer: %s.", step.Solution(lang, m.course.scene)), reply)
	}
	return say(chart.Miss, "✕", cmp.Or(reply, lang.T("That is not it.")), lang.T("Try again."))
}
