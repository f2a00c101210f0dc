package chart

import "math"

// Point is a place on the plot, from (0, 0) at the lower left to (1, 1).
type Point struct {
	X, Y float64
}

// Place is where (x, y) lies. The point can be outside the plot, or NaN.
func (f Figure) Place(x, y float64) Point { return Point{f.X.Position(x), f.Y.Position(y)} }

// Defined reports whether the point is anywhere at all.
func (p Point) Defined() bool { return !math.IsNaN(p.X + p.Y) }

// Outside reports whether the point is past an edge of the plot.
func (p Point) Outside() bool { return p.X < 0 || p.X > 1 || p.Y < 0 || p.Y > 1 }

// Clamp is the nearest point on the plot.
func (p Point) Clamp() Point { return Point{min(max(p.X, 0), 1), min(max(p.Y, 0), 1)} }

// Beyond is the arrow that leads from the plot towards a point that is Outside.
// For any other point it is 0.
func (p Point) Beyond() rune {
	switch {
	case p.X < 0:
		return '←'
	case p.X > 1:
		return '→'
	case p.Y < 0:
		return '↓'
	case p.Y > 1:
		return '↑'
	}
	return 0
}

// Interpolate is the height of a run at x, or of its nearest end. The run must
// not be empty.
func Interpolate(run []Point, x float64) float64 {
	low, high := 0, len(run)-1
	if x <= run[low].X {
		return run[low].Y
	}
	if x >= run[high].X {
		return run[high].Y
	}
	for high-low > 1 {
		if middle := (low + high) / 2; run[middle].X <= x {
			low = middle
		} else {
			high = middle
		}
	}
	a, b := run[low], run[high]
	return a.Y + (b.Y-a.Y)*(x-a.X)/(b.X-a.X)
}
