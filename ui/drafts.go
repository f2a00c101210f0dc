package ui

import (
	"slices"

	"thumbtack/ui/lab"
	"thumbtack/ui/textbox"
)

// draft is the text in a screen's box, which has not been read yet. It stays when the box is closed.
type draft struct {
	textbox.Box
	screen   int
	inLesson bool   // it was last edited in one
	cleared  string // the text that was last cleared, so that it can be brought back
}

// draft is the current screen's.
func (m *model) draft() *draft {
	screen := m.session.Index()
	i := slices.IndexFunc(m.drafts, func(d *draft) bool { return d.screen == screen })
	return m.drafts[i]
}

// editDraft changes the current screen's draft, which makes it the latest.
func (m *model) editDraft(edit func(*textbox.Box)) {
	edited := m.draft()
	edit(&edited.Box)
	m.drafts = slices.DeleteFunc(m.drafts, func(d *draft) bool { return d == edited })
	m.drafts = append(m.drafts, edited)
	edited.inLesson = m.course.open()
	m.keeping.due, m.keeping.draftIsLatest = true, true
}

// sessionOf is the state that a draft would be added to.
func (m *model) sessionOf(d *draft) lab.Session {
	if d.inLesson {
		return m.session.On(d.screen)
	}
	return m.ownSession().On(d.screen)
}

func (m *model) setDraft(text string) {
	m.editDraft(func(b *textbox.Box) {
		*b = textbox.Box{}
		b.Insert(text)
	})
}

// clearDraft empties the box. If it is empty already, it brings back what was cleared.
func (m *model) clearDraft() {
	d := m.draft()
	text := d.String()
	if text == "" {
		m.setDraft(d.cleared)
		return
	}
	d.cleared = text
	m.setDraft("")
	m.tell("Cleared. Press ctrl+u again to bring it back.")
}
