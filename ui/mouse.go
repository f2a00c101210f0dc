package ui

import (
	tea "charm.land/bubbletea/v2"

	"thumbtack/ui/chart/term"
	"thumbtack/ui/lab"
	"thumbtack/ui/page"
)

// drag is the mouse held down on a plot that sets something.
type drag struct {
	pane  string
	plot  term.Plot
	undos int // the steps of undo before it began
}

// point takes any event of the mouse. Hints work alike in every mode, and so do tabs unless an overlay
// is open. The rest is up to the mode.
func (m *model) point(msg tea.MouseMsg) {
	at := msg.Mouse()
	region := m.drawn.At(at.X, at.Y)
	switch msg.(type) {
	case tea.MouseReleaseMsg:
		m.drag = nil
	case tea.MouseMotionMsg:
		m.dragTo(at)
	case tea.MouseWheelMsg:
		if direction := wheel[at.Button]; direction != 0 {
			m.remark, m.drag = nil, nil
			m.mode().scroll(m, region, direction)
		}
	case tea.MouseClickMsg:
		if at.Button == tea.MouseLeft {
			m.startInput()
			m.click(at, region)
		}
	}
}

var wheel = map[tea.MouseButton]int{tea.MouseWheelUp: -1, tea.MouseWheelDown: 1}

func (m *model) click(at tea.Mouse, region page.Region) {
	plot := m.drawn.PlotAt(at.X, at.Y)
	shown := hinted(m.mode().bindings(m))
	switch {
	case region.Part == page.Hint && region.Index < len(shown):
		shown[region.Index].run(m)
	case region.Part == page.Tab && m.overlay == nil:
		m.goToTab(region.Index)
	case plot.Figure.Draggable && m.overlay == nil:
		m.play.stop()
		m.drag = &drag{pane: m.session.About().Panes[region.Index].Name, plot: plot, undos: len(m.past)}
		if control, ok := m.guessControl(); ok {
			m.setControl(control)
		}
		m.dragTo(at)
	default:
		m.mode().click(m, region)
	}
}

// dragTo tells the screen what the mouse points at. A whole drag is one step of undo.
func (m *model) dragTo(at tea.Mouse) {
	if m.drag == nil {
		return
	}
	x, y := m.drag.plot.ValueAt(at.X, at.Y)
	m.do(lab.Drag(m.drag.pane, x, y))
	m.past = m.past[:min(len(m.past), m.drag.undos+1)]
}
