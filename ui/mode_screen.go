package ui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"thumbtack/ui/lab"
	"thumbtack/ui/lab/screens"
	"thumbtack/ui/page"
)

// screenMode is exploring a screen freely.
type screenMode struct{}

// bindings starts with the keys most wanted, since later hints give way first.
func (screenMode) bindings(m *model) []binding {
	about, simulated := m.session.About(), !m.session.Data().Real
	byHand := headKey.hinted("h t", "by hand")
	keys := m.addHint()
	if m.session.Data().Source.Reading != nil {
		keys = append(keys, tableKey.hinted("v", "view table"))
	}
	if simulated {
		keys = append(keys, tenKey.hinted("1-9", "×10ⁿ"))
		if about.Hides {
			keys = append(keys, revealKey.hinted("r", "truth"))
		} else if about.Tosses {
			keys = append(keys, byHand)
		}
	}
	keys = append(keys, downKey.hinted("↑↓←→", "settings"), undoKey.hinted("u", "undo"),
		nextTabKey.hinted("tab", "next"), zoomKey.hinted("z", "zoom"),
		playKey.hinted("a", "auto"), renewKey.hinted("n", "new"))
	if simulated && about.Hides && about.Tosses {
		keys = append(keys, byHand)
	}
	if about.Takes != nil {
		keys = append(keys, boxKey.hinted("d", "data"))
	}
	keys = append(keys, exportKey.hinted("e", "save"), quitKey.hinted("q", "quit"), helpHint())
	return append(keys, screenKeys...)
}

// addHint is the key that adds to the screen's data, if it has one.
func (m *model) addHint() []binding {
	about := m.session.About()
	switch {
	case !m.session.Data().Real:
		return []binding{addKey.hinted("space", about.Adds)}
	case about.Tosses:
		return []binding{headKey.hinted("+ -", "head, tail")}
	}
	return nil
}

func (screenMode) unbound(m *model, key tea.KeyPressMsg) { m.warnOfHangul(key) }

func (screenMode) paste(m *model, text string) { m.readPaste(text) }

func (screenMode) body(m *model) page.Body { return m.screenBody() }

// control is the index of the control that the arrows are on.
func (m *model) control() int {
	return min(m.chosenControl[m.session.Index()], len(m.session.Controls())-1)
}

func (m *model) chooseControl(direction int) {
	m.chosenControl[m.session.Index()] = around(m.control(), direction, len(m.session.Controls()))
}

func (m *model) stepControl(direction int) { m.do(lab.Step(m.control(), direction)) }

// around is the next (1) or the previous (−1) of count things in a ring.
func around(index, direction, count int) int { return (index + direction + count) % count }

// lessonsTab is the index of the last tab, after those of the screens.
var lessonsTab = len(screens.All)

func (m *model) tab() int {
	if m.listing {
		return lessonsTab
	}
	return m.session.Index()
}

func (m *model) turnTab(direction int) {
	m.play.stop()
	tab := around(m.tab(), direction, lessonsTab+1)
	m.listing = tab == lessonsTab
	if !m.listing {
		m.session = m.session.On(tab)
	}
}

// zoom shows the next pane alone. After the last come all of them again or,
// where there is room for only one, the first.
func (m *model) zoom() {
	panes, next := m.session.About().Panes, 0
	if shown := m.panes().Shown(m.size); len(shown) == 1 {
		next = slices.Index(panes, shown[0]) + 1
	}
	if next < len(panes) {
		m.session.Pane = panes[next].Name
		return
	}
	m.session.Pane = ""
	if len(m.panes().Shown(m.size)) == 1 {
		m.session.Pane = panes[0].Name
	}
}

func (m *model) back() {
	switch {
	case m.session.Pane != "":
		m.session.Pane = ""
	case m.course.open():
		m.leaveLesson()
	}
}
