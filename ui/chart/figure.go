// Package chart describes a figure as data: axes, and layers with roles. It
// holds what all renderers share, which is ticks, clipping and colours.
package chart

import (
	"math"
	"slices"
	"strings"
)

// Figure is one plot.
type Figure struct {
	Title     Phrase
	Formula   Phrase     // with the live numbers
	Captions  [][]Phrase // rows of readouts above the plot
	X, Y      Axis
	Layers    []Layer  // from the back to the front
	Draggable bool     // the mouse can set something on it
	Square    bool     // a unit is as long on both axes, so that a circle is round
	Explained []string // names of layers, or the y label, that a shared legend has
	Empty     string   // why there is nothing to draw, if so
}

// Add puts layers in front of those already there.
func (f *Figure) Add(layers ...Layer) { f.Layers = append(f.Layers, layers...) }

// Shaped is the figure for a plot that is aspect times as wide as it is high. If it
// is Square, one of its axes grows about its middle.
func (f Figure) Shaped(aspect float64) Figure {
	if !f.Square || aspect <= 0 {
		return f
	}
	width, height := f.X.Max-f.X.Min, f.Y.Max-f.Y.Min
	wider, higher := max(height*aspect-width, 0)/2, max(width/aspect-height, 0)/2
	f.X.Min, f.X.Max = f.X.Min-wider, f.X.Max+wider
	f.Y.Min, f.Y.Max = f.Y.Min-higher, f.Y.Max+higher
	return f
}

// Legend is the first listed layer of each name.
func (f Figure) Legend() []Layer {
	var entries []Layer
	seen := map[string]bool{}
	for _, l := range f.Layers {
		listed := l.Name != "" && !l.Unlisted && !slices.Contains(f.Explained, l.Name)
		if listed && !seen[l.Name] {
			seen[l.Name] = true
			entries = append(entries, l)
		}
	}
	return entries
}

// ShareLegend takes the entries that the figures have in common out of their legends,
// and returns those. An entry with a number in its name is about one figure, unless all have it.
func ShareLegend(figures []Figure) []Layer {
	var all Figure
	count := map[string]int{}
	for _, f := range figures {
		for _, entry := range f.Legend() {
			all.Add(entry)
			count[entry.Name]++
		}
	}
	shared := slices.DeleteFunc(all.Legend(), func(entry Layer) bool {
		return count[entry.Name] < len(figures) && strings.ContainsAny(entry.Name, "0123456789")
	})
	for i := range figures {
		for _, entry := range shared {
			figures[i].Explained = append(figures[i].Explained, entry.Name)
		}
	}
	return shared
}

// Wrap lays the last entries of a Ring axis out in the given number of rows.
// Each takes the row after the one before, starting again at the top, so a new
// entry moves none of the others. The only tick points at the newest.
func (f Figure) Wrap(rows int) Figure {
	newest := f.Y.Max - 1
	// Entries count from 1, and rows from 0 at the top.
	row := func(entry float64) float64 { return math.Mod(entry-1, float64(rows)) }
	aboveNewest := func(entry float64) float64 {
		if overwritten := entry <= newest-float64(rows); overwritten {
			return math.NaN()
		}
		return row(newest) - row(entry)
	}
	f.Layers = slices.Clone(f.Layers)
	for i, l := range f.Layers {
		f.Layers[i].Y = apply(aboveNewest, l.Y)
	}
	top := row(max(newest, 1))
	f.Y = Axis{Min: top - float64(max(rows-1, 1)), Max: top, Names: []string{f.Y.Ring}}
	return f
}
