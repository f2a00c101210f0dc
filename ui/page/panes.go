package page

import (
	"slices"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/term"
	"thumbtack/ui/lab"
)

// The least sizes for several panes at once, and for each further class of room.
var (
	classroom = Size{80, 24}
	medium    = Size{100, 30}
	large     = Size{140, 42}
)

// Panes is what decides which of a screen's panes are shown.
type Panes struct {
	About        lab.About
	Alone        string // the pane that the user asked for, if any
	BesideLesson bool   // a lesson's text takes some of the width
	Focus        string // the pane that the lesson is about, if any
	OnlyFocus    bool   // the others could give an answer away
}

// Shown is the panes that a window has room for.
func (p Panes) Shown(window Size) []lab.Place {
	if p.BesideLesson {
		window.W -= lessonWidth(window.W)
	}
	room := lab.Small
	switch {
	case window.Holds(large):
		room = lab.Large
	case window.Holds(medium):
		room = lab.Medium
	}
	alone := ""
	switch {
	case p.Alone != "":
		alone = p.Alone
	case p.Focus != "" && (p.OnlyFocus || room == lab.Small):
		alone = p.Focus
	case !window.Holds(classroom):
		alone = p.About.Panes[0].Name
	}
	return p.About.Shown(room, alone)
}

func (s Screen) arrangePanes(l *layout, area term.Rect) {
	about, places := s.Panes.About, s.Panes.Shown(l.size)
	for i, part := range about.Arrange(places) {
		r, name := cellsOf(part, area), places[i].Name
		if r.H < 3 {
			continue
		}
		border := chart.Frame
		if len(places) > 1 && name == s.Panes.Focus {
			border = chart.Strong
		}
		l.add(Pane, slices.Index(about.Panes, places[i]), r, func(c *term.Canvas) {
			c.Pane(r, s.Figure(name, term.Detail(r)), border)
		})
	}
}

// cellsOf is a part of the area in whole cells. Half a cell rounds down.
func cellsOf(part lab.Part, area term.Rect) term.Rect {
	cells := func(share float64, of int) int { return int(float64(of)*share + 0.499) }
	left, right := cells(part.Left, area.W), cells(part.Right, area.W)
	top, bottom := cells(part.Top, area.H), cells(part.Bottom, area.H)
	return term.Rect{X: area.X + left, Y: area.Y + top, W: right - left, H: bottom - top}
}
