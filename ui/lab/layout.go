package lab

import (
	"cmp"
	"slices"
)

// Place is where a pane goes when several are shown.
type Place struct {
	Name  string
	Right bool // in the right column
	Share int  // of its column's height
	From  Room // the least room at which it shows without being asked for
}

// Room is a class of terminal size.
type Room int

// The classes, from 80×24 up.
const (
	Small Room = iota
	Medium
	Large
)

// Shown is the one pane named, or else all that the room allows.
func (a About) Shown(room Room, pane string) []Place {
	return slices.DeleteFunc(slices.Clone(a.Panes), func(p Place) bool {
		return pane != "" && p.Name != pane || pane == "" && p.From > room
	})
}

// Cell is a part of an area, which runs from 0 to 1 each way.
type Cell struct {
	Left, Top, Right, Bottom float64
}

// Arrange gives each pane its cell, in two columns.
func (a About) Arrange(places []Place) []Cell {
	if len(places) == 1 {
		return []Cell{{0, 0, 1, 1}}
	}
	split := cmp.Or(a.Split, 0.5)
	total, used := map[bool]float64{}, map[bool]float64{}
	for _, p := range places {
		total[p.Right] += float64(p.Share)
	}
	cells := make([]Cell, len(places))
	for i, p := range places {
		top := used[p.Right] / total[p.Right]
		used[p.Right] += float64(p.Share)
		if cells[i] = (Cell{0, top, split, used[p.Right] / total[p.Right]}); p.Right {
			cells[i].Left, cells[i].Right = split, 1
		}
	}
	return cells
}
