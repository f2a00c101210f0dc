package page

import (
	"slices"
	"strconv"
	"strings"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/term"
	"thumbtack/ui/locale"
)

// Box is data being typed, with numbered lines.
type Box struct {
	Title, Example locale.Text
	Lines          [][]rune
	Row, Column    int // of the cursor
	Remark         *locale.Message
}

func (b Box) arrange(l *layout, r term.Rect) {
	l.remark(&r, b.Remark, 0)
	l.box(r, chart.Frame, []chart.Phrase{chart.Strong.Say(l.T(b.Title)), chart.Faint.Say(l.T(b.Example), "")}, nil)
	rows := r.H - 2
	first := max(0, b.Row-rows+1)
	last := min(len(b.Lines), first+rows)
	left := r.X + 3 + len(strconv.Itoa(last))
	for i := first; i < last; i++ {
		at := term.Rect{X: left, Y: r.Y + 1 + i - first, W: r.X + r.W - 2 - left, H: 1}
		l.text(left-1-len(strconv.Itoa(i+1)), at.Y, chart.Faint, strconv.Itoa(i+1))
		if i == b.Row {
			l.typing(at, b.Lines[i], b.Column)
		} else {
			start := b.Lines[i][:min(len(b.Lines[i]), at.W+1)]
			l.phrase(at.X, at.Y, at.W, chart.Plain.Say(visible(start)))
		}
	}
}

// typing is a line of text with its cursor in view. It returns the column after it.
func (l *layout) typing(r term.Rect, text []rune, cursor int) int {
	before := text[max(0, cursor-r.W):cursor]
	for l.Width(visible(before)) > max(r.W-4, 0) {
		before = before[1:]
	}
	after := append(slices.Clone(text[cursor:min(len(text), cursor+r.W)]), ' ')
	x := l.text(r.X, r.Y, chart.Plain, visible(before))
	x = l.text(x, r.Y, chart.Chosen, visible(after[:1]))
	return l.phrase(x, r.Y, r.X+r.W-x, chart.Plain.Say(visible(after[1:])))
}

// visible is a user's text with its tabs as arrows.
func visible(text []rune) string { return locale.Safe(strings.ReplaceAll(string(text), "\t", " → ")) }
