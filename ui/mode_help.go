package ui

import (
	tea "charm.land/bubbletea/v2"

	"thumbtack/ui/page"
)

// helpMode is reading the help. Any key that it has no use for closes it.
type helpMode struct {
	scroll int
}

func (m *model) openHelp() { m.overlay = &helpMode{} }

func (h *helpMode) bindings(*model) []binding {
	scroll := func(m *model, direction int) {
		h.scroll = min(max(h.scroll+direction, 0), h.help(m).MaxScroll(m.size))
	}
	return []binding{
		on((*model).closeOverlay, "esc").hinted("esc", "close"),
		on(moving(scroll, -1), "up"),
		on(moving(scroll, 1), "down").hinted("↑↓", "scroll"),
		quitKey.hinted("q", "quit"), interruptKey, suspendKey,
	}
}

func (*helpMode) unbound(m *model, _ tea.KeyPressMsg) { m.closeOverlay() }

func (*helpMode) paste(m *model, text string) {
	m.closeOverlay()
	m.mode().paste(m, text)
}

func (h *helpMode) body(m *model) page.Body { return h.help(m) }

// help is the keys, then what this screen's settings mean.
func (h *helpMode) help(m *model) page.Help {
	lang := m.session.Lang
	paste := page.HelpRow{Name: lang.T("paste"), Does: lang.T("take in flips or points")}
	rows := append(Keys(lang), paste, page.HelpRow{})
	for _, control := range m.session.Controls() {
		rows = append(rows, page.HelpRow{Name: lang.T(control.Label), Does: lang.T(control.Help)})
	}
	return page.Help{Rows: rows, Scroll: h.scroll}
}
