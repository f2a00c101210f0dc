package page

import (
	"strconv"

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
	Title, Summary locale.Text
}

func (list List) arrange(l *layout, r term.Rect) {
	l.remark(&r, list.Remark, 0)
	subtitle := chart.Plain.Say(l.T("a few minutes each, on the live screens"), "")
	l.box(r, chart.Frame, []chart.Phrase{chart.Strong.Say(l.T("Lessons")), subtitle}, nil)

	// An entry is its title and then, as room allows, its summary and a blank row.
	rows := min(max((r.H-3)/len(list.Entries), 1), 3)
	top, border := r.Y+min(rows, 2), r.Y+r.H-1
	for i, entry := range list.Entries {
		at := term.Rect{X: r.X + 2, Y: top + i*rows, W: r.W - 4, H: min(rows, 2)}
		if at.Y >= border {
			return
		}
		title := chart.Strong.Say(" " + strconv.Itoa(i+1) + ". " + l.T(entry.Title) + " ")
		if i == list.Chosen {
			title.Role = chart.Chosen
		}
		summary := chart.Faint.Say(l.T(entry.Summary))
		l.add(Entry, i, at, func(c *term.Canvas) {
			c.Row(at.X, at.Y, at.W, 0, []chart.Phrase{title})
			if at.H > 1 {
				c.Row(at.X+4, at.Y+1, at.W-4, 0, []chart.Phrase{summary})
			}
		})
	}
}
