package ui

import (
	"slices"
	"strconv"
	"strings"

	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lesson"
	"thumbtack/ui/locale"
	"thumbtack/ui/page"
)

// lessonMode is a step of a lesson, beside a screen that works as usual.
type lessonMode struct{ screenMode }

var leaveKey = on((*model).leaveLesson, "esc")

func (lessonMode) bindings(m *model) []binding {
	next := nextStepKey.hinted("]", "next step")
	if m.course.settled && m.course.step().Kind != lesson.Task { // enter has been answering, so it goes on
		next.keys = slices.Concat(next.keys, []string{"enter"})
	}
	leave := leaveKey.hinted("esc", "leave")
	steps := []binding{next, lastStepKey.hinted("[", "back"), leave}
	if m.course.asks(lesson.Task) {
		check := on((*model).checkTask, "y", "'").hinted("y", "check")
		steps = []binding{
			check, rightKey.hinted("←→", "change"), typeKey.hinted("enter", "type"),
			nextStepKey.hinted("]", "skip"), leave,
		}
	}
	rest := []binding{downKey.hinted("↑↓", "settings"), zoomKey.hinted("z", "zoom"), helpHint()}
	return slices.Concat(steps, m.addHint(), rest, screenKeys)
}

// questionMode is a step that waits for a choice or a number. The digits give
// that, and the other keys still reach the screen.
type questionMode struct{ screenMode }

func (questionMode) bindings(m *model) []binding {
	answers := numberKeys
	if m.course.asks(lesson.Choice) {
		count := strconv.Itoa(len(m.course.step().Answers))
		point := on((*model).pointToChoices, "enter").hinted("1-"+count, "answer")
		answers = append(digitKeys(lesson.MostChoices, (*model).choose), point)
	}
	putAside := on(func(m *model) { m.course.exploring = true }, "esc")
	rest := []binding{
		nextStepKey.hinted("]", "skip"), lastStepKey.hinted("[", "back"),
		putAside.hinted("esc", "explore first"), helpHint(),
	}
	return slices.Concat(answers, rest, screenKeys)
}

// pointToChoices leaves the reply to an earlier choice in view.
func (m *model) pointToChoices() {
	if m.course.latest == nil {
		m.tell("Click an answer, or press its number.")
	}
}

// click starts a number's answer, unless it is on something else that takes clicks.
func (q questionMode) click(m *model, region page.Region) {
	if m.course.asks(lesson.Number) && region.Part == page.Text {
		m.typeAnswer("")
		return
	}
	q.screenMode.click(m, region)
}

func (q questionMode) paste(m *model, text string) {
	if m.course.asks(lesson.Number) {
		m.typeAnswer(text)
		return
	}
	q.screenMode.paste(m, text)
}

// numberKeys start the typing of an answer.
var numberKeys = func() []binding {
	keys := []binding{on(func(m *model) { m.typeAnswer("") }, "enter").hinted("0-9", "type a number")}
	for _, first := range strings.Split("0123456789.-(", "") {
		keys = append(keys, on(func(m *model) { m.typeAnswer(first) }, first))
	}
	return keys
}()

func (m *model) typeAnswer(start string) {
	field := lab.Control{Label: "Your answer", Allowed: locale.Say("such as 0.7, 7/10 or %s; then enter", "70%")}
	m.prompt(field, (*model).answerNumber)
	m.overlay.paste(m, start)
}

// lessonText is the step's heading, text and choices, and the reply to the last answer.
func (m *model) lessonText() *page.Lesson {
	c, lang := m.course, m.session.Lang
	l := c.lesson.In(lang)
	step := l.Steps[c.index]
	text := &page.Lesson{
		Title:    c.scene.Say(lang, step.Heading),
		Progress: strconv.Itoa(c.index+1) + "/" + strconv.Itoa(len(l.Steps)),
		Feedback: m.feedback(step), Foot: m.lessonFoot(),
	}
	for i, passage := range step.Text {
		p := page.Paragraph{Role: chart.Plain, Text: c.scene.Say(lang, passage)}
		switch passage.Style {
		case lesson.Maths:
			p.Role = chart.Strong
		case lesson.Bullet:
			p.Lead = "• "
		}
		startsBlock := i == 0 || passage.Style == lesson.Prose || passage.Style != step.Text[i-1].Style
		if startsBlock {
			text.Blocks = append(text.Blocks, nil)
		}
		last := &text.Blocks[len(text.Blocks)-1]
		*last = append(*last, p)
	}
	if step.Kind == lesson.Choice && !c.exploring {
		text.Blocks = append(text.Blocks, m.choices(step))
	}
	return text
}

func (m *model) choices(step lesson.Step) []page.Paragraph {
	c := m.course
	_, isMarked := step.Right()
	var choices []page.Paragraph
	for i, answer := range step.Answers {
		p := page.Paragraph{Role: chart.Strong, Lead: "[" + strconv.Itoa(i+1) + "] ", Answer: i + 1}
		p.Text = c.scene.Say(m.session.Lang, answer.Label)
		switch {
		case c.settled && answer.Right:
			p.Role, p.Lead = chart.Truth, "[✓] "
		case c.wasTried(i) && isMarked:
			p.Role, p.Lead = chart.Faint, "[✕] "
		case c.settled && !c.wasTried(i):
			p.Role = chart.Faint
		}
		choices = append(choices, p)
	}
	return choices
}

func (m *model) lessonFoot() locale.Text {
	c := m.course
	switch {
	case c.exploring:
		return "] brings the question back"
	case c.asks(lesson.Number):
		return "type your answer"
	case c.asks(lesson.Task):
		return "do it on the screen"
	case c.step().Kind == lesson.Read && !m.session.EqualButForView(c.scene.Session):
		return "text as the step began"
	case !c.asks(lesson.Choice):
		return "] goes on"
	}
	return ""
}
