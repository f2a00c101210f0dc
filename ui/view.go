package ui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/term"
	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

// The least size that holds a screen.
const (
	MinWidth  = 40
	MinHeight = 12
)

func (m *model) View() tea.View {
	view := tea.NewView(m.frame())
	view.AltScreen = true
	return view
}

func (m *model) frame() string {
	c := term.NewCanvas(m.width, m.height, m.session.Style(), m.theme)
	area := term.Rect{W: m.width, H: m.height}
	if m.width < MinWidth || m.height < MinHeight {
		c.Paragraph(area, chart.Plain, m.T("Make the window at least %s, or press q.", locale.Count(MinWidth)+"×"+locale.Count(MinHeight)))
		return c.String()
	}
	m.drawTabs(c, takeTop(&area, 1))
	keys := takeBottom(&area, 1)
	c.Row(1, keys.Y, keys.W-2, 2, m.hints())
	switch {
	case m.help > 0:
		m.drawHelp(c, area)
	case m.listing:
		m.drawRemark(c, &area, 0)
		m.drawList(c, area)
	default:
		m.drawScreen(c, area, m.control())
	}
	return c.String()
}

// Text is a screen as plain lines, with the replay line in place of the keys.
func Text(session lab.Session, width, height int, theme *term.Theme) string {
	m := newModel(session, Look{})
	m.width, m.height = width, height
	c := term.NewCanvas(width, height-1, session.Style(), theme)
	area := term.Rect{W: width, H: height - 1}
	m.drawTabs(c, takeTop(&area, 1))
	m.drawScreen(c, area, -1)
	return c.String() + "\n" + m.report.Last() + "\n"
}

// T is text in the session's language.
func (m *model) T(t locale.Text, args ...any) string { return m.session.Lang.T(t, args...) }

func takeTop(r *term.Rect, rows int) term.Rect {
	taken := term.Rect{X: r.X, Y: r.Y, W: r.W, H: rows}
	r.Y, r.H = r.Y+rows, r.H-rows
	return taken
}

func takeBottom(r *term.Rect, rows int) term.Rect {
	r.H -= rows
	return term.Rect{X: r.X, Y: r.Y + r.H, W: r.W, H: rows}
}

func (m *model) drawTabs(c *term.Canvas, r term.Rect) {
	var tabs []chart.Phrase
	for _, about := range lab.Screens() {
		tabs = append(tabs, chart.Faint.Say(" "+m.T(about.Title)+" ", ""))
	}
	tabs = append(tabs, chart.Faint.Say(" "+m.T("Lessons")+" ", ""))
	current, badge := m.session.Index(), m.report.Badge
	if m.listing {
		current, badge = len(tabs)-1, nil
	} else if m.stale() {
		badge = []chart.Phrase{chart.Bound.Say(m.T("working…"))}
	}
	tabs[current] = chart.Chosen.Say(tabs[current].Full())
	end := c.Row(r.X, r.Y, r.W-14, 0, tabs)
	if m.play.on {
		badge = slices.Concat([]chart.Phrase{chart.Bound.Say("▸ "+m.T("playing"), "")}, badge)
	}
	_, width := c.Fit(badge, r.W-end-2, 3)
	c.Row(r.W-1-width, r.Y, width, 3, badge)
}

// drawScreen draws a lab: status, panes, words and controls.
func (m *model) drawScreen(c *term.Canvas, area term.Rect, control int) {
	status := takeTop(&area, 2)
	if controls := takeBottom(&area, 1); m.prompt != nil {
		m.drawPrompt(c, controls)
	} else {
		m.drawControls(c, controls, control)
	}
	if m.report.About.Name != m.session.About().Name {
		return // this screen's first report is still being worked out
	}

	left := 1
	if m.report.Tack != nil && area.W >= 80 {
		for i, row := range m.report.Tack {
			left = c.Text(1, status.Y+i, chart.Strong, row) + 2
		}
	}
	for i, row := range m.report.Status {
		c.Row(left, status.Y+i, status.W-left-1, 3, row)
	}

	if m.course.lesson != nil {
		m.drawRemark(c, &area, 0)
		m.drawLesson(c, &area)
	} else {
		rows := 2
		if area.W >= 150 || area.H < 10 || m.report.Reading != "" {
			rows = 1
		}
		if !m.drawRemark(c, &area, rows) {
			words(c, &area, chart.Strong, m.report.Notice, rows, area.H-6)
		}
	}
	if m.report.Reading != "" && area.H > 8 {
		words(c, &area, chart.Faint, m.report.Reading, 1, 3)
	}
	m.drawPanes(c, area)
}

// words writes text at the bottom of the area, in least rows or as many more,
// up to most, as it needs.
func words(c *term.Canvas, area *term.Rect, role chart.Role, text string, least, most int) {
	r := takeBottom(area, max(least, min(len(c.Wrap(text, area.W-2)), most)))
	c.Paragraph(term.Rect{X: r.X + 1, Y: r.Y, W: r.W - 2, H: r.H}, role, text)
}

func (m *model) drawRemark(c *term.Canvas, area *term.Rect, least int) bool {
	if m.remark != nil {
		words(c, area, chart.Bound, "▸ "+m.session.Lang.Error(m.remark), least, area.H-4)
	}
	return m.remark != nil
}

// shown is the panes that there is room for.
func (m *model) shown() []lab.Place {
	room, width := lab.Small, m.width
	if m.course.lesson != nil {
		width -= panelWidth(width)
	}
	switch {
	case width >= 140 && m.height >= 42:
		room = lab.Large
	case width >= 100 && m.height >= 30:
		room = lab.Medium
	}
	pane := m.session.Pane
	switch {
	case pane != "":
	case m.focus() != "" && (room < lab.Medium || m.asking()): // other panes could give the answer away
		pane = m.focus()
	case width < 80 || m.height < 24:
		pane = m.session.About().Panes[0].Name
	}
	return m.session.About().Shown(room, pane)
}

func (m *model) drawPanes(c *term.Canvas, area term.Rect) {
	places := m.shown()
	for i, cell := range m.report.About.Arrange(places) {
		at := func(start, size int, part float64) int { return start + int(float64(size)*part+0.499) }
		r := term.Rect{X: at(area.X, area.W, cell.Left), Y: at(area.Y, area.H, cell.Top)}
		r.W, r.H = at(area.X, area.W, cell.Right)-r.X, at(area.Y, area.H, cell.Bottom)-r.Y
		border := chart.Frame
		if len(places) > 1 && places[i].Name == m.focus() {
			border = chart.Strong
		}
		if r.H >= 3 {
			c.Pane(r, m.report.Figures[places[i].Name](r.W, r.H), border)
		}
	}
}
