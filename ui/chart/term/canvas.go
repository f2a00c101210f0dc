// Package term draws figures and text on a grid of terminal cells.
package term

import (
	"slices"
	"strings"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/picture"
	"thumbtack/ui/locale"
)

// Canvas is a grid of cells. Drawing outside it does nothing, so no line can
// overflow.
type Canvas struct {
	Ruler
	W, H  int
	theme *Theme
	cells []cell
	plots []Plot

	studio *picture.Studio // nil unless the style is pixels
}

type cell struct {
	glyph   rune
	accents [2]rune // combining marks on it, as in θ̂ or in Thai; 0 for none
	look
	use       use
	rightHalf bool // the wide character to its left covers it
}

// use says what a cell of a plot holds, and so what may cover it.
type use uint8

const (
	free     use = iota
	backdrop     // a band or a rule
	cloud        // one of very many points
	inked        // a curve or a bar
	reserved     // a marker or text
)

// blank reports whether the cell shows no ink. A Chosen space does, being reversed.
func (c cell) blank() bool { return c.glyph == ' ' && !c.rightHalf && c.ink != chart.Chosen }

func (c *cell) addAccent(mark rune) {
	if i := slices.Index(c.accents[:], 0); i >= 0 {
		c.accents[i] = mark
	}
}

// NewCanvas is a blank canvas, on which plots are drawn in cells.
func NewCanvas(w, h int, style chart.Style, theme *Theme) *Canvas {
	c := &Canvas{Ruler: Ruler{style.On(false)}, W: w, H: h, theme: theme, cells: make([]cell, w*h)}
	for i := range c.cells {
		c.cells[i].glyph = ' '
	}
	return c
}

func (c *Canvas) has(x, y int) bool { return x >= 0 && x < c.W && y >= 0 && y < c.H }

// at is the cell at (x, y). Everything outside the canvas counts as reserved.
func (c *Canvas) at(x, y int) cell {
	if !c.has(x, y) {
		return cell{use: reserved}
	}
	return c.cells[y*c.W+x]
}

// set draws one of our own glyphs, in ASCII if that is the style.
func (c *Canvas) set(x, y int, glyph rune, role chart.Role, u use) {
	if c.Style == chart.StyleASCII {
		glyph = locale.ASCIIGlyph(glyph)
	}
	c.store(x, y, glyph, role, u)
}

func (c *Canvas) store(x, y int, glyph rune, role chart.Role, u use) {
	if !c.has(x, y) {
		return
	}
	i := y*c.W + x
	// Covering either half of a wide character blanks the other half.
	if c.cells[i].rightHalf {
		c.cells[i-1].glyph = ' '
	}
	if x+1 < c.W {
		c.cells[i+1].rightHalf = false
	}
	c.cells[i] = cell{glyph: glyph, look: look{role, c.cells[i].backing}, use: u}
}

// setWide writes a character that takes two cells, if both are on the canvas.
func (c *Canvas) setWide(x, y int, glyph rune, role chart.Role) {
	if !c.has(x, y) || !c.has(x+1, y) {
		return
	}
	c.store(x+1, y, ' ', role, reserved)
	c.store(x, y, glyph, role, reserved)
	c.cells[y*c.W+x+1].rightHalf = true
}

// back sets a cell's background, which whatever is drawn there later keeps.
func (c *Canvas) back(x, y int, b backing) {
	if c.has(x, y) {
		c.cells[y*c.W+x].backing = b
	}
}

// Box draws a rounded border just inside r.
func (c *Canvas) Box(r Rect, role chart.Role) {
	right, bottom := r.X+r.W-1, r.Y+r.H-1
	for x := r.X + 1; x < right; x++ {
		c.set(x, r.Y, '─', role, free)
		c.set(x, bottom, '─', role, free)
	}
	for y := r.Y + 1; y < bottom; y++ {
		c.set(r.X, y, '│', role, free)
		c.set(right, y, '│', role, free)
	}
	c.set(r.X, r.Y, '╭', role, free)
	c.set(right, r.Y, '╮', role, free)
	c.set(r.X, bottom, '╰', role, free)
	c.set(right, bottom, '╯', role, free)
}

// String is the rows, coloured by the theme, without trailing blanks.
func (c *Canvas) String() string {
	const bytesPerCell = 3 // a box-drawing character in UTF-8
	var b strings.Builder
	b.Grow(bytesPerCell * len(c.cells))
	for y := range c.H {
		if y > 0 {
			b.WriteByte('\n')
		}
		c.writeRow(&b, c.cells[y*c.W:(y+1)*c.W])
	}
	return b.String()
}

func (c *Canvas) writeRow(b *strings.Builder, row []cell) {
	for len(row) > 0 && row[len(row)-1].blank() {
		row = row[:len(row)-1]
	}
	var now look
	for _, cell := range row {
		if cell.rightHalf {
			continue
		}
		// A blank looks the same in any ink that is not reversed.
		looksSame := cell.look == now || cell.blank() && cell.backing == now.backing && now.ink != chart.Chosen
		if !looksSame {
			c.theme.change(b, now, cell.look)
			now = cell.look
		}
		b.WriteRune(cell.glyph)
		for _, accent := range cell.accents {
			if accent != 0 {
				b.WriteRune(accent)
			}
		}
	}
	c.theme.change(b, now, look{})
}
