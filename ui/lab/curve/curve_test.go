package curve_test

import (
	"fmt"
	"testing"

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
