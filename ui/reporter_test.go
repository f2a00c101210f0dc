package ui

import (
	"testing"

	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
)

func TestSlowWorkShowsAndIsDroppedWhenStale(t *testing.T) {
	u := open(t, "curve")
	_, first := u.Update(keyOf("4"))
	if _, second := u.Update(keyOf("left")); first == nil || second != nil {
		t.Fatal("want one piece of work at a time")
	}
	_, again := u.sees("working…", "degree ‹8›").Update(first())
	u.sees("working…").send(again())
	u.sees("N = 10,010", "Fits of degree 8")
}

func TestAViewKeyNeverComputesAgain(t *testing.T) {
	u := open(t, "curve -n 3000")
	result := u.reporter.known.results[0]
	for _, key := range []string{"z", "g", "k", "esc"} {
		before := u.screen()
		if _, work := u.Update(keyOf(key)); work != nil || u.reporter.known.results[0] != result {
			t.Errorf("%s computes the fit again", key)
		}
		if u.screen() == before {
			t.Errorf("%s changes nothing", key)
		}
	}
}

// countingResult counts the figures that are made from a result.
type countingResult struct {
	lab.Result
	figures *int
}

func (r countingResult) Figure(pane string, request lab.Request) chart.Figure {
	*r.figures++
	return r.Result.Figure(pane, request)
}

func TestFiguresAreMadeOnceForAState(t *testing.T) {
	u, figures := open(t, "flip -n 5"), 0
	u.reporter.known.results[0] = countingResult{u.reporter.known.results[0], &figures}
	u.reporter.describe(u.session)
	for _, key := range []string{"down", "?", "esc", "enter", "esc"} {
		u.keys(key).frame()
	}
	if figures != 3 {
		t.Errorf("%d figures were made for 3 panes", figures)
	}
}
