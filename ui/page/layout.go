package page

import (
	"thumbtack/ui/chart"
	"thumbtack/ui/chart/term"
	"thumbtack/ui/locale"
)

// layout gathers the regions of a page.
type layout struct {
	term.Ruler
	locale.Lang
	size    Size
	regions []Region
}

func (l *layout) add(part Part, index int, r term.Rect, draw func(*term.Canvas)) {
	l.regions = append(l.regions, Region{r, part, index, draw})
}

// target makes some cells a region of a part, with nothing of its own to draw.
func (l *layout) target(part Part, index int, r term.Rect) {
	l.add(part, index, r, func(*term.Canvas) {})
}

// text puts s at (x, y), and returns the column after it.
func (l *layout) text(x, y int, role chart.Role, s string) int {
	r := term.Rect{X: x, Y: y, W: l.Width(s), H: 1}
	l.add(Text, 0, r, func(c *term.Canvas) { c.Text(x, y, role, s) })
	return x + r.W
}

// row fits phrases into the first row of r, each as a region of the given part.
// It returns the column after them.
func (l *layout) row(part Part, r term.Rect, gap int, phrases []chart.Phrase) int {
	end := r.X
	for _, p := range l.Place(r.X, r.Y, r.W, gap, phrases) {
		l.add(part, p.Index, p.Rect, func(c *term.Canvas) { c.Text(p.X, p.Y, p.Role, p.Text) })
		end = p.X + p.W
	}
	return end
}

// phrase fits one phrase into a width, and returns the column after it.
func (l *layout) phrase(x, y, width int, p chart.Phrase) int {
	return l.row(Text, term.Rect{X: x, Y: y, W: width}, 0, []chart.Phrase{p})
}

func (l *layout) paragraph(r term.Rect, role chart.Role, text string) {
	l.add(Text, 0, r, func(c *term.Canvas) { c.Paragraph(r, role, text) })
}

// sentence takes rows for text from the bottom of the area: as many as it needs
// up to most, and never fewer than least.
func (l *layout) sentence(area *term.Rect, role chart.Role, text string, least, most int) {
	needed := len(l.Wrap(text, area.W-2))
	l.paragraph(inset(area.TakeBottom(max(least, min(needed, most))), 1), role, text)
}

// remark is sentence for the answer to the last key, if there is one.
func (l *layout) remark(area *term.Rect, remark *locale.Message, least int) {
	if remark != nil {
		l.sentence(area, chart.Bound, "▸ "+l.Error(*remark), least, area.H-4)
	}
}

// box is a border with phrases set into its top and its bottom.
func (l *layout) box(r term.Rect, border chart.Role, head, foot []chart.Phrase) {
	l.add(Text, 0, r, func(c *term.Canvas) {
		c.Box(r, border)
		c.Inlay(r.X+1, r.Y, r.W-2, head)
		c.Inlay(r.X+1, r.Y+r.H-1, r.W-2, foot)
	})
}

// inset is r less a margin at the left and the right.
func inset(r term.Rect, margin int) term.Rect {
	r.X += margin
	r.W -= 2 * margin
	return r
}
