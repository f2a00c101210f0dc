package term

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"thumbtack/ui/chart"
)

func runeWidth(r rune) int {
	if r >= ' ' && r < 0x7f {
		return 1
	}
	return ansi.StringWidth(string(r))
}

// Width is the number of cells that s takes.
func (c *Canvas) Width(s string) (width int) {
	for _, r := range c.style.Spell(s) {
		width += runeWidth(r)
	}
	return width
}

// Text writes s from (x, y) and returns the column after it.
func (c *Canvas) Text(x, y int, role chart.Role, s string) int {
	for _, r := range c.style.Spell(s) {
		width := runeWidth(r)
		if width > 0 && c.has(x, y) && c.has(x+width-1, y) {
			if width == 2 {
				c.set(x+1, y, ' ', role, reserved)
			}
			c.set(x, y, r, role, reserved)
			if width == 2 {
				c.cells[y*c.W+x+1].glyph = 0
			}
		}
		x += width
	}
	return x
}

// Wrap breaks s into lines of at most width cells, at spaces where it can.
func (c *Canvas) Wrap(s string, width int) (lines []string) {
	line, used := "", 0
	for _, word := range words(c.style.Spell(s), width) {
		size := c.Width(word)
		if used > 0 && used+1+size <= width {
			line, used = line+" "+word, used+1+size
			continue
		}
		if used > 0 {
			lines = append(lines, line)
		}
		pieces := strings.Split(ansi.Hardwrap(word, max(width, 2), false), "\n")
		lines, line = append(lines, pieces[:len(pieces)-1]...), pieces[len(pieces)-1]
		used = c.Width(line)
	}
	return append(lines, line)
}

// words splits s at spaces, but keeps a short equation such as "θ = 0.6" whole.
func words(s string, width int) (all []string) {
	for word := range strings.SplitSeq(s, " ") {
		if last := len(all) - 2; last >= 0 && all[last+1] == "=" && len(all[last])+len(word) < width/2 {
			all, word = all[:last], all[last]+" = "+word
		}
		all = append(all, word)
	}
	return all
}

// Hang wraps s after a lead, with the later lines starting under the first.
func (c *Canvas) Hang(lead, s string, width int) []string {
	indent := c.Width(lead)
	lines := c.Wrap(s, width-indent)
	for i := range lines {
		lines[i], lead = lead+lines[i], strings.Repeat(" ", indent)
	}
	return lines
}

// Paragraph writes s wrapped into r. If it does not all fit, it ends in "…".
func (c *Canvas) Paragraph(r Rect, role chart.Role, s string) {
	lines := c.Wrap(s, r.W)
	for i, line := range lines[:max(0, min(len(lines), r.H))] {
		if i == r.H-1 && len(lines) > r.H {
			line = c.cut(line+" "+lines[i+1], r.W)
		}
		c.Text(r.X, r.Y+i, role, line)
	}
}

// cut shortens s to width by whole words, so that no number loses digits.
func (c *Canvas) cut(s string, width int) string {
	if c.Width(s) <= width {
		return s
	}
	for {
		space := strings.LastIndexByte(s, ' ')
		if space < 0 {
			return ""
		}
		if s = s[:space]; c.Width(s+"…") <= width {
			return s + "…"
		}
	}
}

// Fit chooses a form for each phrase so that the row takes at most width cells,
// with gap cells between phrases. Later phrases give way first, and all are
// shortened before any is left out. It returns the forms and their width.
func (c *Canvas) Fit(phrases []chart.Phrase, width, gap int) ([]string, int) {
	chosen, widths, total := make([]string, len(phrases)), make([]int, len(phrases)), -gap
	choose := func(i int, form string) {
		total -= widths[i]
		if chosen[i], widths[i] = form, 0; form != "" {
			widths[i] = c.Width(form) + gap
		}
		total += widths[i]
	}
	for i, p := range phrases {
		choose(i, p.Full())
	}
	for i, p := range slices.Backward(phrases) {
		for _, form := range p.Forms {
			if total > width && form != "" {
				choose(i, form)
			}
		}
	}
	for i := len(phrases) - 1; i >= 0 && total > width; i-- {
		if forms := phrases[i].Forms; len(forms) > 0 && forms[len(forms)-1] == "" {
			choose(i, "")
		}
	}
	for i := len(phrases) - 1; i >= 0 && total > width; i-- {
		choose(i, c.cut(chosen[i], widths[i]-gap-(total-width)))
	}
	// Leaving one out can make room for the fuller form of another.
	for i, p := range phrases {
		for _, form := range p.Forms {
			if form == chosen[i] || chosen[i] == "" {
				break
			}
			if total-widths[i]+c.Width(form)+gap <= width {
				choose(i, form)
				break
			}
		}
	}
	return chosen, max(total, 0)
}

// Row writes phrases side by side within width cells, and returns the column
// after them.
func (c *Canvas) Row(x, y, width, gap int, phrases []chart.Phrase) int {
	forms, _ := c.Fit(phrases, width, gap)
	space := ""
	for i, form := range forms {
		if form != "" {
			x = c.Text(c.Text(x, y, chart.Plain, space), y, phrases[i].Role, form)
			space = strings.Repeat(" ", gap)
		}
	}
	return x
}

// Inlay writes phrases into a border, with a space on each side.
func (c *Canvas) Inlay(x, y, width int, phrases []chart.Phrase) {
	if end := c.Row(x+1, y, width-2, 2, phrases); end > x+1 {
		c.Text(x, y, chart.Plain, " ")
		c.Text(end, y, chart.Plain, " ")
	}
}
