package term

import (
	"strings"
	"unicode"

	"thumbtack/ui/chart"
)

// phraseGap is the cells between phrases in a border or a pane.
const phraseGap = 2

// Text writes s from (x, y) and returns the column after it.
func (c *Canvas) Text(x, y int, role chart.Role, s string) int {
	for _, r := range c.Style.Spell(s) {
		width := runeWidth(r)
		switch {
		case width == wide:
			c.setWide(x, y, r, role)
		case width > 0:
			c.store(x, y, r, role, reserved)
		case unicode.Is(unicode.Mn, r) && unicode.IsLetter(c.at(x-1, y).glyph):
			c.cells[y*c.W+x-1].addAccent(r)
		}
		x += width
	}
	return x
}

// Paragraph writes s wrapped into r. If it does not all fit, it ends in "…".
func (c *Canvas) Paragraph(r Rect, role chart.Role, s string) {
	if r.H <= 0 {
		return
	}
	lines := c.Wrap(s, r.W)
	if len(lines) > r.H {
		last := r.H - 1
		lines[last] = c.cut(lines[last]+" "+lines[last+1], r.W)
		lines = lines[:r.H]
	}
	for i, line := range lines {
		c.Text(r.X, r.Y+i, role, line)
	}
}

// Row writes phrases side by side within width cells, and returns the column
// after them.
func (c *Canvas) Row(x, y, width, gap int, phrases []chart.Phrase) int {
	end := x
	for _, p := range c.Place(x, y, width, gap, phrases) {
		c.Text(end, y, chart.Plain, strings.Repeat(" ", p.X-end)) // clears the gap
		end = c.Text(p.X, p.Y, p.Role, p.Text)
	}
	return end
}

// Inlay writes phrases into a border, with a space on each side.
func (c *Canvas) Inlay(x, y, width int, phrases []chart.Phrase) {
	start := x + 1
	end := c.Row(start, y, width-2, phraseGap, phrases)
	if end > start {
		c.Text(x, y, chart.Plain, " ")
		c.Text(end, y, chart.Plain, " ")
	}
}
