// Package term draws figures and text on a grid of terminal cells.
package term

import (
	"strings"

	"thumbtack/ui/chart"
	"thumbtack/ui/locale"
)

// Rect is a block of cells.
type Rect struct {
	X, Y, W, H int
}

// Canvas is a grid of cells. Drawing outside it does nothing, so no line can
// overflow.
type Canvas struct {
	W, H  int
	style chart.Style
	theme *Theme
	cells []cell
}

type cell struct {
	glyph rune // 0 for the right half of a wide character
	look
	use use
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

// NewCanvas is a blank canvas.
func NewCanvas(w, h int, style chart.Style, theme *Theme) *Canvas {
	c := &Canvas{W: w, H: h, style: style, theme: theme, cells: make([]cell, w*h)}
	for i := range c.cells {
		c.cells[i].glyph = ' '
	}
	return c
}

func (c *Canvas) has(x, y int) bool { return x >= 0 && x < c.W && y >= 0 && y < c.H }

func (c *Canvas) at(x, y int) cell {
	if !c.has(x, y) {
		return cell{use: reserved}
	}
	return c.cells[y*c.W+x]
}

func (c *Canvas) set(x, y int, glyph rune, role chart.Role, u use) {
	if !c.has(x, y) {
		return
	}
	if c.style == chart.StyleASCII {
		glyph = locale.ASCIIGlyph(glyph)
	}
	i := y*c.W + x
	if c.cells[i].glyph == 0 { // never leave half of a wide character
		c.cells[i-1].glyph = ' '
	}
	if x+1 < c.W && c.cells[i+1].glyph == 0 {
		c.cells[i+1].glyph = ' '
	}
	c.cells[i] = cell{glyph, look{role, c.cells[i].paper}, u}
}

// tint colours a cell's background, which whatever is drawn there later keeps.
func (c *Canvas) tint(x, y int, role chart.Role) {
	if c.has(x, y) {
		c.cells[y*c.W+x].paper = role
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
	var b strings.Builder
	b.Grow(3 * len(c.cells))
	for y := range c.H {
		if y > 0 {
			b.WriteByte('\n')
		}
		row := c.cells[y*c.W:][:c.W]
		for len(row) > 0 && row[len(row)-1].glyph == ' ' && row[len(row)-1].ink != chart.Chosen {
			row = row[:len(row)-1]
		}
		var now look
		for _, cell := range row {
			// A blank shows no ink, so it need not break a run.
			blank := cell.glyph == ' ' && cell.paper == now.paper && now.ink != chart.Chosen && cell.ink != chart.Chosen
			if cell.look != now && !blank && cell.glyph != 0 {
				c.theme.change(&b, now, cell.look)
				now = cell.look
			}
			if cell.glyph != 0 {
				b.WriteRune(cell.glyph)
			}
		}
		c.theme.change(&b, now, look{})
	}
	return b.String()
}
