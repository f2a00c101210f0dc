package term

import "thumbtack/ui/chart"

// What a pane has room for.
const (
	besideBars  = 7 // columns that the border and the y axis take
	fewestBars  = 10
	mostBars    = 60
	mostEntries = 60

	wideColumns  = 64 // a pane with fewer is Narrow
	middlingRows = 11 // a pane with fewer is Low
	tallRows     = 16
)

// Detail is how much of a figure a pane in r can show.
func (c *Canvas) Detail(r Rect) chart.Detail {
	height := chart.Middling
	switch {
	case r.H < middlingRows:
		height = chart.Low
	case r.H >= tallRows:
		height = chart.Tall
	}
	return chart.Detail{
		Steps:   r.W,
		Bars:    min(max(r.W-besideBars, fewestBars), mostBars),
		Entries: min(r.H, mostEntries),
		Narrow:  r.W < wideColumns,
		Coarse:  c.studio == nil,
		Height:  height,
	}
}
