package chart

import (
	"cmp"
	"math"
	"strconv"
)

// Axis is a range of values and how to label it.
type Axis struct {
	Label    string
	Quantity string // what it measures, if its label can differ for the same thing
	Min, Max float64
	Log      bool
	Shifted  bool   // its numbers mean nothing without the label, so even a small pane shows that
	Whole    bool   // ticks fall on whole numbers
	Zoom     string // says so when the range is a part of the usual one

	// Names replaces the numbered ticks by one tick for each name, at 0, 1, 2 …
	// Nil keeps the numbers.
	Names []string

	// Ring is set only on a y axis that counts the entries of a growing list. It
	// is the label of the newest entry. See IsRing and Figure.Wrap.
	Ring string
}

// NoTicks is the Names of an axis that has no ticks at all.
var NoTicks = []string{}

// IsNamed reports whether Names takes the place of numbered ticks.
func (a Axis) IsNamed() bool { return a.Names != nil }

// IsRing reports whether the axis counts the entries of a growing list.
func (a Axis) IsRing() bool { return a.Ring != "" }

// Measures reports whether two axes are for the same quantity, and so could be one.
func (a Axis) Measures(b Axis) bool {
	return cmp.Or(a.Quantity, a.Label) == cmp.Or(b.Quantity, b.Label)
}

// With is the least axis that holds both a and b. It is logarithmic if either is, and then keeps that one's Min.
func (a Axis) With(b Axis) Axis {
	if b.Log && !a.Log {
		a, b = b, a
	}
	both := a
	both.Max = max(a.Max, b.Max)
	if a.Log == b.Log {
		both.Min = min(a.Min, b.Min)
	}
	switch {
	case both.SameRange(b):
		both.Zoom = b.Zoom
	case !both.SameRange(a):
		both.Zoom = ""
	}
	return both
}

// SameRange reports whether the two axes put every value in the same place.
func (a Axis) SameRange(b Axis) bool { return a.Min == b.Min && a.Max == b.Max && a.Log == b.Log }

// Position is where v lies, from 0 at Min to 1 at Max. It is finite unless v is NaN.
func (a Axis) Position(v float64) float64 {
	const (
		far           = 1e3
		roundingError = 1e-9
	)
	p := (v - a.Min) / (a.Max - a.Min)
	if a.Log {
		p = math.Log(max(v, 0)/a.Min) / math.Log(a.Max/a.Min)
	}
	if nearest := math.Round(p); math.Abs(p-nearest) < roundingError {
		p = nearest // rounding must not push an end off the plot
	}
	return min(max(p, -far), far)
}

// Value is the inverse of Position.
func (a Axis) Value(position float64) float64 {
	if a.Log {
		return a.Min * math.Pow(a.Max/a.Min, position)
	}
	return a.Min + position*(a.Max-a.Min)
}

// Spread is n+1 values from Min to Max, evenly spaced on the plot.
func (a Axis) Spread(n int) []float64 {
	values := make([]float64, n+1)
	for i := range n {
		values[i] = a.Value(float64(i) / float64(n))
	}
	values[n] = a.Max
	return values
}

// Pointed is the value at a position, rounded to about 1/steps of the range; on a log axis, to two digits.
func (a Axis) Pointed(position float64, steps int) float64 {
	v := a.Value(min(max(position, 0), 1))
	if a.Log {
		return RoundTo(v, Decade(v)/10)
	}
	return RoundTo(v, RoundUp((a.Max-a.Min)/float64(steps)))
}

// RoundTo is the nearest multiple of a round step, as a short decimal: 0.3, not 0.30000000000000004.
func RoundTo(v, step float64) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(math.Round(v/step)*step, 'g', 15, 64), 64)
	if rounded == 0 {
		return 0 // not −0
	}
	return rounded
}

// RoundUp is the least of 1, 2, 5, 10, 20 … (or 0.5, 0.2, 0.1 …) that is at least x > 0.
func RoundUp(x float64) float64 {
	const roundingError = 1e-9
	decade := Decade(x)
	for _, part := range []float64{5, 2} {
		if x <= decade/part*(1+roundingError) {
			return decade / part
		}
	}
	return decade
}

// Decade is the least power of ten that is at least x > 0.
func Decade(x float64) float64 {
	const roundingError = 1e-13
	return math.Pow10(int(math.Ceil(math.Log10(x) - roundingError)))
}
