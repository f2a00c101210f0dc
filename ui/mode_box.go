package ui

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"thumbtack/sim/recorded"
	"thumbtack/ui/lab"
	"thumbtack/ui/page"
	"thumbtack/ui/textbox"
)

// boxMode is typing or pasting data. No character is a command here, so it also
// takes a paste that the terminal does not mark as one.
type boxMode struct{}

func (m *model) openBox() {
	if m.session.About().Takes == nil {
		m.tell(lab.NoPaste)
		return
	}
	m.play.stop()
	m.overlay = boxMode{}
}

// editing is the effect of a key that changes the box.
func editing(edit func(*textbox.Box)) func(*model) { return func(m *model) { m.editDraft(edit) } }

func (boxMode) bindings(*model) []binding {
	move := func(m *model, direction int) { m.draft().Move(direction) }
	moveLines := func(m *model, count int) { m.draft().MoveLines(count) }
	return []binding{
		on((*model).readBox, "ctrl+d", "ctrl+s").hinted("ctrl+d", "read it"),
		on((*model).closeOverlay, "esc").hinted("esc", "close"),
		on((*model).clearDraft, "ctrl+u").hinted("ctrl+u", "clear"),
		on(editing(func(b *textbox.Box) { b.Insert("\n") }), "enter", "ctrl+j", "ctrl+enter"),
		on(editing(func(b *textbox.Box) { b.Insert("\t") }), "tab"),
		on(editing((*textbox.Box).Backspace), "backspace", "ctrl+h"),
		on(editing((*textbox.Box).Delete), "delete"),
		on(moving(move, -1), "left"), on(moving(move, 1), "right"),
		on(moving(moveLines, -1), "up"), on(moving(moveLines, 1), "down"),
		on(moving(moveLines, -pageRows), "pgup"), on(moving(moveLines, pageRows), "pgdown"),
		interruptKey, suspendKey,
	}
}

func (b boxMode) unbound(m *model, key tea.KeyPressMsg) { b.paste(m, key.Text) }

func (boxMode) paste(m *model, text string) {
	m.editDraft(func(b *textbox.Box) { b.Insert(text) })
}

func (boxMode) click(*model, page.Region) {}

func (boxMode) scroll(m *model, _ page.Region, direction int) { m.draft().MoveLines(direction) }

func (boxMode) body(m *model) page.Body {
	box := page.Box{Title: "Type or paste flips", Example: "HHTHT, or a table of heads and tails", Remark: m.remark}
	if *m.session.About().Takes == recorded.OfPoints {
		box.Title, box.Example = "Type or paste points", "x and y, one point on each line"
	}
	box.Lines, box.Row, box.Column = m.draft().Lines()
	return box
}

// readBox takes in the text of the box, or asks how to read it.
func (m *model) readBox() {
	outcome := m.record(lab.Paste(m.draft().String()))
	switch {
	case outcome.Asking != nil:
		m.openTable(*outcome.Asking, fromText)
	case !outcome.Stopped:
		m.setDraft("")
		m.closeOverlay()
	}
}

// readPaste takes in a paste, or asks how to read it. Until it is read it waits
// in the box, after any text that is there, so that it is kept and can be corrected.
func (m *model) readPaste(text string) {
	outcome := m.record(lab.Paste(text))
	wasRead := outcome.Asking == nil && !outcome.Stopped
	if wasRead || m.session.About().Takes == nil {
		return
	}
	earlier := m.draft().String()
	m.setDraft(strings.TrimPrefix(earlier+"\n"+text, "\n"))
	if outcome.Asking != nil {
		table := m.openTable(*outcome.Asking, fromText)
		table.draftAfter = earlier
	}
}
