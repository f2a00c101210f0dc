package chart

// Exit is a place where a line leaves the plot.
type Exit struct {
	Point
	Arrow rune
}

// Clip cuts a line into the runs that are on the plot, and finds where it
// leaves by the top or the bottom. A line that is never on it has one exit.
func (f Figure) Clip(l Layer) (runs [][]Point, exits []Exit) {
	var (
		c       clipper
		last    Point
		joined  bool    // the line goes from last to the next point without a gap
		outside []Point // above or below the plot
	)
	for i, x := range l.X {
		p := f.Place(x, l.Y[i])
		if !p.Defined() || p.X < 0 || p.X > 1 {
			c.endRun()
			joined = false
			continue
		}
		if joined {
			c.segment(last, p)
		}
		if p.Outside() {
			outside = append(outside, p)
		} else {
			c.run = append(c.run, p)
		}
		last = p
		joined = true
	}
	c.endRun()
	if len(c.runs) == 0 && len(outside) > 0 {
		middle := outside[len(outside)/2]
		return nil, []Exit{{middle.Clamp(), middle.Beyond()}}
	}
	return c.runs, c.exits
}

// clipper collects the runs and exits of one line.
type clipper struct {
	run   []Point // not yet ended
	runs  [][]Point
	exits []Exit
}

func (c *clipper) endRun() {
	if len(c.run) > 0 {
		c.runs = append(c.runs, c.run)
		c.run = nil
	}
}

// segment records where the line between two points enters or leaves the plot.
func (c *clipper) segment(from, to Point) {
	if sameSide := from.Beyond() == to.Beyond(); sameSide {
		return
	}
	if from.Outside() {
		c.cross(from, to, from)
	}
	if to.Outside() {
		c.cross(from, to, to)
		c.endRun()
	}
}

// cross records where a segment meets the edge that its outer end lies beyond.
func (c *clipper) cross(from, to, outer Point) {
	y := outer.Clamp().Y
	x := from.X + (to.X-from.X)*(y-from.Y)/(to.Y-from.Y)
	c.run = append(c.run, Point{x, y})
	c.exits = append(c.exits, Exit{Point{x, y}, outer.Beyond()})
}

// Edges is a band's lower and upper edges, held to the plot.
func (f Figure) Edges(l Layer) (lower, upper []Point) {
	for i, x := range l.X {
		low, high := f.Place(x, l.Y[i]), f.Place(x, l.End[i])
		if low.Defined() && high.Defined() {
			lower = append(lower, low.Clamp())
			upper = append(upper, high.Clamp())
		}
	}
	return lower, upper
}
