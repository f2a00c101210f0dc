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

// Clamp is the nearest point on the plot.
func (p Point) Clamp() Point { return Point{min(max(p.X, 0), 1), min(max(p.Y, 0), 1)} }

// Beyond is the arrow that leads from the plot towards p, or 0 if p is on it.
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

// Exit is a place where a line leaves the plot.
type Exit struct {
	Point
	Arrow rune
}

// Clip cuts a line into the runs that are on the plot, and finds where it
// leaves by the top or the bottom. A line that is never on it has one exit.
func (f Figure) Clip(l Layer) (runs [][]Point, exits []Exit) {
	var run []Point
	flush := func() {
		if run != nil {
			runs, run = append(runs, run), nil
		}
	}
	last := Point{math.NaN(), math.NaN()}
	cross := func(to, outside Point) {
		y := outside.Clamp().Y
		edge := Point{last.X + (to.X-last.X)*(y-last.Y)/(to.Y-last.Y), y}
		run, exits = append(run, edge), append(exits, Exit{edge, outside.Beyond()})
	}
	var away []Exit
	for i, x := range l.X {
		p := f.Place(x, l.Y[i])
		if !p.Defined() || p.X < 0 || p.X > 1 {
			flush()
			last.X = math.NaN()
			continue
		}
		if last.Defined() && last.Beyond() != p.Beyond() {
			if last.Beyond() != 0 {
				cross(p, last)
			}
			if p.Beyond() != 0 {
				cross(p, p)
				flush()
			}
		}
		if last = p; p.Beyond() == 0 {
			run = append(run, p)
		} else {
			away = append(away, Exit{p.Clamp(), p.Beyond()})
		}
	}
	flush()
	if len(runs) == 0 && len(away) > 0 {
		exits = away[len(away)/2:][:1]
	}
	return runs, exits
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

// Edges is a band's lower and upper edges, held to the plot.
func (f Figure) Edges(l Layer) (lower, upper []Point) {
	for i, x := range l.X {
		if low, high := f.Place(x, l.Y[i]), f.Place(x, l.End[i]); low.Defined() && high.Defined() {
			lower, upper = append(lower, low.Clamp()), append(upper, high.Clamp())
		}
	}
	return lower, upper
}
