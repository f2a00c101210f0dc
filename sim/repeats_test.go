package sim

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"thumbtack/estimator"
)

func TestRepeatsAreTheSameHoweverTheyAreAskedFor(t *testing.T) {
	for _, n := range []int64{0, 5, 100, 1e12} {
		r := Repeats{3, estimator.Binomial{N: n, Theta: estimator.Typed(0.6)}, 3000}
		all := r.Latest(3000)
		r.Count = 2000
		if !slices.Equal(r.Latest(40), all[1960:2000]) {
			t.Errorf("N = %d: adding repeats changed earlier ones", n)
		}
		ks := slices.Sorted(slices.Values(all[:2000]))
		for i, count := range r.AtMost(ks) {
			if want, _ := slices.BinarySearch(ks, ks[i]+1); count != int64(want) {
				t.Fatalf("N = %d: %d repeats have at most %d heads, but AtMost says %d", n, want, ks[i], count)
			}
		}
		checkBinomial(t, all, r.Experiment)
	}
}

func TestObservedRatesAreWithinSamplingError(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for seed := range int64(300) {
		n := 1 + random.Int64N(1<<random.IntN(39))
		d := estimator.Binomial{N: n, Theta: estimator.NewProb(random.Float64())}
		r := Repeats{seed, d, 1000 << random.IntN(29)}
		reach := 3 * random.Float64() * d.StdDev()
		hits := estimator.Range{Low: int64(d.Mean() - reach), High: int64(d.Mean() + reach)}
		observed := float64(r.Inside(hits)) / float64(r.Count)
		if off := observed - d.Inside(hits); math.Abs(off) > estimator.HalfWidth(r.Count, 1e-8) {
			t.Errorf("%+v: off by %v", r, off)
		}
	}
}

func BenchmarkRepeats(b *testing.B) {
	d := estimator.Binomial{N: 1e12, Theta: estimator.Typed(0.6)}
	for b.Loop() {
		Repeats{1, d, 1e7}.Inside(estimator.Range{Low: 6e11 - 1e6, High: 6e11 + 1e6})
	}
}
