package overfit_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"thumbtack/ui/lab"
	"thumbtack/ui/lab/labtest"
	"thumbtack/ui/lab/screens"
	"thumbtack/ui/locale"
)

func TestItPicksItsSampleOnlyWhenLeftTo(t *testing.T) {
	heads := func(s lab.Session) float64 { return labtest.Number(t, s.Report(), "heads") }
	var fromGivenSeeds []float64
	for seed := range int64(20) {
		picked, err := screens.All.Parse("overfit", lab.Start{Seed: seed, Lang: locale.English})
		if err != nil {
			t.Fatal(err)
		}
		again := labtest.Open(t, strings.TrimPrefix(picked.Replay(), "thumbtack "))
		if heads(picked) != 3 || heads(again) != 3 {
			t.Errorf("%s is not HHH", picked.Replay())
		}
		fromGivenSeeds = append(fromGivenSeeds, heads(labtest.Open(t, fmt.Sprint("overfit --seed ", seed))))
	}
	if slices.Min(fromGivenSeeds) == 3 {
		t.Error("given seeds all have HHH")
	}
}
