package flip_test

import (
	"testing"

	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/labtest"
)

func TestCountsStayWithoutOrder(t *testing.T) {
	session, _ := labtest.Open(t, "flip --heads 3 --tails 2").Do(lab.Toss(true))
	if got := session.Replay(); got != "thumbtack flip --heads 4 --tails 2 --seed 1" {
		t.Error(got)
	}
	for _, l := range session.Report().Figure("estimates", chart.Detail{Steps: 40}).Layers {
		if len(l.X) > 1 || len(l.X) == 1 && l.X[0] != 6 {
			t.Errorf("%s has a history: %v", l.Name, l.X)
		}
	}
}
