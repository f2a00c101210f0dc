package chart

import "thumbtack/ui/locale"

// Style is how curves are drawn on the terminal.
type Style string

// The plot styles.
const (
	StyleAuto   Style = "auto"   // pixels where the terminal can show them, and else blocks
	StylePixels Style = "pixels" // the same, but asked for
	StyleBlocks Style = "blocks" // filled hills and thick curves; series against N are as in lines
	StyleLines  Style = "lines"  // box-drawing characters, by asciigraph
	StyleDots   Style = "dots"   // braille, 2×4 dots a cell
	StyleASCII  Style = "ascii"  // as lines, with nothing outside ASCII
)

// Styles lists them all.
var Styles = []Style{StyleAuto, StylePixels, StyleBlocks, StyleLines, StyleDots, StyleASCII}

// On is the style that a terminal draws, given whether it can show pictures.
func (style Style) On(pictures bool) Style {
	switch {
	case style != StyleAuto && style != StylePixels:
		return style
	case pictures:
		return StylePixels
	}
	return StyleBlocks
}

// Spell is text as the style writes it.
func (style Style) Spell(s string) string {
	if style == StyleASCII {
		return locale.ASCII(s)
	}
	return s
}
