package sim

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"thumbtack/estimator"
)

// checkBinomial checks draws against their distribution by the Dvoretzky–Kiefer–Wolfowitz
// bound, which a right sampler breaks once in a million.
func checkBinomial(t *testing.T, draws []int64, d estimator.Binomial) {
	t.Helper()
	slices.Sort(draws)
	count := float64(len(draws))
	allowed := estimator.HalfWidth(int64(len(draws)), 1e-6)
	for i, k := range draws {
		below, atMost := d.CDF(k-1).P, d.CDF(k).P
		gap := max(below-float64(i)/count, float64(i+1)/count-atMost)
		if gap > allowed {
			t.Fatalf("Binomial(%d, %v): the CDF is off by %.4f at %d", d.N, d.Theta.P, gap, k)
		}
	}
}

func TestFairDrawsAreBinomial(t *testing.T) {
	k := key(1)
	for _, n := range []int64{1, 63, 64, 65, 512, 513, 1000, 1e6 + 1, 1 << 42} {
		draws := make([]int64, 100_000)
		for i := range draws {
			draws[i] = k.fair(n)
		}
		checkBinomial(t, draws, estimator.Binomial{N: n, Theta: estimator.NewProb(0.5)})
	}
}

func TestTheNormalShortcutAgreesWithTheExactTest(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 100_000 {
		n := 513 + r.Int64N(1<<r.IntN(40))
		d := estimator.Binomial{N: n, Theta: estimator.NewProb(0.5)}
		x := min(max(n/2+int64(8*r.NormFloat64()*d.StdDev()), 0), n)
		exact := d.LogProb(x) - d.LogProb(n/2)
		off := math.Ldexp(1, -r.IntN(30))
		if !underFair(n, x, exact-off) || underFair(n, x, exact+off) {
			t.Fatalf("n = %d, x = %d, %v from the curve", n, x, off)
		}
	}
}
