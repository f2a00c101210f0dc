package curve_test

import (
	"fmt"
	"math"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"thumbtack/estimator"
	"thumbtack/sim"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/labtest"
	"thumbtack/ui/locale"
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
	sameData := func(a, b lab.Value) bool { return reflect.DeepEqual(a.Data, b.Data) }
	if !slices.EqualFunc(hidden.Values(), shown.Values(), sameData) {
		t.Error("hiding changes the JSON")
	}
}

func TestTheMAPsVerdictPointsToTheBetterLambda(t *testing.T) {
	for seed := range 40 {
		at := func(lambda float64) lab.Report {
			return labtest.Open(t, fmt.Sprint("curve --degree 15 --seed ", seed, " --lambda ", lambda)).Report()
		}
		least, best := math.Inf(1), 0.0
		for _, lambda := range estimator.Lambdas() {
			if test := labtest.Number(t, at(lambda), "test_rmse_map"); test < least {
				least, best = test, lambda
			}
		}
		for lambda, wrong := range map[float64]string{best / 1000: "underfit", min(best*1000, 1e6): "overfit"} {
			if labtest.Value(t, at(lambda), "verdict_map").Data == wrong {
				t.Errorf("seed %d: %s at λ = %v, where the best is %v", seed, wrong, lambda, best)
			}
		}
	}
}

func TestLeaveOneOutsPickIsFromThePointsAndIsGoodByItsOwnLights(t *testing.T) {
	s := labtest.Open(t, "curve --seed 42 -n 20 --hide")
	r := s.Report()
	lambda := labtest.Number(t, r, "cv_lambda")
	if degree := labtest.Number(t, r, "cv_degree"); degree != 3 || lambda != math.Exp(-11) {
		t.Errorf("it picks degree %v and λ = %v", degree, lambda)
	}
	s, _ = s.Do(lab.Drag("lambda", lambda, 0))
	if got, _, _ := s.Setting("lambda"); got != locale.Exact(lambda) {
		t.Errorf("λ = %s after dragging", got)
	}
	if verdict := s.Report().Status[0][4].Full(); verdict != "MAP: good" {
		t.Error(verdict)
	}
}
