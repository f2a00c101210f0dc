package ui

import (
	"strconv"

	tea "charm.land/bubbletea/v2"

	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lesson"
	"thumbtack/ui/page"
)

// listMode is choosing a lesson on the Lessons tab.
type listMode struct{}

func (listMode) bindings(*model) []binding {
	choose := (*model).chooseLesson
	startChosen := func(m *model) { m.startLesson(m.lessons()[m.chosenLesson]) }
	startNumber := func(m *model, number int) { m.startLesson(m.lessons()[number-1]) }
	keys := []binding{
		on(moving(choose, -1), "up"),
		on(moving(choose, 1), "down").hinted("↑↓", "choose"),
		on(startChosen, "enter", "space", "]", "pgdown").hinted("enter", "start"),
		on(func(m *model) { m.listing = false }, "esc"),
		nextTabKey.hinted("tab", "next screen"), quitKey.hinted("q", "quit"), helpHint(),
		lastTabKey, undoKey, redoKey, languageKey, interruptKey, suspendKey,
	}
	return append(keys, digitKeys(9, startNumber)...)
}

func (listMode) unbound(m *model, key tea.KeyPressMsg) { m.warnOfHangul(key) }

func (listMode) paste(m *model, _ string) { m.tell(lab.NoPaste) }

func (listMode) click(m *model, region page.Region) {
	if region.Part == page.Entry {
		m.startLesson(m.lessons()[region.Index])
	}
}

func (listMode) scroll(m *model, _ page.Region, direction int) { m.chooseLesson(direction) }

func (m *model) chooseLesson(direction int) {
	m.chosenLesson = around(m.chosenLesson, direction, len(m.lessons()))
}

func (listMode) body(m *model) page.Body {
	list := page.List{Chosen: m.chosenLesson, Remark: m.remark}
	for _, l := range m.lessons() {
		entry := page.ListEntry{Title: l.Title, Summary: l.Summary, Progress: m.progressPhrase(l)}
		list.Entries = append(list.Entries, entry)
	}
	return list
}

func (m *model) progressPhrase(l *lesson.Lesson) chart.Phrase {
	progress := m.progress(l)
	step, steps := strconv.Itoa(min(progress.Step+1, len(l.Steps))), strconv.Itoa(len(l.Steps))
	switch {
	case progress.Done:
		return chart.Truth.Say("✓ "+m.session.T("done"), "✓")
	case progress.Started:
		return chart.Bound.Say(m.session.T("at step %s of %s", step, steps), step+"/"+steps, "")
	}
	return chart.Phrase{}
}
