package curve_test

import (
	"fmt"
	"math"
	"reflect"
	"regexp"
	"testing"

	"gonum.org/v1/gonum/stat"

	"thumbtack/estimator"
	"thumbtack/sim"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab/labtest"
)

func TestVerdictsOverAHundredSeeds(t *testing.T) {
	for line, want := range map[string]string{
		"curve":                              "overfit",
		"curve -n 500":                       "good",
		"curve -n 50 --degree 1":             "underfit",
		"curve -n 2000 --noise 2 --degree 1": "underfit",
		"curve -n 2000 --noise 2 --degree 5": "good",
	} {
		right := 0
		for seed := range 100 {
			r := labtest.Open(t, fmt.Sprint(line, " --seed ", seed)).Report()
			priorHelps := labtest.Number(t, r, "test_rmse_map") < labtest.Number(t, r, "test_rmse_mle")
			if labtest.Value(t, r, "verdict").Data == want && (want != "overfit" || priorHelps) {
				right++
			}
		}
		if right < 90 {
			t.Errorf("%s is %s on only %d seeds", line, want, right)
		}
	}
}

func TestBiasAndVariancePredictTheErrorOfManySamples(t *testing.T) {
	r := labtest.Open(t, "curve --degree 4 --lambda 0.01 -n 15 --seed 5").Report()
	points := sim.Points{Seed: 5, Truth: sim.Sine, Noise: 0.3}
	xs, truth := points.X(15), estimator.NewTruth(sim.Sine.At, 0.3)
	for name, lambda := range map[string]float64{"mle": 0, "map": 0.01} {
		var squares []float64
		for _, ys := range points.Y(xs, 4000) {
			fit := estimator.NewRegression(xs, ys, 4, estimator.Identity).Fit(lambda).Polynomial(4)
			squares = append(squares, math.Pow(truth.TestError(fit), 2))
		}
		mean, spread := stat.MeanStdDev(squares, nil)
		want := labtest.Number(t, r, "bias2_"+name) + labtest.Number(t, r, "variance_"+name) + 0.3*0.3
		if math.Abs(mean-want) > 4*stat.StdErr(spread, 4000) {
			t.Errorf("the %s's mean squared error is %v, want %v", name, mean, want)
		}
	}
}

func TestAHiddenTruthDecidesNothingThatShows(t *testing.T) {
	hidden := labtest.Open(t, "curve --hide --overlay -n 12 --degree 4").Report()
	fromTruth := regexp.MustCompile("test|bias|other samples|mean fit")
	for _, place := range hidden.About.Panes {
		for _, layer := range hidden.Figure(place.Name, labtest.Detail).Layers {
			if layer.Role == chart.Truth || fromTruth.MatchString(layer.Name) {
				t.Errorf("%s shows %s", place.Name, layer.Name)
			}
		}
	}
	words := fmt.Sprint(hidden.Status, hidden.Notices)
	if regexp.MustCompile(`test \d|Checked against|\d on new ones`).MatchString(words) {
		t.Errorf("the words are %s", words)
	}
	shown := labtest.Open(t, "curve --overlay -n 12 --degree 4").Report()
	if !reflect.DeepEqual(hidden.Values(), shown.Values()) {
		t.Error("hiding changes the JSON")
	}
}
