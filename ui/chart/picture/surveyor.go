package picture

import (
	"image"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"

	"thumbtack/ui/chart"
)

// surveyor is a canvas that notes the cells under what is drawn on it, for a picture that has no pixels to look at.
// It knows only lines and circles, without transforms, which is all that marks are made of.
type surveyor struct {
	vg.Canvas
	picture *Picture
	use     Use // of the current colour
}

func (s *surveyor) SetColor(c color.Color) {
	s.Canvas.SetColor(c)
	s.use = Inked
	if c == chart.Shade.Color(s.picture.terminal.Dark) {
		s.use = Shaded
	}
}

func (s *surveyor) Stroke(path vg.Path) {
	s.Canvas.Stroke(path)
	s.trace(s.edges(path))
}

func (s *surveyor) Fill(path vg.Path) {
	s.Canvas.Fill(path)
	edges := s.edges(path)
	if s.use == Inked { // a band counts only where it covers a cell's middle
		s.trace(edges)
	}
	for row := range s.picture.Cells.Dy() {
		crossings := crossingsAt(edges, float64(row)+0.5)
		for i := 0; i+1 < len(crossings); i += 2 {
			for column := math.Round(crossings[i]); column < math.Round(crossings[i+1]); column++ {
				s.note(image.Pt(int(column), row))
			}
		}
	}
}

// edge is a straight line, measured in cells from the top left.
type edge struct{ from, to chart.Point }

// edges is the lines of a path. A circle here is a small marker, so its two diameters stand in for it.
func (s *surveyor) edges(path vg.Path) []edge {
	cell, rows := s.picture.terminal.Cell, float64(s.picture.Cells.Dy())
	inCells := func(x, y vg.Length) chart.Point {
		return chart.Point{X: float64(x) / float64(cell.X), Y: rows - float64(y)/float64(cell.Y)}
	}
	var edges []edge
	var start, pen chart.Point
	for _, part := range path {
		x, y, radius := part.Pos.X, part.Pos.Y, part.Radius
		switch part.Type {
		case vg.MoveComp:
			start, pen = inCells(x, y), inCells(x, y)
		case vg.LineComp:
			edges, pen = append(edges, edge{pen, inCells(x, y)}), inCells(x, y)
		case vg.CloseComp:
			edges = append(edges, edge{pen, start})
		case vg.ArcComp:
			across := edge{inCells(x-radius, y), inCells(x+radius, y)}
			down := edge{inCells(x, y-radius), inCells(x, y+radius)}
			edges = append(edges, across, down)
		}
	}
	return edges
}

// crossingsAt is where edges cross a level, from the left.
func crossingsAt(edges []edge, y float64) []float64 {
	var crossings []float64
	for _, e := range edges {
		if (e.from.Y < y) != (e.to.Y < y) {
			crossings = append(crossings, e.from.X+(e.to.X-e.from.X)*(y-e.from.Y)/(e.to.Y-e.from.Y))
		}
	}
	slices.Sort(crossings)
	return crossings
}

func (s *surveyor) trace(edges []edge) {
	const stepsInACell = 3
	for _, e := range edges {
		across, down := e.to.X-e.from.X, e.to.Y-e.from.Y
		steps := math.Floor(stepsInACell*max(math.Abs(across), math.Abs(down))) + 1
		for i := 0.0; i <= steps; i++ {
			s.note(image.Pt(int(e.from.X+across*i/steps), int(e.from.Y+down*i/steps)))
		}
	}
}

func (s *surveyor) note(cell image.Point) {
	size := s.picture.Cells.Size()
	if cell.In(image.Rectangle{Max: size}) {
		use := &s.picture.uses[cell.Y*size.X+cell.X]
		*use = max(*use, s.use)
	}
}
