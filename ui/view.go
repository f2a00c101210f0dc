package ui

import (
	"cmp"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/term"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/screens"
	"thumbtack/ui/locale"
	"thumbtack/ui/page"
)

func (m *model) View() tea.View {
	if !m.pacer.holds {
		m.drawn = m.page().Draw(m.size, m.theme)
	}
	if m.window != nil {
		m.window.Show(m.surround())
	}
	view := tea.NewView(m.drawn.Text)
	view.AltScreen, view.MouseMode = true, tea.MouseModeCellMotion
	for _, tile := range m.drawn.Tiles {
		view.Images = append(view.Images, tea.Image{
			Image: tile.Image, Key: tile.Key, Fit: tea.FitContain,
			X: tile.Cells.Min.X, Y: tile.Cells.Min.Y, Width: tile.Cells.Dx(), Height: tile.Cells.Dy(),
		})
	}
	return view
}

// Text is a screen as lines to print, with the replay line in place of the hints.
func Text(session lab.Session, size page.Size, theme *term.Theme) string {
	m := newModel(session, Look{}, nil)
	screen := m.screenBody()
	screen.Chosen, screen.Next = nil, 0
	printed := m.page()
	printed.Body, printed.Hints = screen, nil
	report := m.reporter.report
	printed.Badge = report.Badges()
	text := printed.Draw(size, theme).Text
	squeezed := func(text string) string { return strings.Join(strings.Fields(ansi.Strip(text)), "") }
	said := session.Plot.Spell(report.Reading)
	if isCutShort := !strings.Contains(squeezed(text), squeezed(said)); isCutShort {
		text += said + "\n"
	}
	replay, whyNone := report.Replay()
	return text + cmp.Or(replay, whyNone) + "\n"
}

// page is all that the frame shows.
func (m *model) page() page.Page {
	var tabs []locale.Text
	for _, screen := range screens.All {
		tabs = append(tabs, screen.About().Title)
	}
	current := m.mode()
	return page.Page{
		Lang: m.session.Lang, Style: m.session.Plot, Studio: m.studio(),
		Tabs: append(tabs, "Lessons"), Tab: m.tab(), Badge: m.badge(),
		Body:  current.body(m),
		Hints: hints(hinted(current.bindings(m)), m.session.Lang),
	}
}

func (m *model) badge() []chart.Phrase {
	switch m.overlay.(type) {
	case *tableMode, boxMode:
		return nil
	}
	if m.listing {
		return nil
	}
	lang, badge := m.session.Lang, m.reporter.report.PublicBadges()
	if m.reporter.stale(m.session) {
		badge = []chart.Phrase{chart.Bound.Say(lang.T("working…"))}
	}
	if m.play.on {
		return slices.Concat([]chart.Phrase{chart.Bound.Say("▸ "+lang.T("playing"), "")}, badge)
	}
	return badge
}

func (m *model) screenBody() page.Screen {
	screen := page.Screen{
		Panes: m.panes(), Figure: m.reporter.figure, Compare: m.reporter.compare,
		Remark: m.remark, Offer: m.offer,
		Next:     m.session.NextIdea(),
		Controls: m.session.Controls(), Chosen: new(m.control()),
	}
	// While a slow state is computed, the last report stands in if it is of this screen.
	if m.reporter.session.Index() == m.session.Index() {
		screen.Words = &m.reporter.report.Words
	}
	if m.course.open() {
		screen.Lesson = m.lessonText()
	}
	return screen
}

func (m *model) panes() page.Panes {
	panes := page.Panes{About: m.session.About(), Alone: m.session.Pane, BesideLesson: m.course.open()}
	panes.Pins = len(m.reporter.report.Versus)
	return panes
}
