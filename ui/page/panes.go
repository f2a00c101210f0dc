package page

import (
	"math"
	"slices"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/term"
	"thumbtack/ui/lab"
)

// The least sizes for several panes at once, and for each further class of room.
var (
	classroom = Size{80, 24}
	medium    = Size{140, 42}
	large     = Size{180, 50}
)

// Panes is what decides which of a screen's panes are shown.
type Panes struct {
	About        lab.About
	Alone        string // the pane that the user asked for, if any
	BesideLesson bool   // a lesson's text takes some of the width
	Pins         int    // the states that stand beside the live one, in one pane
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
	case !window.Holds(classroom), p.Pins > 0:
		alone = p.About.Panes[0].Name
	}
	return p.About.Shown(room, alone)
}

// rowsForPaneNames is the least height of a window that has a row for them.
const rowsForPaneNames = 16

// arrangePaneNames lists every pane, with those that are showing marked, and then the next idea.
func (s Screen) arrangePaneNames(l *layout, r term.Rect) {
	const gap = 2
	r = inset(r, 1)
	shown := s.Panes.Shown(l.size)
	var names []chart.Phrase
	for _, place := range s.Panes.About.Panes {
		name := chart.Faint.Say(l.T(place.Title), "")
		switch {
		case place.Name == s.Panes.Alone:
			name = chart.Chosen.Say(name.Full())
		case slices.Contains(shown, place):
			name = chart.Strong.Say(name.Full())
		}
		names = append(names, name)
	}
	lead := l.T("z panes:") + " "
	if _, width := l.Fit(names, math.MaxInt32, gap); l.Width(lead)+width > r.W {
		lead = "z: "
	}
	x := l.text(r.X, r.Y, chart.Faint, lead)
	x = l.row(PaneName, term.Rect{X: x, Y: r.Y, W: r.X + r.W - x}, gap, names)
	if s.Next != 0 {
		inFull, brief := l.T("> bring in %s", s.Next.Title()), l.T("> bring in %s", s.Next.Brief())
		next := []chart.Phrase{chart.Guess.Say(inFull, brief, "> "+l.T(s.Next.Brief()), "")}
		_, width := l.Fit(next, r.X+r.W-x-gap, 0)
		l.row(NextIdea, term.Rect{X: r.X + r.W - width, Y: r.Y, W: width}, 0, next)
	}
}

func (s Screen) arrangePanes(l *layout, area term.Rect) {
	if area.H < term.LeastPaneRows {
		l.paragraph(inset(area, 1), chart.Bound, l.T("No room for the plot. Enlarge the window."))
		return
	}
	about, places := s.Panes.About, s.Panes.Shown(l.size)
	for i, part := range about.Arrange(places) {
		if l.size.isUpright() { // the columns become rows
			part = lab.Part{Left: part.Top, Top: part.Left, Right: part.Bottom, Bottom: part.Right}
		}
		r, name := cellsOf(part, area), places[i].Name
		l.add(Pane, slices.Index(about.Panes, places[i]), r, func(c *term.Canvas) {
			c.Pane(r, s.Figure(name, c.Detail(r)), chart.Frame)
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
