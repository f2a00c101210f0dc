package page

import (
	"thumbtack/ui/chart"
	"thumbtack/ui/chart/term"
)

// Help is a table of symbols, settings and keys, which scrolls.
type Help struct {
	Rows   []HelpRow
	Scroll int // the rows that have gone off the top
}

// HelpRow is a symbol, a setting or a key, and what it means or does.
type HelpRow struct {
	Name, Does string
}

// MaxScroll is the number of rows that do not fit in a window.
func (h Help) MaxScroll(window Size) int {
	const otherRows = 4 // the tabs, the hints and the border
	return max(0, len(h.Rows)-(window.H-otherRows))
}

func (h Help) arrange(l *layout, r term.Rect) {
	first := min(h.Scroll, h.MaxScroll(l.size))
	rows := h.Rows[first:]
	var foot []chart.Phrase
	if len(rows) > r.H-2 {
		rows = rows[:r.H-2]
		foot = []chart.Phrase{chart.Plain.Say("↓ " + l.T("more"))}
	}
	l.box(r, chart.Frame, []chart.Phrase{chart.Strong.Say(l.T("Symbols, settings and keys"))}, foot)
	inner, nameWidth := inset(r, 2), 0
	for _, row := range h.Rows {
		nameWidth = max(nameWidth, l.Width(row.Name)+2)
	}
	for i, row := range rows {
		y := r.Y + 1 + i
		l.target(Entry, first+i, term.Rect{X: inner.X, Y: y, W: inner.W, H: 1})
		l.text(inner.X, y, chart.MLE, row.Name)
		does := term.Rect{X: inner.X + nameWidth, Y: y, W: inner.W - nameWidth}
		l.row(Text, does, 0, []chart.Phrase{chart.Plain.Say(row.Does)})
	}
}
