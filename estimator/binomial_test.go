package estimator

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"thumbtack/estimator/internal/precise"
)

func TestProbabilitiesSumToTheCDF(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := Binomial{rapid.Int64Range(0, 150).Draw(t, "N"), Typed(anyTheta.Draw(t, "θ"))}
		sum := math.Inf(-1)
		for k := range d.N + 1 {
			sum = precise.LogAdd(sum, d.LogProb(k))
			near(t, "1 − ln P(K ≤ k)", 1-d.LogAtMost(k), 1-sum, 1e-12)
		}
	})
}
