package ui

import (
	"thumbtack/ui/chart"
	"thumbtack/ui/chart/term"
	"thumbtack/ui/locale"
)

// drawControls writes the settings in a row that scrolls to keep the chosen one in view.
func (m *model) drawControls(c *term.Canvas, r term.Rect, chosen int) {
	controls := m.session.Controls()
	labels, values, widths := make([]string, len(controls)), make([]string, len(controls)), make([]int, len(controls))
	first, used := 0, 0
	for i, control := range controls {
		labels[i], values[i] = m.T(control.Label)+" ", control.Value()
		if i == chosen {
			values[i] = "‹" + values[i] + "›"
		}
		if widths[i] = c.Width(labels[i]+values[i]) + 3; i <= chosen {
			for used += widths[i]; used > r.W-6 && first < i; first++ {
				used -= widths[first]
			}
		}
	}
	x := 1
	if first > 0 {
		x = c.Text(x, r.Y, chart.Faint, "… ")
	}
	for i := first; i < len(controls); i++ {
		if x+widths[i]-3 > r.W-3 && i > first {
			c.Text(x-2, r.Y, chart.Faint, "…")
			break
		}
		role := chart.Plain
		if i == chosen {
			role = chart.Chosen
		}
		x = c.Text(c.Text(x, r.Y, chart.Faint, labels[i]), r.Y, role, values[i]) + 3
	}
}

func (m *model) drawPrompt(c *term.Canvas, r term.Rect) {
	control := m.session.Controls()[m.control()]
	typed, at := []rune(m.prompt.Value()+" "), m.prompt.Position()
	x := c.Text(1, r.Y, chart.Strong, m.T(control.Label)+": ")
	x = c.Text(x, r.Y, chart.Plain, locale.Safe(string(typed[max(0, at-(r.W-x-2)/2):at])))
	x = c.Text(x, r.Y, chart.Chosen, locale.Safe(string(typed[at])))
	x = c.Text(x, r.Y, chart.Plain, locale.Safe(string(typed[at+1:])))
	c.Row(x+2, r.Y, r.W-x-3, 0, []chart.Phrase{chart.Faint.Say(m.session.Lang.Error(control.Allowed), "")})
}

// hints is the last row: the keys most wanted now. Later ones give way first.
func (m *model) hints() []chart.Phrase {
	var row []chart.Phrase
	hint := func(keys string, does locale.Text) { row = append(row, chart.Faint.Say(keys+" "+m.T(does), "")) }
	about := m.session.About()
	add := func() {
		if !m.report.Real {
			hint("space", about.Adds)
		} else if about.Tosses {
			hint("+ -", "head, tail")
		}
	}
	switch {
	case m.prompt != nil:
		hint("enter", "set")
		hint("esc", "cancel")
		return row
	case m.help > 0:
		hint("esc", "close")
		hint("↑↓", "scroll")
		hint("q", "quit")
		return row
	case m.listing:
		hint("↑↓", "choose")
		hint("enter", "start")
		hint("tab", "next screen")
		hint("q", "quit")
	case m.asking():
		hint("1-"+locale.Count(int64(len(m.course.at().Choices))), "answer")
		hint("]", "skip")
		hint("[", "back")
		hint("esc", "explore first")
	case m.course.lesson != nil:
		hint("]", "next step")
		hint("[", "back")
		hint("esc", "leave")
		add()
		hint("↑↓←→", "settings")
		hint("z", "zoom")
	default:
		add()
		if !m.report.Real {
			hint("1-9", "×10ⁿ")
			if about.Hidden {
				hint("r", "truth")
			} else if about.Tosses {
				hint("h t", "by hand")
			}
		}
		hint("↑↓←→", "settings")
		hint("u", "undo")
		hint("tab", "next")
		hint("z", "zoom")
		hint("a", "auto")
		hint("n", "new")
		if about.Hidden && about.Tosses && !m.report.Real {
			hint("h t", "by hand")
		}
		hint("e", "save")
		hint("q", "quit")
	}
	return append(row, chart.Faint.Say("? "+m.T("help")))
}
