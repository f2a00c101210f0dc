package ui

import (
	"thumbtack/ui/chart"
	"thumbtack/ui/chart/term"
)

// helpKey scrolls the help or closes it. It leaves q to quit.
func (m *model) helpKey(name keyName) bool {
	switch name {
	case "q":
		return false
	case "up":
		m.help = max(m.help-1, 1)
	case "down":
		m.help = min(m.help+1, 1+m.helpOverflow())
	default:
		m.help = 0
	}
	return true
}

// helpRows is the keys, then what this screen's settings mean.
func (m *model) helpRows() [][2]string {
	rows := append(Keys(m.session.Lang), [2]string{m.T("paste"), m.T("take in flips or points")}, [2]string{})
	for _, control := range m.session.Controls() {
		rows = append(rows, [2]string{m.T(control.Label), m.T(control.Help)})
	}
	return rows
}

// helpOverflow is the number of rows that do not fit.
func (m *model) helpOverflow() int { return max(0, len(m.helpRows())-(m.height-4)) }

func (m *model) drawHelp(c *term.Canvas, r term.Rect) {
	c.Box(r, chart.Frame)
	c.Inlay(r.X+1, r.Y, r.W-2, []chart.Phrase{chart.Strong.Say(m.T("Keys and settings"))})
	rows := m.helpRows()[min(m.help-1, m.helpOverflow()):]
	if len(rows) > r.H-2 {
		rows = rows[:r.H-2]
		c.Inlay(r.X+1, r.Y+r.H-1, r.W-2, []chart.Phrase{chart.Plain.Say("↓ " + m.T("more"))})
	}
	for i, row := range rows {
		c.Text(r.X+2, r.Y+1+i, chart.MLE, row[0])
		c.Row(r.X+18, r.Y+1+i, r.W-20, 0, []chart.Phrase{chart.Plain.Say(row[1])})
	}
}
