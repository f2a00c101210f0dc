// Package labtest opens screens for the tests of other packages.
package labtest

import (
	"math"
	"testing"

	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/screens"
	"thumbtack/ui/locale"
)

// States is command lines for every screen: its default, and states at its edges.
var States = []string{
	"flip",
	"flip --prior 1,1 --reveal",
	"flip --prior 0.5,0.5 --guess 0",
	"flip -n 1",
	"flip --flips HHH --guess 1 --scale raw",
	"flip --flips HT --guess 0 --scale negative",
	"flip --heads 1e9 --tails 5 --guess 1e-300",
	"flip -n 1e6 --theta 0.001 --reveal",
	"flip -n 1e12 --theta 1 --reveal --guess 0.5",
	"flip -n 1e12 --theta 0 --prior 0.01,1000000 --epsilon 1e-7 --delta 1e-12 --interval credible",
	"flip --heads 5 --tails 9 --delta 0.999",
	"flip --heads 0 --tails 4 --prior 0.5,0.5 --next 100",
	"bound",
	"bound -n 0",
	"bound -n 1 --repeats 0",
	"bound --theta 0 --interval wald",
	"bound -n 1e12 --repeats 1e12 --theta 1",
	"bound -n 1e12 --epsilon 1e-7 --interval anytime",
	"bound -n 1e12 --theta 1e-12",
	"overfit",
	"overfit -n 0 --prior 1,1",
	"overfit --flips H --theta 0 --prior 0.5,0.5",
	"overfit -n 1e12 --prior 1000000,0.01",
	"overfit -n 1e12 --theta 1",
	"line",
	"line -n 1 --lambda 1 --steps 3",
	"line --noise 0 --guess 1,-2 --steps 200",
	"line --rate 2 --steps 10000 --lambda 1e6",
	"line -n 300 --noise 2 --guess 1e100,-1e100 --rate 0",
	"curve",
	"curve -n 0 --overlay",
	"curve -n 1 --degree 15 --overlay",
	"curve --noise 0 --lambda 0 --truth line",
	"curve -n 300 --hide --lambda 1e6 --degree 0",
}

// Detail is that of a wide pane.
var Detail = chart.Detail{Steps: 80, Bars: 60, Entries: 20}

// Open is the session for a screen's name and flags, with 1 as the seed unless one is given.
func Open(t testing.TB, line string) lab.Session {
	t.Helper()
	session, err := screens.All.Parse(line, lab.Start{Seed: 1, Lang: locale.English, Files: lab.AnyFiles(nil)})
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return session
}

// Value is the value under a JSON key.
func Value(t testing.TB, r lab.Report, key string) lab.Value {
	t.Helper()
	for _, value := range r.Values() {
		if value.Key == key {
			return value
		}
	}
	t.Fatalf("%s has no key %s", r.About.Name, key)
	return lab.Value{}
}

// Number is the number under a JSON key, or NaN if it is undefined.
func Number(t testing.TB, r lab.Report, key string) float64 {
	t.Helper()
	switch number := Value(t, r, key).Data.(type) {
	case int64:
		return float64(number)
	case float64:
		return number
	}
	return math.NaN()
}
