package ui

import "slices"

// showAlone shows one pane or, if it is alone already, all again.
func (m *model) showAlone(pane string) {
	if m.session.Pane == pane {
		pane = ""
	}
	m.session.Pane = pane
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

func (m *model) back() { m.session.Pane = "" }
