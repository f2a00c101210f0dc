package vector

import (
	"errors"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"thumbtack/ui/chart"
)

// DetailIn is how much of a figure a pane of some size can show.
func DetailIn(room vg.Point, size vg.Length) chart.Detail {
	const narrowWidth, tallHeight, entryHeight = 20, 15, 1.1 // in sizes of the text
	detail := Detail
	detail.Narrow = room.X < narrowWidth*size
	detail.Entries = min(detail.Entries, int(room.Y/(entryHeight*size)))
	if room.Y < tallHeight*size {
		detail.Height = chart.Middling
	}
	return detail
}

// ErrNoRoom is a canvas that is too small for what it should show.
var ErrNoRoom = errors.New("no room")

// grid is panes whose plots are all of one size.
type grid struct {
	panes          []pane
	columns, rows  int
	shareX, shareY bool // that axis is labelled only at the grid's edge

	plot         vg.Point  // the size of each
	step         vg.Point  // from one plot to the next
	left, header vg.Length // the room left of a labelled y axis, and above each plot
}

// Grid draws whole figures in c, row by row, with text of the given size. It
// draws nothing, and gives ErrNoRoom, if that would leave the plots too small to read.
func (t Typesetter) Grid(c draw.Canvas, size vg.Length, columns int, figures ...chart.Figure) error {
	const leastWidth, leastHeight = 6, 3.5 // of a plot, in sizes of the text
	g := grid{columns: columns, rows: len(figures) / columns}
	for _, f := range figures {
		g.panes = append(g.panes, pane{figure: f, size: size, text: t})
	}
	g.shareX = allAlike(figures, func(f chart.Figure) chart.Axis { return f.X })
	g.shareY = allAlike(figures, func(f chart.Figure) chart.Axis { return f.Y })
	g.measure(c, size)
	if g.plot.X < leastWidth*size || g.plot.Y < leastHeight*size {
		return ErrNoRoom
	}
	for i := range g.panes {
		g.draw(c, i)
	}
	return nil
}

func allAlike(figures []chart.Figure, axis func(chart.Figure) chart.Axis) bool {
	first := axis(figures[0])
	return !slices.ContainsFunc(figures, func(f chart.Figure) bool {
		a := axis(f)
		return !a.SameRange(first) || a.Label != first.Label || !slices.Equal(a.Names, first.Names)
	})
}

func (g *grid) measure(c draw.Canvas, size vg.Length) {
	columns, rows := vg.Length(g.columns), vg.Length(g.rows)
	right, bottom := 1.3*size, underXLabel*size // the last tick's label sticks out at the right
	rough := vg.Point{X: max(c.Size().X/columns-5*size, size), Y: max(c.Size().Y/rows-4*size, size)}
	for _, p := range g.panes {
		g.left = max(g.left, p.leftMargin(rough))
	}
	gap := vg.Point{X: right + g.left, Y: bottom + size/2}
	if g.shareY {
		gap.X = right + tickLabels*size
	}
	if g.shareX {
		gap.Y = tickLabels * size
	}
	g.plot.X = (c.Size().X - g.left - right - (columns-1)*gap.X) / columns
	g.step.X = g.plot.X + gap.X
	for i, p := range g.panes {
		g.header = max(g.header, Height(g.headerRoom(c, i), p.header))
	}
	g.plot.Y = (c.Size().Y-bottom-(rows-1)*gap.Y)/rows - g.header
	g.step.Y = g.header + g.plot.Y + gap.Y
}

// plotOf is the part of c that is inside the axes of a pane.
func (g *grid) plotOf(c draw.Canvas, i int) draw.Canvas {
	left := c.Min.X + g.left + vg.Length(i%g.columns)*g.step.X
	top := c.Max.Y - g.header - vg.Length(i/g.columns)*g.step.Y
	c.Rectangle = box(vg.Point{X: left, Y: top - g.plot.Y}, g.plot)
	return c
}

// headerRoom is above a pane's plot. A pane by itself has the whole width.
func (g *grid) headerRoom(c draw.Canvas, i int) draw.Canvas {
	if len(g.panes) == 1 {
		return c
	}
	room := g.plotOf(c, i)
	room.Max = room.Max.Add(vg.Point{X: g.panes[i].size, Y: g.header})
	return room
}

func (g *grid) draw(c draw.Canvas, i int) {
	p, plot := g.panes[i], g.plotOf(c, i)
	p.header(new(g.headerRoom(c, i)))
	p.figure = p.figure.Shaped(float64(g.plot.X / g.plot.Y))
	inFirstColumn, inLastRow := i%g.columns == 0, i/g.columns == g.rows-1
	p.xAxis(plot, !g.shareX || inLastRow)
	p.yAxis(plot, !g.shareY || inFirstColumn, g.left)
	p.plot(plot)
}
