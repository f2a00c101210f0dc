package ui

import tea "charm.land/bubbletea/v2"

// suspend is ctrl+z. Where Bubble Tea would wait for ever to be brought back, it undoes instead.
func (m *model) suspend() {
	switch {
	case m.canSuspend:
		m.start(tea.Suspend)
	case m.overlay == nil:
		m.undo()
	}
}
