package lab

import (
	"math"
	"slices"
	"strings"

	"thumbtack/ui/chart"
	"thumbtack/ui/locale"
)

// Axes move in a few large steps, so that between steps only the data move.

// SizeAxis has room for n flips or points: to 10, 20, 50 or 100, then on a log scale.
func SizeAxis(n int64) chart.Axis {
	if n > 100 {
		return LogSizeAxis(n)
	}
	return chart.Axis{Label: "N", Max: chart.RoundUp(float64(max(n, 10))), Whole: true}
}

// LogSizeAxis runs from 1 to the first power of 1,000 that has room for n.
func LogSizeAxis(n int64) chart.Axis {
	top := 1000.0
	for top < float64(n) {
		top *= 1000
	}
	return chart.Axis{Label: "N", Min: 1, Max: top, Log: true, Whole: true}
}

// Sizes is ascending values of N from 1 to last: about one for each step along
// the axis, and any of the extra ones.
func Sizes(axis chart.Axis, steps int, last int64, extra ...int64) []int64 {
	all := append([]int64{last}, extra...)
	for _, n := range axis.Spread(steps) {
		all = append(all, int64(math.Round(n)))
	}
	slices.Sort(all)
	return slices.DeleteFunc(slices.Compact(all), func(n int64) bool { return n < 1 || n > last })
}

// Series is the line through f at each of the ns.
func Series(role chart.Role, name string, ns []int64, f func(n int64) float64) chart.Layer {
	line := chart.Layer{Kind: chart.Line, Role: role, Name: name}
	for _, n := range ns {
		line.Append(float64(n), f(n))
	}
	return line
}

// ThetaAxis is 0 to 1, zoomed by tens until the stretch from low to high fills
// about a tenth of it or more.
func ThetaAxis(lang locale.Lang, low, high float64) chart.Axis {
	low, high = max(low, 0), min(high, 1)
	zoom := 1.0
	for (high-low)*zoom < 0.09 && zoom < 1e12 {
		zoom *= 10
	}
	return Window(lang, "θ", (low+high)/2, zoom)
}

// Window is the part of 0 to 1 around centre that a zoom shows. It moves by
// tenths of its width, so its ends are round numbers.
func Window(lang locale.Lang, label string, centre, zoom float64) chart.Axis {
	tenths := 10 * zoom // between 0 and 1
	first := min(max(math.Round(centre*tenths)-5, 0), tenths-10)
	axis := chart.Axis{Label: label, Min: first / tenths, Max: (first + 10) / tenths}
	if zoom > 1 {
		axis.Zoom = lang.T("zoom ×%s", zoomText(zoom))
	}
	return axis
}

// zoomText is a round zoom in a few characters: 5,000, 10⁵ or 2·10⁶.
func zoomText(zoom float64) string {
	inFull := locale.Count(int64(zoom))
	power := int(math.Log10(zoom) + 1e-9)
	if power < 5 {
		return inFull
	}
	return strings.TrimPrefix(inFull[:1]+"·", "1·") + locale.Power(power)
}

// RoomFor is the top of an axis for heights up to x: 1, 1.5, 2, 3, 5, 10 and so on.
func RoomFor(x float64) float64 {
	decade := chart.Decade(x)
	for _, top := range []float64{0.15, 0.2, 0.3, 0.5} {
		if x <= top*decade {
			return top * decade
		}
	}
	return decade
}
