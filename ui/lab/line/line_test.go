package line_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/labtest"
)

func weights(t *testing.T, s lab.Session, key string) []float64 {
	return labtest.Value(t, s.Report(), key).Data.([]float64)
}

func TestTheSentenceFollowsTheDescent(t *testing.T) {
	for flags, want := range map[string]string{
		"":                         "Each bell",
		"--steps 3":                "downhill",
		"--steps 500":              "the MLE",
		"--steps 500 --lambda 2":   "at the MAP",
		"--steps 30 --rate 0.9":    "diverges",
		"--steps 10000 --rate 0.9": "diverges",
		"--steps 5 --lambda 100":   "diverges",
		"--steps 3 --rate 0.9 --noise 0 --guess 1,-2": "the MLE",
		"--steps 3 --rate 0":                          "Each bell",
		"--guess 9,0":                                 "off the plot",
		"-n 1":                                        "many lines",
		"--pane plane --without map":                  "the best is at the centre",
	} {
		r := labtest.Open(t, "line "+flags).Report()
		if got := r.Notice(r.About.Shown(lab.Small, r.Pane)); !strings.Contains(got, want) {
			t.Errorf("%s: %s", flags, got)
		}
	}
}

func TestTheTrueLineThroughExactPointsLosesNothing(t *testing.T) {
	r := labtest.Open(t, "line --noise 0 --guess 1,-2").Report()
	if loss := labtest.Number(t, r, "loss_guess"); loss != 0 {
		t.Error(loss)
	}
}

func TestTheHeightsOfTheBellsMultiplyToL(t *testing.T) {
	r := labtest.Open(t, "line -n 2 --guess 1,-2").Report()
	f := r.Figure("fit", labtest.Detail)
	points, product := f.Layers[len(f.Layers)-1], 1.0
	for i, x := range points.X {
		z := (points.Y[i] - 1 + 2*x) / 0.3
		product *= math.Exp(-z*z/2) / (0.3 * math.Sqrt(2*math.Pi))
	}
	if got := f.Formula.Full(); !strings.HasSuffix(got, " = "+lab.Digits(product)) {
		t.Errorf("%s, want %v", got, product)
	}
	layer := func(name string) chart.Layer {
		return f.Layers[slices.IndexFunc(f.Layers, func(l chart.Layer) bool { return l.Name == name })]
	}
	const middle = 12 // of a bell's points
	bells, heights := layer("noise bell"), layer("its height at a point")
	z := (heights.Y[0] - 1 + 2*heights.X[0]) / 0.3
	share := (heights.End[0] - heights.X[0]) / (bells.X[middle] - heights.X[0])
	if math.Abs(share-math.Exp(-z*z/2)) > 1e-9 {
		t.Errorf("the bar is %v of its bell at z = %v", share, z)
	}
}

func TestEquationsHaveTheDigitsThatMatter(t *testing.T) {
	for points, want := range map[string]string{
		"1,2\n2,4\n3,6\n4,8":               "y = 0 + 2x ",
		"2000,1\n2005,2\n2010,6\n2011,5.5": "y = −940.99 + 0.47078x ",
	} {
		s, _ := labtest.Open(t, "line").Do(lab.Paste("x,y\n" + points))
		if got := s.Report().Status[1][0].Full(); !strings.Contains(got, want) {
			t.Errorf("%s, want %s", got, want)
		}
	}
}

func TestATypedWeightIsForXAsGiven(t *testing.T) {
	s, _ := labtest.Open(t, "line").Do(lab.Paste("x,y\n1,52\n4,64\n8,88\n"))
	s, _ = s.Do(lab.Type(0, "45.7"))
	s, _ = s.Do(lab.Type(1, "4.99"))
	if w := weights(t, s, "weights_guess"); w[0] != 45.7 || w[1] != 4.99 {
		t.Errorf("the line is %v", w)
	}
}

func TestDraggingTurnsTheLineAboutItsFarEnd(t *testing.T) {
	s, _ := labtest.Open(t, "line --guess 1,-2").Do(lab.Drag("fit", 0.8, 0.2))
	if got := s.Replay(); !strings.Contains(got, "--guess 1,-1 ") {
		t.Error(got)
	}
}

func TestMovingTheLineWorksInThePlanesUnitAndStartsAfresh(t *testing.T) {
	s, _ := labtest.Open(t, "line --steps 9").Do(lab.Paste("x,y\n2000,1\n2005,2\n2010,6\n"))
	s, _ = s.Do(lab.Drag("plane", 1, 5))
	if w := weights(t, s, "weights_guess"); w[0] != -999 || w[1] != 0.5 {
		t.Errorf("the line is %v", w)
	}
}
