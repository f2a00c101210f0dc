package export

import (
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/vector"
	"thumbtack/ui/lab"
)

// The least room inside a page's margins for the panes of a small window, and of a medium one.
var (
	smallRoom  = vg.Point{X: 140, Y: 105}.Scale(vg.Millimeter)
	mediumRoom = vg.Point{X: 200, Y: 140}.Scale(vg.Millimeter)
)

// places is the panes that a page has room for.
func (s slide) places(c draw.Canvas) []lab.Place {
	about, pane := s.report.About, s.report.Pane
	holds := func(room vg.Point) bool { return c.Size().X >= room.X && c.Size().Y >= room.Y }
	switch {
	case holds(mediumRoom):
		return about.Shown(lab.Medium, pane)
	case holds(smallRoom):
		return about.Shown(lab.Small, pane)
	}
	return about.Shown(lab.Small, s.report.OnlyPane())
}

// plots fills c with the panes or the comparison.
func (s slide) plots(c draw.Canvas, places []lab.Place) error {
	if s.report.Versus != nil {
		return s.comparison(c)
	}
	size := s.size(paneSize)
	if len(places) == 1 {
		size = s.size(onlyPaneSize)
	}
	gap := s.scale * margin / 2
	width, height := c.Size().X+gap, c.Size().Y // every pane gives up a gap on its right
	for i, share := range s.report.About.Arrange(places) {
		part := c
		part.Min = vg.Point{X: c.Min.X + width*vg.Length(share.Left), Y: c.Max.Y - height*vg.Length(share.Bottom)}
		part.Max = vg.Point{X: c.Min.X + width*vg.Length(share.Right) - gap, Y: c.Max.Y - height*vg.Length(share.Top)}
		f := s.trimmed(s.report.Figure(places[i].Name, vector.DetailIn(part.Size(), size)))
		if s.bare && len(places) == 1 {
			f.Title = chart.Phrase{}
		}
		err := s.text.Grid(part, size, 1, f)
		if err != nil {
			return err
		}
	}
	return nil
}

// trimmed is a figure without its readouts, if the slide is bare.
func (s slide) trimmed(f chart.Figure) chart.Figure {
	if s.bare {
		f.Formula, f.Captions, f.X.Zoom = chart.Phrase{}, nil, ""
	}
	return f
}

func (s slide) comparison(c draw.Canvas) error {
	size := s.size(comparedSize)
	columns, cell := bestGrid(c.Size(), len(s.report.Sides()))
	compared := s.report.Compare(s.report.OnlyPane(), vector.DetailIn(cell, size))
	for i, f := range compared.Figures {
		compared.Figures[i] = s.trimmed(f)
	}
	legend := draw.Crop(c, 3.5*size, 0, 0, 0) // about where the plots start
	s.text.Legend(&legend, size, compared.Legend)
	c.Max.Y = legend.Max.Y - size/3
	return s.text.Grid(c, size, columns, compared.Figures...)
}

// bestGrid is the grid with no empty cell that gives each plot the most room, at a pleasing shape.
func bestGrid(room vg.Point, plots int) (columns int, cell vg.Point) {
	const aspect = 1.25
	usable := func(cell vg.Point) vg.Length { return min(cell.X/aspect, cell.Y) }
	for across := 1; across <= plots; across++ {
		tried := vg.Point{X: room.X / vg.Length(across), Y: room.Y / vg.Length(plots/across)}
		if plots%across == 0 && usable(tried) >= usable(cell) {
			columns, cell = across, tried
		}
	}
	return columns, cell
}
