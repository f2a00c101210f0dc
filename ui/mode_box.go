package ui

import (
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
	m.show(boxMode{})
}

// editing is the effect of a key that changes the box.
func editing(edit func(*textbox.Box)) func(*model) {
	return func(m *model) {
		edit(&m.box)
		m.keeping.due = true
	}
}

func (boxMode) bindings(*model) []binding {
	const pageRows = 10
	move := func(m *model, direction int) { m.box.Move(direction) }
	moveLines := func(m *model, count int) { m.box.MoveLines(count) }
	return []binding{
		on(func(m *model) { m.readText(m.box.String()) }, "ctrl+d", "ctrl+s").hinted("ctrl+d", "read it"),
		on((*model).closeOverlay, "esc").hinted("esc", "close"),
		on(editing(func(b *textbox.Box) { *b = textbox.Box{} }), "ctrl+u").hinted("ctrl+u", "clear"),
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
	editing(func(b *textbox.Box) { b.Insert(text) })(m)
}

func (boxMode) body(m *model) page.Body {
	box := page.Box{Title: "Type or paste flips", Example: "HHTHT, or a table of heads and tails", Remark: m.remark}
	if *m.session.About().Takes == recorded.OfPoints {
		box.Title, box.Example = "Type or paste points", "x and y, one point on each line"
	}
	box.Lines, box.Row, box.Column = m.box.Lines()
	return box
}

// readText takes in text from the box or from a paste, or asks how to read it.
func (m *model) readText(text string) {
	_, isTyped := m.overlay.(boxMode)
	outcome := m.record(lab.Paste(text))
	switch {
	case outcome.Asking != nil:
		if !isTyped { // so that it can be corrected there
			m.box = textbox.Box{}
			m.box.Insert(text)
		}
		m.openTable(*outcome.Asking, fromText)
	case isTyped && !outcome.Stopped:
		m.box = textbox.Box{}
		m.closeOverlay()
	}
}
