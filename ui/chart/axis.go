package chart

import (
	"math"

	"thumbtack/ui/locale"
)

// Axis is a range of values and how to label it.
type Axis struct {
	Label    string
	Min, Max float64
	Log      bool
	Shifted  bool     // its numbers mean nothing without the label, so even a small pane shows that
	Whole    bool     // ticks fall on whole numbers
	Names    []string // in place of numbers, for the ticks at 0, 1, 2 …
	Ring     string   // if it counts the entries of a list, the label of the newest; see Figure.Wrap
	Zoom     string   // says so when the range is a part of the usual one
}

// Position is where v lies, from 0 at Min to 1 at Max. It is finite unless v is NaN.
func (a Axis) Position(v float64) float64 {
	const far = 1e3
	p := (v - a.Min) / (a.Max - a.Min)
	if a.Log {
		p = math.Log(max(v, 0)/a.Min) / math.Log(a.Max/a.Min)
	}
	if nearest := math.Round(p); math.Abs(p-nearest) < 1e-9 {
		p = nearest // rounding must not push an end off the plot
	}
	return min(max(p, -far), far)
}

// Spread is n+1 values from Min to Max, evenly spaced on the plot.
func (a Axis) Spread(n int) []float64 {
	values := make([]float64, n+1)
	for i := range values {
		p := float64(i) / float64(n)
		if values[i] = a.Min + p*(a.Max-a.Min); a.Log {
			values[i] = a.Min * math.Pow(a.Max/a.Min, p)
		}
	}
	values[n] = a.Max
	return values
}

// Tick is a labelled position on an axis.
type Tick struct {
	Position float64
	Label    string
}

// Ticks is the densest set of round ticks that fits, or else the sparsest tried.
func (a Axis) Ticks(fits func([]Tick) bool) []Tick {
	var ticks []Tick
	if a.Names != nil {
		for i, name := range a.Names {
			ticks = append(ticks, Tick{a.Position(float64(i)), name})
		}
		return ticks
	}
	step := RoundUp((a.Max - a.Min) / 16)
	every := a.linearTicks
	if a.Log {
		step, every = 1, a.logTicks
	}
	if a.Whole {
		step = max(step, 1)
	}
	for ; ; step = RoundUp(step * 1.5) {
		next := every(step)
		if len(next) < 2 && ticks != nil {
			return ticks
		}
		if ticks = next; len(ticks) < 2 || fits(ticks) {
			return ticks
		}
		if a.Log && step == 2 { // thousands are round too
			if next = every(3); len(next) >= 2 {
				if ticks = next; fits(ticks) {
					return ticks
				}
			}
		}
	}
}

func (a Axis) linearTicks(step float64) (ticks []Tick) {
	decimals := max(0, -int(math.Floor(math.Log10(step)+1e-6)))
	size := max(-a.Min, a.Max)
	for k := math.Ceil(a.Min/step - 1e-4); k <= a.Max/step+1e-4 && len(ticks) < 20; k++ {
		v := k * step
		label := locale.Fixed(v, decimals)
		if size < 1e-3 || size >= 1e5 && size < 1e3*step {
			label = exponential(v)
		} else if v == 0 || size == 1 && 1-v < step/2 && v > 0 {
			label = locale.Fixed(v, 0)
		}
		ticks = append(ticks, Tick{min(max(a.Position(v), 0), 1), label})
	}
	return ticks
}

// exponential is a round v in the fewest characters, such as 2.5e6.
func exponential(v float64) string {
	if v == 0 {
		return "0"
	}
	exponent := math.Floor(math.Log10(math.Abs(v)) + 1e-9)
	return locale.Trimmed(v/math.Pow(10, exponent), 9) + "e" + locale.Fixed(exponent, 0)
}

func (a Axis) logTicks(step float64) (ticks []Tick) {
	for k := math.Ceil(math.Log10(a.Min)/step - 1e-6); k*step <= math.Log10(a.Max)+1e-6; k++ {
		exponent := int(math.Round(k * step))
		ticks = append(ticks, Tick{a.Position(math.Pow10(exponent)), locale.Power(exponent)})
	}
	return ticks
}

// RoundUp is the least of 1, 2, 5, 10, 20 … (or 0.5, 0.2, 0.1 …) that is at least x > 0.
func RoundUp(x float64) float64 {
	decade := Decade(x)
	for _, part := range []float64{5, 2} {
		if x <= decade/part*(1+1e-9) {
			return decade / part
		}
	}
	return decade
}

// Decade is the least power of ten that is at least x > 0.
func Decade(x float64) float64 { return math.Pow10(int(math.Ceil(math.Log10(x) - 1e-13))) }
