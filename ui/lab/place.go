package lab

import (
	"slices"

	"thumbtack/ui/lab/idea"
	"thumbtack/ui/locale"
)

// Place is where a pane goes when several are shown, in two columns.
type Place struct {
	Name  string
	Title locale.Text // in the row of panes
	Needs idea.Set    // it shows only with one of these ideas, if any
	Right bool        // it is in the right column
	Share int         // of its column's height, against the shares of the others there
	From  Room        // the least room in which it shows without being asked for
}

// Room is a class of window size.
type Room int

// The classes.
const (
	Small  Room = iota // from 80×24
	Medium             // from 140×42, and slides
	Large              // from 180×50
	Never              // no window is so large, so the pane is reached by its name
)

// HasPane reports whether a pane has the name.
func (a About) HasPane(name string) bool {
	return slices.ContainsFunc(a.Panes, func(p Place) bool { return p.Name == name })
}

// Shown is the pane named alone or, if that is "", all that the room allows.
func (a About) Shown(room Room, alone string) []Place {
	var shown []Place
	for _, place := range a.Panes {
		if place.Name == alone {
			return []Place{place}
		}
		if place.From <= room {
			shown = append(shown, place)
		}
	}
	return shown
}

// Part is a part of an area that runs from 0 to 1 each way.
type Part struct {
	Left, Top, Right, Bottom float64
}

// Arrange gives each pane its part of the area.
func (a About) Arrange(places []Place) []Part {
	split := a.Split
	switch {
	case shares(places, true) == 0:
		split = 1
	case shares(places, false) == 0:
		split = 0
	}
	parts := make([]Part, len(places))
	for i, place := range places {
		above, total := shares(places[:i], place.Right), shares(places, place.Right)
		parts[i] = Part{Top: above / total, Right: split, Bottom: (above + float64(place.Share)) / total}
		if place.Right {
			parts[i].Left, parts[i].Right = split, 1
		}
	}
	return parts
}

// shares adds up the shares of the places in one column.
func shares(places []Place, right bool) float64 {
	total := 0
	for _, place := range places {
		if place.Right == right {
			total += place.Share
		}
	}
	return float64(total)
}
