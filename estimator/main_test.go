package estimator

import (
	"flag"
	"math"
	"os"
	"testing"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the same cases on every run
	_ = flag.Set("rapid.checks", "300")
	os.Exit(m.Run())
}

// near checks got against want to a relative tolerance. Reference values in
// these tests are from mpmath at 60 digits or more, or are exact.
func near(t rapid.TB, what string, got, want, tolerance float64) {
	t.Helper()
	within := math.Abs(got-want) <= tolerance*math.Abs(want) // false for NaN
	if got != want && !within {
		t.Errorf("%s = %.17g, want %.17g", what, got, want)
	}
}

// anySize is spread evenly over the digits from 0 to 10¹²/2.
var anySize = rapid.Map(rapid.IntRange(0, 1169), func(i int) int64 { return int64(math.Pow(10, float64(i)/100)) - 1 })

var (
	anyShape = rapid.SampledFrom([]float64{0.01, 0.5, 1, 1.5, 2, 20, 1e6})
	anyDelta = rapid.SampledFrom([]float64{1e-12, 1e-6, 0.05, 0.5, 0.999})
	anyTheta = rapid.Map(rapid.IntRange(0, 1000), func(i int) float64 { return float64(i) / 1000 })
)

var anyCounts = rapid.Custom(func(t *rapid.T) Counts {
	return Counts{Heads: anySize.Draw(t, "H"), Tails: anySize.Draw(t, "T")}
})

var anyPrior = rapid.Custom(func(t *rapid.T) Beta {
	return Beta{A: anyShape.Draw(t, "α"), B: anyShape.Draw(t, "β")}
})

var anyRule = rapid.Custom(func(t *rapid.T) Interval {
	return Interval{
		Method: rapid.SampledFrom(Methods).Draw(t, "method"),
		Delta:  anyDelta.Draw(t, "δ"),
		Prior:  anyPrior.Draw(t, "prior"),
	}
})
