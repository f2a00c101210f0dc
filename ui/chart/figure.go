// Package chart describes a figure as data: axes, and layers with roles. It
// holds what all renderers share, which is ticks, clipping and colours.
package chart

import (
	"math"
	"slices"
)

// Figure is one plot.
type Figure struct {
	Title    Phrase
	Formula  Phrase     // with the live numbers
	Captions [][]Phrase // rows of readouts above the plot
	X, Y     Axis
	Layers   []Layer // from the back to the front
	Empty    string  // why there is nothing to draw, if so
}

// Kind is how a layer is drawn.
type Kind uint8

// The kinds. In all of them NaN is a gap, and ±∞ is off the plot.
const (
	Line   Kind = iota // through (X, Y), with X ascending
	Band               // between Y and End, along X
	Bars               // up to Y, from X to End
	Stems              // up to a glyph at (X, Y)
	Spans              // thin, from X to End at height Y
	Beams              // thick, from X to End at height Y
	Points             // a glyph at each (X, Y)
	Marker             // one (X, Y) that no other marker may hide
	VRule              // across the plot at each X
	HRule              // across the plot at each Y
)

// Layer is one series.
type Layer struct {
	Kind      Kind
	Role      Role
	Name      string // in the legend and in CSV; layers with one name share an entry
	Tag       string // written beside the last point, where there is room
	Unlisted  bool   // left out of the legend, since the tag or an axis says it all
	Dashed    bool
	X, Y, End []float64
}

// Add puts layers in front of those already there.
func (f *Figure) Add(layers ...Layer) { f.Layers = append(f.Layers, layers...) }

// Legend is the first layer of each name.
func (f Figure) Legend() []Layer {
	var entries []Layer
	seen := map[string]bool{"": true}
	for _, l := range f.Layers {
		if !seen[l.Name] && !l.Unlisted {
			seen[l.Name] = true
			entries = append(entries, l)
		}
	}
	return entries
}

// Wrap lays the last entries of a Ring axis out in the given number of rows.
// Each takes the row after the one before, starting again at the top, so a new
// entry moves none of the others. The only tick points at the newest.
func (f Figure) Wrap(rows int) Figure {
	newest := f.Y.Max - 1
	row := func(entry float64) float64 {
		if entry <= newest-float64(rows) {
			return math.NaN()
		}
		return math.Mod(newest-1, float64(rows)) - math.Mod(entry-1, float64(rows))
	}
	f.Layers = slices.Clone(f.Layers)
	for i, l := range f.Layers {
		f.Layers[i].Y = Curve(l.Role, "", l.Y, row).Y
	}
	top := math.Mod(max(newest-1, 0), float64(rows))
	f.Y = Axis{Min: top - float64(max(rows-1, 1)), Max: top, Names: []string{f.Y.Ring}}
	return f
}

// Curve is the line through f at xs.
func Curve(role Role, name string, xs []float64, f func(float64) float64) Layer {
	ys := make([]float64, len(xs))
	for i, x := range xs {
		ys[i] = f(x)
	}
	return Layer{Kind: Line, Role: role, Name: name, X: xs, Y: ys}
}

// Mark is a marker at (x, y).
func Mark(role Role, name string, x, y float64) Layer {
	return Layer{Kind: Marker, Role: role, Name: name, X: []float64{x}, Y: []float64{y}}
}

// Vertical is a rule at x.
func Vertical(role Role, name string, x float64) Layer {
	return Layer{Kind: VRule, Role: role, Name: name, X: []float64{x}}
}

// Horizontal is a rule at y.
func Horizontal(role Role, name string, y float64) Layer {
	return Layer{Kind: HRule, Role: role, Name: name, Y: []float64{y}}
}

// Tagged is l with text beside it.
func (l Layer) Tagged(tag string) Layer {
	l.Tag = tag
	return l
}

// Aside is l with text beside it in place of a legend entry.
func (l Layer) Aside(tag string) Layer {
	l.Tag, l.Unlisted = tag, true
	return l
}

// Dash is l drawn broken.
func (l Layer) Dash() Layer {
	l.Dashed = true
	return l
}
