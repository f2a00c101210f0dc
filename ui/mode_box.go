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
func editing(edit func(*textbox.Box)) func(*model) {
	return func(m *model) {
		edit(&m.box)
		m.boxScreen, m.keeping.due = m.session.About().Name, true
	}
}

// setBox replaces the text in the box.
func (m *model) setBox(text string) {
	editing(func(b *textbox.Box) {
		*b = textbox.Box{}
		b.Insert(text)
	})(m)
}

func (boxMode) bindings(*model) []binding {
	const pageRows = 10
	move := func(m *model, direction int) { m.box.Move(direction) }
	moveLines := func(m *model, count int) { m.box.MoveLines(count) }
	return []binding{
		on((*model).readBox, "ctrl+d", "ctrl+s").hinted("ctrl+d", "read it"),
		on((*model).closeOverlay, "esc").hinted("esc", "close"),
		on(func(m *model) { m.setBox("") }, "ctrl+u").hinted("ctrl+u", "clear"),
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

func (boxMode) click(*model, page.Region) {}

func (boxMode) scroll(m *model, _ page.Region, direction int) { m.box.MoveLines(direction) }

func (boxMode) body(m *model) page.Body {
	box := page.Box{Title: "Type or paste flips", Example: "HHTHT, or a table of heads and tails", Remark: m.remark}
	if *m.session.About().Takes == recorded.OfPoints {
		box.Title, box.Example = "Type or paste points", "x and y, one point on each line"
	}
	box.Lines, box.Row, box.Column = m.box.Lines()
	return box
}

// readBox takes in the text of the box, or asks how to read it.
func (m *model) readBox() {
	outcome := m.record(lab.Paste(m.box.String()))
	switch {
	case outcome.Asking != nil:
		m.openTable(*outcome.Asking, fromText)
	case !outcome.Stopped:
		m.setBox("")
		m.closeOverlay()
	}
}

// readPaste takes in a paste, or asks how to read it. Until it is read it waits
// in the box, after any text that is there, so that it is kept and can be corrected.
func (m *model) readPaste(text string) {
	outcome, earlier := m.record(lab.Paste(text)), m.box.String()
	if m.session.About().Takes == nil || outcome.Asking == nil && !outcome.Stopped {
		return
	}
	m.setBox(strings.TrimPrefix(earlier+"\n"+text, "\n"))
	if outcome.Asking != nil {
		m.openTable(*outcome.Asking, fromText).boxAfter = earlier
	}
}
