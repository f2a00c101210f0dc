package line

import (
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
)

var panes = lab.Panes[*result]{{
	Place:  lab.Place{Name: "fit", Title: "fit", Share: 1},
	Figure: (*result).fitFigure,
}, {
	Place:  lab.Place{Name: "plane", Title: "plane", Right: true, Share: 1},
	Figure: (*result).planeFigure,
}}

func (r *result) Figure(pane string, q lab.Request) chart.Figure { return panes.Figure(pane, r, q) }
