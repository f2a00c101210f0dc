package page

import (
	"slices"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/term"
	"thumbtack/ui/lab"
)

// leastCompared is the least pane that can stand beside others.
var leastCompared = Size{26, 7}

// arrangeComparison has one pane of each state, with the live one first, above the legend that they share.
func (s Screen) arrangeComparison(l *layout, area term.Rect) {
	const mostInARow = 3
	columns, rows := 1+s.Panes.Pins, 1
	switch {
	case columns > mostInARow:
		columns, rows = 2, 2
	case l.size.isUpright():
		columns, rows = rows, columns
	}
	width, height := area.W/columns, (area.H-1)/rows // all alike, so that their axes are too
	if !(Size{width, height}).Holds(leastCompared) {
		l.sentence(&area, chart.Bound, l.T("No room for the pinned states. Enlarge the window."), 1, 2)
		s.arrangePanes(l, area)
		return
	}
	place := s.Panes.Shown(l.size)[0]
	legend := term.Rect{X: area.X, Y: area.Y + rows*height, W: area.W, H: 1}
	l.add(Pane, slices.Index(s.Panes.About.Panes, place), area, func(c *term.Canvas) {
		pane := term.Rect{W: width, H: height}
		compared := s.Compare(place.Name, c.Detail(pane))
		for i, f := range compared.Figures {
			pane.X, pane.Y = area.X+i%columns*width, area.Y+i/columns*height
			border := chart.Frame
			if i == 0 && s.Chosen != nil {
				border, f.Title = chart.Strong, chart.Strong.Say("▸ "+f.Title.Full())
			}
			c.Pane(pane, f, border)
		}
		c.Legend(legend, compared.Figures[0].Y, compared.Legend)
	})
}

// Plots fills a canvas with a report's one pane, for each state if there are several.
func Plots(c *term.Canvas, r lab.Report) {
	panes := Panes{About: r.About, Alone: r.OnlyPane(), Pins: len(r.Versus)}
	s := Screen{Panes: panes, Figure: r.Figure, Compare: r.Compare}
	l := &layout{Ruler: c.Ruler, Lang: r.Lang, size: Size{c.W, c.H}}
	s.arrangePlots(l, term.Rect{W: c.W, H: c.H})
	for _, region := range l.regions {
		region.draw(c)
	}
}
