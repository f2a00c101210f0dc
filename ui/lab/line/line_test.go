package line_test

import (
	"math"
	"strings"
	"testing"

	"thumbtack/ui/lab"
	"thumbtack/ui/lab/labtest"
)

func weights(t *testing.T, s lab.Session, key string) []float64 {
	return labtest.Value(t, s.Report(), key).Data.([]float64)
}

func TestTheSentenceFollowsTheDescent(t *testing.T) {
	for flags, want := range map[string]string{
		"":                           "Each bell",
		"--steps 3":                  "downhill",
		"--steps 500":                "the MLE",
		"--steps 500 --lambda 2":     "at the MAP",
		"--steps 30 --rate 0.9":      "diverges",
		"--steps 10000 --rate 0.9":   "diverges",
		"--steps 5 --lambda 100":     "diverges",
		"-n 1":                       "many lines",
		"--pane plane --without map": "the best is at the centre",
	} {
		r := labtest.Open(t, "line "+flags).Report()
		if got := r.Notice(r.About.Shown(lab.Small, r.Pane)); !strings.Contains(got, want) {
			t.Errorf("%s: %s", flags, got)
		}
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
