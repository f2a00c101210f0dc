package page

import (
	"fmt"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/term"
	"thumbtack/ui/locale"
)

// List is the Lessons tab.
type List struct {
	Entries []ListEntry
	Chosen  int
	Remark  *locale.Message
}

// ListEntry is one lesson in the list.
type ListEntry struct {
	Title, Summary string
	Progress       chart.Phrase // none for a lesson that has not been opened
}

// arrange has a row for each lesson, and under them the summary of the chosen one.
func (list List) arrange(l *layout, r term.Rect) {
	const rowsAround = 6 // the border, and the summary
	l.remark(&r, list.Remark, 0)
	subtitle := chart.Plain.Say(l.T("a few minutes each, on the live screens"), "")
	l.box(r, chart.Frame, []chart.Phrase{chart.Strong.Say(l.T("Lessons")), subtitle}, nil)
	inside := inset(term.Rect{X: r.X, Y: r.Y + 1, W: r.W, H: r.H - 2}, 2)
	rows := min(max((r.H-rowsAround)/len(list.Entries), 1), 2) // for each entry
	if r.H > len(list.Entries)+rowsAround {
		inside.TakeTop(1)
	}
	l.sentence(&inside, chart.Plain, list.Entries[list.Chosen].Summary, 2, 3)

	titleWidth := 0
	for _, entry := range list.Entries {
		titleWidth = max(titleWidth, l.Width(entry.Title))
	}
	first := max(list.Chosen+1-inside.H, 0)
	for i := first; i < len(list.Entries) && inside.H > 0; i++ {
		at, entry := inside.TakeTop(rows), list.Entries[i]
		title := chart.Strong.Say(fmt.Sprintf(" %2d. %s ", i+1, entry.Title))
		if i == list.Chosen {
			title.Role = chart.Chosen
		}
		end := l.phrase(at.X, at.Y, at.W, title)
		column := max(min(at.X+titleWidth+len(" 12.    "), at.X+at.W/2), end+1)
		l.phrase(column, at.Y, at.X+at.W-column, entry.Progress)
		l.target(Entry, i, at)
	}
}
