package page

import (
	"thumbtack/ui/chart"
	"thumbtack/ui/chart/term"
	"thumbtack/ui/lab"
)

const controlGap = 3

// shownControl is a control as its row writes it.
type shownControl struct {
	label, value string
	role         chart.Role // of the value
	width        int
}

// controls is a row that scrolls to keep the chosen control, if any, in view.
func (l *layout) controls(r term.Rect, all []lab.Control, chosen *int) {
	controls := make([]shownControl, len(all))
	for i, control := range all {
		shown := shownControl{label: l.T(control.Label) + " ", value: control.Value, role: chart.Plain}
		if chosen != nil && i == *chosen {
			shown.value, shown.role = "‹"+shown.value+"›", chart.Chosen
		}
		shown.width = l.Width(shown.label + shown.value)
		controls[i] = shown
	}
	first, x := 0, r.X+1
	if chosen != nil {
		first = firstInView(controls, *chosen, r.W-6)
	}
	if first > 0 {
		l.target(NextControl, first-1, term.Rect{X: x, Y: r.Y, W: 2, H: 1})
		x = l.text(x, r.Y, chart.Faint, "… ")
	}
	for i := first; i < len(controls); i++ {
		control, at := controls[i], term.Rect{X: x, Y: r.Y, W: controls[i].width, H: 1}
		if i > first && at.X+at.W > r.W-3 {
			l.text(x-2, r.Y, chart.Faint, "…")
			l.target(NextControl, i, term.Rect{X: x - 3, Y: r.Y, W: 3, H: 1})
			return
		}
		l.add(Control, i, at, func(c *term.Canvas) {
			after := c.Text(at.X, at.Y, chart.Faint, control.label)
			c.Text(after, at.Y, control.role, control.value)
		})
		if control.role == chart.Chosen {
			l.target(Less, i, term.Rect{X: at.X + l.Width(control.label) - 1, Y: r.Y, W: 2, H: 1})
			l.target(More, i, term.Rect{X: at.X + at.W - 1, Y: r.Y, W: 2, H: 1})
		}
		x += at.W + controlGap
	}
}

// firstInView is the earliest control from which those up to the chosen one fit the width.
func firstInView(controls []shownControl, chosen, width int) int {
	first, used := chosen, controls[chosen].width+controlGap
	for first > 0 {
		used += controls[first-1].width + controlGap
		if used > width {
			break
		}
		first--
	}
	return first
}

// Prompt is a control's value as it is being typed.
type Prompt struct {
	Control lab.Control
	Typed   string
	Cursor  int // in runes
}

func (p Prompt) arrange(l *layout, r term.Rect) {
	x := l.text(1, r.Y, chart.Strong, l.T(p.Control.Label)+": ")
	x = l.typing(term.Rect{X: x, Y: r.Y, W: r.W - x - 1}, []rune(p.Typed), p.Cursor)
	allowed := chart.Faint.Say(l.Error(p.Control.Allowed), "")
	l.phrase(x+2, r.Y, r.W-x-3, allowed)
}
