package estimator

import (
	"testing"

	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"
)

func TestEveryPredictionSumsToOneAndHasItsMean(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, m := anyCounts.Draw(t, "counts"), rapid.Int64Range(1, 100).Draw(t, "m")
		check := func(what string, chances []float64, rate float64) {
			mean := 0.0
			for k, chance := range chances {
				mean += float64(k) * chance
			}
			near(t, what+": sum", floats.Sum(chances), 1, 1e-11)
			near(t, what+": mean", mean, float64(m)*rate, 1e-10)
		}
		posterior := anyPrior.Draw(t, "prior").Update(c)
		check("posterior", posterior.Predict(m), posterior.Mean())
		if mle, ok := c.MLE(); ok {
			check("MLE", Binomial{N: m, Theta: mle}.Chances(), mle.P)
		}
		if mode, ok := posterior.Mode(); ok {
			check("MAP", Binomial{N: m, Theta: mode}.Chances(), mode.P)
		}
	})
}

func TestTheMAPMinimisesLossPlusPenalty(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, prior := anyCounts.Draw(t, "counts"), anyPrior.Draw(t, "prior")
		mode, ok := c.MAP(prior)
		if !ok {
			return
		}
		other := NewProb(rapid.Float64Range(0.001, 0.999).Draw(t, "θ"))
		sum := func(theta Prob) float64 { return c.Drop(theta) + prior.Penalty(theta) }
		if least := sum(mode); least > sum(other)+1e-6 {
			t.Errorf("the sum is %v at the MAP, and %v at %v", least, sum(other), other.P)
		}
	})
}
