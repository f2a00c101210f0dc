package lab

import (
	"thumbtack/ui/chart"
)

// Pane is one figure of a screen whose result has the type R.
type Pane[R Result] struct {
	Place
	Figure func(R, Request) chart.Figure
}

// Panes is all of a screen's panes. The first is the one to show where there is
// room for only one.
type Panes[R Result] []Pane[R]

// Places is their names and places.
func (panes Panes[R]) Places() []Place {
	places := make([]Place, len(panes))
	for i, pane := range panes {
		places[i] = pane.Place
	}
	return places
}

// Figure makes the figure of the pane with the given name, which must exist.
func (panes Panes[R]) Figure(name string, result R, request Request) chart.Figure {
	for _, pane := range panes {
		if pane.Name == name {
			return pane.Figure(result, request)
		}
	}
	panic("no pane is named " + name)
}

// Request is what is wanted of a figure.
type Request struct {
	Telling
	chart.Detail
	Compared bool        // it stands beside the same pane of other states
	X, Y     *chart.Axis // ranges to use in place of the figure's own, if any
}

// XAxis is a figure's own x axis, over the range asked for.
func (q Request) XAxis(own chart.Axis) chart.Axis { return withRange(own, q.X) }

// YAxis is a figure's own y axis, over the range asked for.
func (q Request) YAxis(own chart.Axis) chart.Axis { return withRange(own, q.Y) }

func withRange(own chart.Axis, given *chart.Axis) chart.Axis {
	if given != nil {
		own.Min, own.Max = given.Min, given.Max
		own.Log, own.Zoom = given.Log, given.Zoom
	}
	return own
}
