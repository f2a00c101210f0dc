package chart

import "thumbtack/ui/locale"

// Style is how curves are drawn on the terminal.
type Style string

// The plot styles.
const (
	StyleAuto  Style = "auto"  // the screen's own choice
	StyleLines Style = "lines" // box-drawing characters, by asciigraph
	StyleDots  Style = "dots"  // braille, 2×4 dots a cell
	StyleASCII Style = "ascii" // as lines, with nothing outside ASCII
)

// Styles lists them all.
var Styles = []Style{StyleAuto, StyleLines, StyleDots, StyleASCII}

// Spell is text as the style writes it.
func (style Style) Spell(s string) string {
	if style == StyleASCII {
		return locale.ASCII(s)
	}
	return s
}
