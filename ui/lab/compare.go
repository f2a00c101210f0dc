package lab

import (
	"cmp"
	"slices"
	"strings"

	"thumbtack/ui/chart"
)

// Comparison is one pane of several states, on the same axes.
type Comparison struct {
	Figures []chart.Figure // the live state's first
	Legend  []chart.Layer  // the entries that all have, which their own legends leave out
}

// Sides is the report itself, and then those on the pinned states.
func (r Report) Sides() []Report { return slices.Concat([]Report{r}, r.Versus) }

// OnlyPane is the pane shown when there is room for one, and the one that each compared state shows.
func (r Report) OnlyPane() string { return cmp.Or(r.Pane, r.About.Panes[0].Name) }

// Compare makes a pane's figure for each side.
func (r Report) Compare(pane string, detail chart.Detail) Comparison {
	sides := r.Sides()
	figures := onSameAxes(sides, pane, Request{Telling: r.Telling, Detail: detail, Compared: true})
	legend, captions := chart.ShareLegend(figures), 0
	for i, side := range sides {
		f := &figures[i]
		f.Title, f.Draggable = chart.Strong.Say(side.Title), f.Draggable && i == 0
		if f.Y.Label == figures[0].Y.Label {
			f.Explained = append(f.Explained, f.Y.Label)
		}
		if detail.Height == chart.Tall {
			f.Captions = slices.Insert(f.Captions, 0, side.estimates())
		}
		captions = max(captions, len(f.Captions))
	}
	for i := range figures {
		for len(figures[i].Captions) < captions { // so that the plots are level
			figures[i].Captions = append(figures[i].Captions, nil)
		}
	}
	return Comparison{figures, legend}
}

// onSameAxes gives each figure the axes that have room for all that measure the same.
func onSameAxes(sides []Report, pane string, request Request) []chart.Figure {
	figures, requests := make([]chart.Figure, len(sides)), slices.Repeat([]Request{request}, len(sides))
	for i, side := range sides {
		figures[i] = side.result.Figure(pane, request)
	}
	// The x axes come first, since a histogram's heights depend on them.
	for i, x := range widened(figures, func(f chart.Figure) chart.Axis { return f.X }) {
		requests[i].X = &x
		if !figures[i].X.SameRange(x) {
			figures[i] = sides[i].result.Figure(pane, requests[i])
		}
	}
	for i, y := range widened(figures, func(f chart.Figure) chart.Axis { return f.Y }) {
		requests[i].Y = &y
		if !figures[i].Y.SameRange(y) {
			figures[i] = sides[i].result.Figure(pane, requests[i])
		}
	}
	return figures
}

// widened is one axis of each figure, with room for those of the others that measure the same.
func widened(figures []chart.Figure, of func(chart.Figure) chart.Axis) []chart.Axis {
	var axes []chart.Axis
	for _, f := range figures {
		axis := of(f)
		for _, other := range figures {
			if of(f).Measures(of(other)) {
				axis = axis.With(of(other))
			}
		}
		axes = append(axes, axis)
	}
	return axes
}

// estimates is the main numbers, for a narrow pane: a phrase may lose its glyph, or be left out.
func (r Report) estimates() []chart.Phrase {
	var row []chart.Phrase
	for _, p := range r.Brief {
		forms := slices.DeleteFunc(slices.Clone(p.Forms), func(form string) bool { return form == "" })
		bare := strings.TrimPrefix(forms[len(forms)-1], string(p.Role.Glyph())+" ")
		row = append(row, p.Role.Say(append(forms, bare, "")...))
	}
	return row
}
