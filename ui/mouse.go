package ui

import (
	"math"

	tea "charm.land/bubbletea/v2"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/term"
	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
	"thumbtack/ui/page"
)

// drag is the mouse held down on a plot that sets something by its x.
type drag struct {
	plot  term.Plot
	undos int // the steps of undo before it began
}

// point takes any event of the mouse. Hints work alike in every mode, and so do tabs unless an overlay
// is open. The rest is up to the mode.
func (m *model) point(msg tea.MouseMsg) {
	at := msg.Mouse()
	region, _ := m.drawn.At(at.X, at.Y)
	switch msg.(type) {
	case tea.MouseReleaseMsg:
		m.drag = nil
	case tea.MouseMotionMsg:
		m.dragTo(at.X)
	case tea.MouseWheelMsg:
		if direction := wheel[at.Button]; direction != 0 {
			m.remark, m.drag = nil, nil
			m.mode().scroll(m, region, direction)
		}
	case tea.MouseClickMsg:
		if at.Button == tea.MouseLeft {
			m.remark, m.offer, m.drag = nil, nil, nil
			m.click(at, region)
		}
	}
}

var wheel = map[tea.MouseButton]int{tea.MouseWheelUp: -1, tea.MouseWheelDown: 1}

func (m *model) click(at tea.Mouse, region page.Region) {
	plot, _ := m.drawn.PlotAt(at.X, at.Y)
	hints := hinted(m.mode().bindings(m))
	switch {
	case region.Part == page.Hint && region.Index < len(hints):
		hints[region.Index].run(m)
	case region.Part == page.Tab && m.overlay == nil:
		m.goToTab(region.Index)
	case plot.Figure.Drags != "" && m.overlay == nil:
		m.play.stop()
		m.drag = &drag{plot: plot, undos: len(m.past)}
		if control, ok := m.guessControl(); ok {
			m.setControl(control)
		}
		m.dragTo(at.X)
	default:
		m.mode().click(m, region)
	}
}

// dragTo sets what is being dragged to the value at a column. A whole drag is one step of undo.
func (m *model) dragTo(column int) {
	if m.drag == nil {
		return
	}
	// It is rounded to a step of at least one column.
	plot := m.drag.plot
	steps := math.Round(1 / chart.RoundUp((plot.Figure.X.Max-plot.Figure.X.Min)/float64(plot.W-1)))
	value := math.Round(plot.ValueAt(column)*steps) / steps
	m.do(lab.Set(plot.Figure.Drags, locale.Exact(value)))
	m.past = m.past[:min(len(m.past), m.drag.undos+1)]
}
