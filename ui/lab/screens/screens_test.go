package screens_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/labtest"
)

// These are rules that every screen keeps.

var detail = labtest.Detail

// sessions is the edge states, each also without data, and some pasted ones.
func sessions(t *testing.T) []lab.Session {
	var all []lab.Session
	for _, line := range labtest.States {
		all = append(all, labtest.Open(t, line), labtest.Open(t, line+" -n 0"))
	}
	for _, points := range []string{
		"x,y\n1,2\n", "x,y\n1,2\n1,3\n4,5\n", "x,y\n0,1\n1e-310,3\n2e-310,2\n3e-310,5\n", "x,y\n0,1\n1e-200,3\n1,2\n",
	} {
		for _, line := range []string{"curve --degree 0", "curve --degree 2", "curve --degree 15", "line --steps 3"} {
			pasted, _ := labtest.Open(t, line).Do(lab.Paste(points))
			all = append(all, pasted)
		}
	}
	return all
}

func nullKeys(r lab.Report) []string {
	var keys []string
	for _, value := range r.Values() {
		if value.Null() {
			keys = append(keys, value.Key)
		}
	}
	return keys
}

func TestEveryUndefinedValueHasANote(t *testing.T) {
	for _, session := range sessions(t) {
		r := session.Report()
		nulls := nullKeys(r)
		isNull := func(key string) bool { return slices.Contains(nulls, key) }
		var explained []string
		for _, note := range r.Notes {
			explained = append(explained, note.Explains...)
			if len(note.Explains) > 0 && !slices.ContainsFunc(note.Explains, isNull) {
				t.Errorf("%s: nothing is null, but a note says %q", session.Replay(), note.Text)
			}
		}
		for _, key := range nulls {
			if !slices.Contains(explained, key) {
				t.Errorf("%s: %s is null without a note", session.Replay(), key)
			}
		}
	}
}

func TestCurveHasTheSameKeysWithoutPoints(t *testing.T) {
	keys := func(line string) []string {
		var all []string
		for _, value := range labtest.Open(t, line).Report().Values() {
			all = append(all, value.Key)
		}
		return slices.Sorted(slices.Values(all))
	}
	if without, with := keys("curve -n 0"), keys("curve"); !slices.Equal(without, with) {
		t.Errorf("%v, but with points %v", without, with)
	}
}

func TestNotesNameTheCause(t *testing.T) {
	for line, want := range map[string]string{
		"flip --prior 1,1 --reveal": "flat",
		"bound -n 0":                "no MLE",
		"bound --repeats 0":         "No repeats",
		"bound --theta 0":           "truly 0",
		"overfit":                   "infinite",
		"curve -n 0":                "No points",
		"curve -n 3":                "not unique",
	} {
		notes := labtest.Open(t, line).Report().Notes
		if !slices.ContainsFunc(notes, func(note lab.Note) bool { return strings.Contains(note.Text, want) }) {
			t.Errorf("%s: no %q in %q", line, want, notes)
		}
	}
}

func TestNoticesFitTheNumbers(t *testing.T) {
	for line, want := range map[string]string{
		"flip -n 3000 --epsilon 0.01":        "too few flips for ±0.01",
		"flip --flips HHT --prior 2,20":      "prior pulls",
		"bound":                              "promise holds",
		"bound -n 5":                         "promises nothing",
		"bound -n 20 --interval wald":        "only 92.8%",
		"overfit --flips HHTHT":              "by luck",
		"overfit --flips HT":                 "by luck",
		"overfit -n 1e5":                     "has closed",
		"overfit --flips HHTHT --prior 2,20": "hurts",
		"overfit --flips HHH --prior 1,1":    "Raise β",

		"bound -n 3000 --interval wald":                  "promise holds",
		"overfit --flips HT --theta 1":                   "could not have given",
		"flip --heads 110 --tails 90":                    "Enough flips",
		"flip --heads 110 --tails 90 --interval anytime": "wider",
		"flip --flips HHT --guess 0.5 --pane likelihood": "to the right",
		"flip --flips HHT --pane posterior":              "Posterior ∝",
		"curve --seed 9 --degree 3":                      "Checked against the truth, a richer curve does better",
		"curve --seed 42 -n 1 --degree 0":                "only a constant",
		"curve --seed 42 --degree 3 --lambda 1000":       "The MAP's error",
		"curve --seed 42 --hide":                         "cannot predict one that is left out",
		"flip --flips HHH --pane predict":                "it is certain",
		"flip -n 5 --reveal --pane penalty":              "bottom of their sum",

		"overfit -n 1000 --prior 1e5,1e5 --theta 0.9 --without mle": "does not make it right",

		"curve --hide --overlay":          "the overlay waits",
		"curve --pane size --without mle": "has not seen",
		"curve --pane weights":            "largest weight",
	} {
		report := labtest.Open(t, line).Report()
		if got := report.Notice(report.About.Shown(lab.Small, report.Pane)); !strings.Contains(got, want) {
			t.Errorf("%s: %s", line, got)
		}
	}
}

func TestTheViewIsNoPartOfTheState(t *testing.T) {
	for _, line := range labtest.States {
		session := labtest.Open(t, line)
		pane := session.About().Panes[1].Name
		if viewed := labtest.Open(t, line+" --lang ko --plot ascii --pane "+pane); !viewed.State().
			Equal(session.State()) {
			t.Errorf("%s: the view changes the state", line)
		}
	}
}

// Given the axes of a state with other data, a figure takes their ranges.
func TestEveryFigureTakesTheAxesThatItIsGiven(t *testing.T) {
	request := lab.Request{Detail: detail}
	for _, line := range labtest.States {
		session := labtest.Open(t, line)
		result := session.State().Compute()
		other := labtest.Open(t, session.About().Name+" -n 2000").State().Compute()
		for _, pane := range session.About().Panes {
			from, given := other.Figure(pane.Name, request), request
			given.X, given.Y = &from.X, &from.Y
			got := result.Figure(pane.Name, given)
			listsEntries := from.Y.Names != nil || from.Y.Ring != ""
			if !sameRange(got.X, from.X) || !sameRange(got.Y, from.Y) && !listsEntries {
				t.Errorf("%s, %s: axes %v and %v, want %v and %v", line, pane.Name, got.X, got.Y, from.X, from.Y)
			}
		}
	}
}

func sameRange(a, b chart.Axis) bool { return a.Min == b.Min && a.Max == b.Max && a.Log == b.Log }

func TestACurveIsSampledAcrossAGivenAxis(t *testing.T) {
	request := lab.Request{Detail: detail, X: &chart.Axis{Min: 0.25, Max: 0.5}}
	xs := labtest.Open(t, "flip -n 1e6").State().Compute().Figure("likelihood", request).Layers[0].X
	if ends := []float64{xs[0], xs[len(xs)-1]}; !reflect.DeepEqual(ends, []float64{0.25, 0.5}) {
		t.Errorf("the likelihood runs over %v", ends)
	}
}

func TestEveryPaneHasASentenceAboutIt(t *testing.T) {
	for _, line := range labtest.States {
		flags := []string{"", " --without mle", " --without map,bound", " --without mle,map,interval,bound"}
		for _, without := range flags {
			report := labtest.Open(t, line+without).Report()
			for _, pane := range report.About.Panes {
				if report.Notice([]lab.Place{pane}) == "" {
					t.Errorf("%s%s: nothing is said beside %s", line, without, pane.Name)
				}
			}
		}
	}
}

func TestTheLikelihoodIsDrawnAtItsTrueValues(t *testing.T) {
	const peak = 0.6 * 0.6 * 0.6 * 0.4 * 0.4
	for scale, want := range map[string]float64{"raw": peak, "log": math.Log(peak), "negative": -math.Log(peak)} {
		f := labtest.Open(t, "flip --flips HHTHT --scale "+scale).Report().Figure("likelihood", detail)
		mle := f.Layers[1]
		if math.Abs(mle.Y[0]-want) > 1e-12 || f.Y.Shifted || f.Place(mle.X[0], mle.Y[0]).Outside() {
			t.Errorf("%s: the MLE is at %v on %+v, want %v", scale, mle.Y, f.Y, want)
		}
	}
}

func TestTheLikelihoodBesideThePosteriorHasAnAreaOfOne(t *testing.T) {
	curve := labtest.Open(t, "flip --flips HHTHT --prior 2,9").Report().Figure("posterior", detail).Layers[0]
	area := 0.0
	for i := 1; i < len(curve.X); i++ {
		area += (curve.X[i] - curve.X[i-1]) * (curve.Y[i] + curve.Y[i-1]) / 2
	}
	if curve.Role != chart.MLE || math.Abs(area-1) > 0.001 {
		t.Errorf("%s has an area of %v", curve.Name, area)
	}
}

func TestTheMLEAndTheMAPAreAtTheBottomsOfTheirCurves(t *testing.T) {
	states := []string{"--flips HHTHT --prior 2,5", "-n 300 --prior 50,2", "-n 1e12", "-n 1e6 --prior 1e6,1e6"}
	for _, flags := range states {
		f := labtest.Open(t, "flip "+flags).Report().Figure("penalty", detail)
		loss, penalty, sum, mle, mode := f.Layers[0], f.Layers[1], f.Layers[2], f.Layers[3], f.Layers[4]
		if math.Abs(mle.Y[0]-slices.Min(loss.Y)) > 1e-6 || math.Abs(mode.Y[0]-slices.Min(sum.Y)) > 1e-6 {
			t.Errorf("%s: the marks are at %v and %v", flags, mle.Y, mode.Y)
		}
		if f.Place(mle.X[0], mle.Y[0]).Outside() || f.Place(mode.X[0], mode.Y[0]).Outside() {
			t.Errorf("%s: a mark is off the plot", flags)
		}
		if i := len(sum.Y) / 2; sum.Y[i] != loss.Y[i]+penalty.Y[i] {
			t.Errorf("%s: the sum is not the sum", flags)
		}
	}
}
