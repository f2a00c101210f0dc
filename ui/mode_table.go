package ui

import (
	"strconv"

	tea "charm.land/bubbletea/v2"

	"thumbtack/ui/lab"
	"thumbtack/ui/lab/reading"
	"thumbtack/ui/page"
)

// tableMode is looking at a table, and saying how it is to be read.
type tableMode struct {
	source     lab.Source
	editor     *reading.Editor
	origin     origin
	draftAfter string // what stays in the box once this text has been read
}

// origin is what opened the table.
type origin int

const (
	fromFlag   origin = iota // a question about --data
	fromText                 // a question about what was typed or pasted
	fromScreen               // a question about a dropped file, or a wish to check data that have been read
)

func (m *model) openTable(source lab.Source, from origin) *tableMode {
	m.play.stop()
	table := &tableMode{source: source, editor: reading.NewEditor(source.Reading), origin: from}
	m.overlay = table
	return table
}

// asksAboutFile reports whether the program is still waiting to learn how --data is to be read.
func (m *model) asksAboutFile() bool {
	table, isTable := m.overlay.(*tableMode)
	return isTable && table.origin == fromFlag
}

func (m *model) checkReading() {
	source := m.session.Data().Source
	if source.Reading == nil {
		m.tell("There is no table to view. Press d to type or paste one.")
		return
	}
	m.openTable(source, fromScreen)
}

func (t *tableMode) bindings(*model) []binding {
	choose := func(_ *model, count int) { t.editor.Choose(count) }
	change := func(_ *model, direction int) { t.editor.Change(direction) }
	keys := []binding{
		on(t.accept, "enter").hinted("enter", "accept"),
		on(moving(choose, 1), "down", "tab").hinted("↑↓", "choose"),
		on(moving(change, 1), "right", "space").hinted("←→", "change"),
		on(moving(choose, -1), "up", "shift+tab"), on(moving(change, -1), "left"),
		on(moving(choose, -pageRows), "pgup"), on(moving(choose, pageRows), "pgdown"),
		on(func(*model) { t.editor.Erase() }, "backspace"),
		on(t.cancel, "esc").hinted("esc", "cancel"),
		quitKey, languageKey, interruptKey, suspendKey,
	}
	if t.origin == fromText {
		keys = append(keys, boxKey.hinted("d", "edit the text"))
	}
	return keys
}

func (t *tableMode) accept(m *model) {
	if t.editor.Reading.Question != nil {
		t.editor.Propose()
		return
	}
	source := t.source.With(t.editor.Reading)
	outcome := m.takeFrom(t.origin, source)
	if outcome.Stopped {
		return
	}
	if t.origin == fromText {
		m.setDraft(t.draftAfter)
	}
	m.closeOverlay()
}

// takeFrom takes in a source that has been read as the user said.
func (m *model) takeFrom(from origin, source lab.Source) lab.Outcome {
	isUnchanged := source.Reading == m.session.Data().Source.Reading
	switch {
	case isUnchanged:
		return lab.Outcome{}
	case from != fromFlag:
		return m.record(lab.Take(source))
	}
	outcome := m.do(lab.Take(source))
	if m.shownOfFile != "" {
		m.do(lab.Set("n", m.shownOfFile))
	}
	m.begin(m.session)
	return outcome
}

func (t *tableMode) cancel(m *model) {
	switch t.origin {
	case fromFlag:
		m.start(tea.Quit)
	case fromText:
		m.closeOverlay()
		m.tell("Nothing was added. Press d to get the text back.")
	default:
		m.closeOverlay()
	}
}

func (t *tableMode) unbound(_ *model, key tea.KeyPressMsg) {
	if digit, err := strconv.Atoi(key.Text); err == nil {
		t.editor.Type(digit)
	}
}

func (*tableMode) paste(m *model, _ string) { m.tell("Accept or cancel this table first.") }

// tableItems is the kind of item that each part of the table stands for.
var tableItems = map[page.Part]reading.Item{
	page.Control:     reading.ASetting,
	page.NextControl: reading.ASetting, page.More: reading.ASetting, page.Less: reading.ASetting,
	page.Column: reading.AColumn, page.Row: reading.ARow,
}

// click chooses an item and changes it.
func (t *tableMode) click(_ *model, region page.Region) {
	item, ok := tableItems[region.Part]
	if !ok {
		return
	}
	t.editor.ChooseItem(item, region.Index)
	switch region.Part {
	case page.NextControl: // it only comes into view
	case page.Less:
		t.editor.Change(-1)
	default:
		t.editor.Change(1)
	}
}

func (t *tableMode) scroll(_ *model, _ page.Region, direction int) { t.editor.Choose(direction) }

func (t *tableMode) body(m *model) page.Body {
	return page.Table{Title: t.source.Name(), Editor: t.editor, Remark: m.remark}
}
