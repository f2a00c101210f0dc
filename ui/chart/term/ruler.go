package term

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"thumbtack/ui/chart"
)

// Ruler measures and arranges text in cells, as its style spells it.
type Ruler struct {
	Style chart.Style
}

// wide is the cells that a character such as 압 takes.
const wide = 2

func runeWidth(r rune) int {
	if printableASCII := ' ' <= r && r <= '~'; printableASCII {
		return 1
	}
	return ansi.StringWidth(string(r))
}

// Width is the number of cells that s takes.
func (r Ruler) Width(s string) int {
	width := 0
	for _, char := range r.Style.Spell(s) {
		width += runeWidth(char)
	}
	return width
}

// Wrap breaks s into lines of at most width cells, at spaces where it can.
func (r Ruler) Wrap(s string, width int) []string {
	var (
		lines []string
		line  string
		used  int // the width of line
	)
	for _, word := range words(r.Style.Spell(s), width) {
		size := r.Width(word)
		if used > 0 && used+1+size <= width {
			line += " " + word
			used += 1 + size
			continue
		}
		if used > 0 {
			lines = append(lines, line)
		}
		// The word starts a line, and fills several if it is too long for one.
		pieces := strings.Split(ansi.Hardwrap(word, max(width, wide), false), "\n")
		last := len(pieces) - 1
		lines = append(lines, pieces[:last]...)
		line = pieces[last]
		used = r.Width(line)
	}
	return append(lines, line)
}

// words splits s at spaces, but keeps a short equation such as "θ = 0.6" whole.
func words(s string, width int) []string {
	var all []string
	for word := range strings.SplitSeq(s, " ") {
		n := len(all)
		endsEquation := n >= 2 && all[n-1] == "="
		if endsEquation && len(all[n-2])+len(word) < width/2 {
			word = all[n-2] + " = " + word
			all = all[:n-2]
		}
		all = append(all, word)
	}
	return all
}

// Hang wraps s after a lead, with the later lines starting under the first.
func (r Ruler) Hang(lead, s string, width int) []string {
	indent := r.Width(lead)
	lines := r.Wrap(s, width-indent)
	lines[0] = lead + lines[0]
	for i := 1; i < len(lines); i++ {
		lines[i] = strings.Repeat(" ", indent) + lines[i]
	}
	return lines
}

// cut shortens s to width by whole words, so that no number loses digits.
func (r Ruler) cut(s string, width int) string {
	if r.Width(s) <= width {
		return s
	}
	for strings.Contains(s, " ") {
		s = s[:strings.LastIndexByte(s, ' ')]
		if r.Width(s+"…") <= width {
			return s + "…"
		}
	}
	return ""
}
