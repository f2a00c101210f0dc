package ui

import (
	"slices"
	"strconv"
)

// lessonMode is a step of a lesson, beside a screen that works as usual.
type lessonMode struct{ screenMode }

func (lessonMode) bindings(m *model) []binding {
	steps := []binding{
		nextStepKey.hinted("]", "next step"), lastStepKey.hinted("[", "back"), backKey.hinted("esc", "leave"),
	}
	rest := []binding{downKey.hinted("↑↓←→", "settings"), zoomKey.hinted("z", "zoom"), helpHint()}
	return slices.Concat(steps, m.addHint(), rest, screenKeys)
}

// questionMode is a step that waits for an answer. The digits give one, and the
// other keys still reach the screen.
type questionMode struct{ screenMode }

func (questionMode) bindings(m *model) []binding {
	answers := digitKeys(9, (*model).answer)
	// The key 1 is taken above, so only a click on the hint comes here.
	point := on(func(m *model) { m.tell("Click an answer, or press its number.") }, "1")
	answers = append(answers, point.hinted("1-"+strconv.Itoa(len(m.course.step().Choices)), "answer"))
	putAside := on(func(m *model) { m.course.exploring = true }, "esc")
	rest := []binding{
		nextStepKey.hinted("]", "skip"), lastStepKey.hinted("[", "back"),
		putAside.hinted("esc", "explore first"), helpHint(),
	}
	return slices.Concat(answers, rest, screenKeys)
}
