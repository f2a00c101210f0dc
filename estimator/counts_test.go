package estimator

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestFlatPriorGivesTheMLE(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := anyCounts.Draw(t, "counts")
		mle, hasMLE := c.MLE()
		if mode, hasMAP := c.MAP(Flat); mode != mle || hasMAP != hasMLE {
			t.Errorf("MAP %v %v, MLE %v %v", mode, hasMAP, mle, hasMLE)
		}
	})
}

func TestHeadsAndTailsMirror(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := anyCounts.Draw(t, "counts")
		prior := anyPrior.Draw(t, "prior")
		theta := Typed(anyTheta.Draw(t, "θ"))
		mode, _ := c.MAP(prior)
		mirrored, _ := c.Mirror().MAP(prior.Mirror())
		near(t, "mirrored MAP", mirrored.Q, mode.P, 1e-15)
		near(t, "mirrored ln L", c.Mirror().LogLikelihood(theta.Not()), c.LogLikelihood(theta), 1e-15)
		near(t, "mirrored slope", -c.Mirror().Slope(theta.Not()), c.Slope(theta), 1e-12)
	})
}

func TestDropAndSlopeFollowFromTheLogLikelihood(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := Counts{rapid.Int64Range(1, 50).Draw(t, "H"), rapid.Int64Range(0, 50).Draw(t, "T")}
		theta := 0.01 + 0.98*anyTheta.Draw(t, "θ")
		mle, _ := c.MLE()
		at := func(x float64) float64 { return c.LogLikelihood(NewProb(x)) }
		near(t, "1 + drop", 1+c.Drop(NewProb(theta)), 1+c.LogLikelihood(mle)-at(theta), 1e-12)
		const step = 1e-6
		want := (at(theta+step) - at(theta-step)) / (2 * step)
		if got := c.Slope(NewProb(theta)); math.Abs(got-want) > 1e-3 {
			t.Errorf("slope %v, want %v", got, want)
		}
	})
}
