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

// OnlyPane is the pane to show where there is just one, as of each side.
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

func onSameAxes(sides []Report, pane string, q Request) []chart.Figure {
	figures := make([]chart.Figure, len(sides))
	for i, side := range sides {
		figures[i] = side.result.Figure(pane, q)
	}
	// share fixes one axis of the request, and makes again each figure that had another range.
	share := func(fixed **chart.Axis, of func(chart.Figure) chart.Axis) {
		all := of(figures[0])
		for _, f := range figures {
			all = all.With(of(f))
		}
		*fixed = &all
		for i, side := range sides {
			if !of(figures[i]).SameRange(all) {
				figures[i] = side.result.Figure(pane, q)
			}
		}
	}
	share(&q.X, func(f chart.Figure) chart.Axis { return f.X }) // first, since a histogram's heights depend on it
	share(&q.Y, func(f chart.Figure) chart.Axis { return f.Y })
	return figures
}

// estimates is the second row of the status, for a narrow pane: a phrase may lose its glyph, or be left out.
func (r Report) estimates() []chart.Phrase {
	var row []chart.Phrase
	for _, p := range r.Status[1] {
		forms := slices.DeleteFunc(slices.Clone(p.Forms), func(form string) bool { return form == "" })
		bare := strings.TrimPrefix(forms[len(forms)-1], string(p.Role.Glyph())+" ")
		row = append(row, p.Role.Say(append(forms, bare, "")...))
	}
	return row
}
