package ui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/term"
	"thumbtack/ui/lab"
	"thumbtack/ui/page"
)

// helpMode is reading the help. Any key that it has no use for closes it.
type helpMode struct {
	symbols []lab.Symbol // on the screen that it covers
	offset  int          // the rows scrolled off the top
}

func (m *model) openHelp() {
	covered := m.page()
	covered.Style, covered.Studio, covered.Hints = chart.StyleLines, nil, nil
	m.overlay = &helpMode{symbols: lab.SymbolsIn(covered.Draw(m.size, &term.Theme{}).Text)}
}

func (h *helpMode) bindings(*model) []binding {
	scroll := func(m *model, rows int) { h.scroll(m, page.Region{}, rows) }
	return []binding{
		on((*model).closeOverlay, "esc").hinted("esc", "close"),
		on(moving(scroll, -1), "up"),
		on(moving(scroll, 1), "down").hinted("↑↓", "scroll"),
		on(moving(scroll, -pageRows), "pgup"),
		on(moving(scroll, pageRows), "pgdown", "space").hinted("space", "more"),
		quitKey.hinted("q", "quit"), interruptKey, suspendKey,
	}
}

func (*helpMode) unbound(m *model, _ tea.KeyPressMsg) { m.closeOverlay() }

func (*helpMode) paste(m *model, text string) {
	m.closeOverlay()
	m.mode().paste(m, text)
}

// click closes the help. On a key's row it also does what the key does, so the mouse reaches every key.
func (h *helpMode) click(m *model, region page.Region) {
	m.closeOverlay()
	if region.Part != page.Entry || m.listing {
		return
	}
	label := h.help(m).Rows[region.Index].Name
	for _, b := range explainedKeys() {
		if b.label == label {
			m.runKey(b.keys[0])
		}
	}
}

func (h *helpMode) scroll(m *model, _ page.Region, rows int) {
	h.offset = min(max(h.offset+rows, 0), h.help(m).MaxScroll(m.size))
}

func (h *helpMode) body(m *model) page.Body { return h.help(m) }

// help is the symbols on this screen, what its settings mean, and the keys.
func (h *helpMode) help(m *model) page.Help {
	lang := m.session.Lang
	var rows []page.HelpRow
	for _, symbol := range h.symbols {
		rows = append(rows, page.HelpRow{Name: symbol.Name, Does: lang.T(symbol.Meaning)})
	}
	rows = append(rows, page.HelpRow{})
	for _, control := range m.session.Controls() {
		isSymbol := func(s lab.Symbol) bool { return s.Name == string(control.Label) }
		if !slices.ContainsFunc(h.symbols, isSymbol) {
			rows = append(rows, page.HelpRow{Name: lang.T(control.Label), Does: lang.T(control.Help)})
		}
	}
	rows = slices.Concat(rows, []page.HelpRow{{}}, Keys(lang), []page.HelpRow{
		{Name: lang.T("paste"), Does: lang.T("take in flips or points")},
		{Name: lang.T("mouse"), Does: lang.T("click a name, a hint or a key here; drag; turn the wheel")},
	})
	return page.Help{Rows: rows, Scroll: h.offset}
}
