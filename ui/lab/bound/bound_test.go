package bound_test

import (
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"thumbtack/ui/chart"
	"thumbtack/ui/lab/labtest"
)

func TestEveryPaneShowsTheSameRepeats(t *testing.T) {
	detail := chart.Detail{Steps: 80, Bars: 60, Entries: 50}
	for _, line := range []string{
		"bound -n 40 --repeats 50",
		"bound -n 1e9 --epsilon 0.00001 --repeats 50 --interval wald --delta 0.5",
	} {
		r := labtest.Open(t, line).Report()
		var bars []float64
		for _, l := range r.Figure("histogram", detail).Layers {
			if l.Kind == chart.Bars {
				bars = append(bars, floats.Sum(l.Y))
			}
		}
		if want := []float64{50, labtest.Number(t, r, "misses")}; !slices.Equal(bars, want) {
			t.Errorf("%s: the bars add up to %v, want %v", line, bars, want)
		}
		holding := float64(len(r.Figure("intervals", detail).Layers[0].X))
		if want := labtest.Number(t, r, "coverage_observed"); holding/50 != want {
			t.Errorf("%s: %v of 50 intervals hold θ, want a share of %v", line, holding, want)
		}
	}
}
