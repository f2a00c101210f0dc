package term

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

// Has reports whether a cell is in r.
func (r Rect) Has(x, y int) bool { return x >= r.X && x < r.X+r.W && y >= r.Y && y < r.Y+r.H }
