package lab

import (
	"math"
	"slices"
	"strings"

	"thumbtack/ui/chart"
	"thumbtack/ui/locale"
)

// Axes move in a few large steps, so that between steps only the data move.

// sizeAxis has room for n flips or points: to 10, 20, 50 or 100, then on a log scale.
func sizeAxis(n int64) chart.Axis {
	if n > 100 {
		return logSizeAxis(n)
	}
	return chart.Axis{Label: "N", Max: chart.RoundUp(float64(max(n, 10))), Whole: true}
}

// logSizeAxis runs from 1 to the first power of 1,000 that has room for n.
func logSizeAxis(n int64) chart.Axis {
	top := 1000.0
	for top < float64(n) {
		top *= 1000
	}
	return chart.Axis{Label: "N", Min: 1, Max: top, Log: true, Whole: true}
}

// sizes is ascending values of N from 1 to last, as many as the columns can
// show. The stops are among them, if not past last.
func sizes(axis chart.Axis, columns int, last int64, stops ...int64) []int64 {
	all := append([]int64{last}, stops...)
	for _, n := range axis.Spread(columns) {
		all = append(all, int64(math.Round(n)))
	}
	slices.Sort(all)
	return slices.DeleteFunc(slices.Compact(all), func(n int64) bool { return n < 1 || n > last })
}

// series is the line through f at each of the ns.
func series(role chart.Role, name string, ns []int64, f func(i int) float64) chart.Layer {
	l := chart.Layer{Kind: chart.Line, Role: role, Name: name, X: make([]float64, len(ns)), Y: make([]float64, len(ns))}
	for i, n := range ns {
		l.X[i], l.Y[i] = float64(n), f(i)
	}
	return l
}

// thetaAxis is 0 to 1, zoomed by tens until the stretch from low to high fills
// about a tenth of it or more. Its ends stay on round numbers.
func (w *writer) thetaAxis(low, high float64) chart.Axis {
	low, high = max(low, 0), min(high, 1)
	zoom := 1.0
	for (high-low)*zoom < 0.09 && zoom < 1e12 {
		zoom *= 10
	}
	return w.window("θ", (low+high)/2, zoom)
}

// window is the part of 0 to 1 around centre that a zoom shows.
func (w *writer) window(label string, centre, zoom float64) chart.Axis {
	steps := 10 * zoom // in 0 to 1
	first := min(max(math.Round(centre*steps)-5, 0), steps-10)
	axis := chart.Axis{Label: label, Min: first / steps, Max: (first + 10) / steps}
	if zoom > 1 {
		times := locale.Count(int64(zoom))
		if power := math.Floor(math.Log10(zoom) + 1e-9); power >= 5 {
			times = strings.TrimPrefix(times[:1]+"·", "1·") + locale.Power(int(power))
		}
		axis.Zoom = w.T("zoom ×%s", times)
	}
	return axis
}

// around is evenly spaced values along an axis, with more near each peak so
// that none is lost however narrow.
func around(axis chart.Axis, columns int, peaks ...peak) []float64 {
	xs := axis.Spread(2 * columns)
	for _, p := range peaks {
		for z := -4.0; z <= 4; z += 0.5 {
			if x := p.at + z*p.spread; x > axis.Min && x < axis.Max {
				xs = append(xs, x)
			}
		}
	}
	slices.Sort(xs)
	return slices.Compact(xs)
}

type peak struct {
	at, spread float64
}

// Below these sizes a pane shortens its y axis, or its legend, to stay readable.
const shortPane, narrowPane = 11, 64

// chanceAxis is a log axis for probabilities, from above 1 to below δ.
func (w *writer) chanceAxis(delta float64, rows int) chart.Axis {
	axis := chart.Axis{Label: w.T("chance of a miss"), Min: chart.Decade(delta) / 10, Max: math.Sqrt(10), Log: true}
	if rows >= 3*shortPane/2 {
		axis.Min /= 10
	}
	return axis
}

// roomFor is the top of an axis for heights up to x: 1, 1.5, 2, 3, 5, 10 and so on.
func roomFor(x float64) float64 {
	decade := chart.Decade(x)
	for _, top := range []float64{0.15, 0.2, 0.3, 0.5} {
		if x <= top*decade {
			return top * decade
		}
	}
	return decade
}
