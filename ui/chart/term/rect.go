package term

import "thumbtack/ui/chart"

// Rect is a block of cells.
type Rect struct {
	X, Y, W, H int
}

// TakeTop cuts rows off the top of r, and returns them.
func (r *Rect) TakeTop(rows int) Rect {
	taken := Rect{X: r.X, Y: r.Y, W: r.W, H: rows}
	r.Y += rows
	r.H -= rows
	return taken
}

// TakeBottom cuts rows off the bottom of r, and returns them.
func (r *Rect) TakeBottom(rows int) Rect {
	r.H -= rows
	return Rect{X: r.X, Y: r.Y + r.H, W: r.W, H: rows}
}

// spot is one cell, by its column and its row from the top.
type spot struct {
	x, y int
}

// What a pane has room for.
const (
	besideBars  = 7 // columns that the border and the y axis take
	fewestBars  = 10
	mostBars    = 60
	mostEntries = 60

	wideColumns  = 64 // a pane with fewer is Narrow
	middlingRows = 11 // a pane with fewer is Low
	tallRows     = 16
)

// Detail is how much of a figure a pane in r can show.
func (c *Canvas) Detail(r Rect) chart.Detail {
	height := chart.Middling
	switch {
	case r.H < middlingRows:
		height = chart.Low
	case r.H >= tallRows:
		height = chart.Tall
	}
	return chart.Detail{
		Steps:   r.W,
		Bars:    min(max(r.W-besideBars, fewestBars), mostBars),
		Entries: min(r.H, mostEntries),
		Narrow:  r.W < wideColumns,
		Coarse:  c.studio == nil,
		Height:  height,
	}
}

// Has reports whether a cell is in r.
func (r Rect) Has(x, y int) bool { return x >= r.X && x < r.X+r.W && y >= r.Y && y < r.Y+r.H }
