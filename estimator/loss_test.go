package estimator

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestChancesNearOneKeepTheirDigits(t *testing.T) {
	theta := Typed(0.999999999999)
	near(t, "1 − θ", theta.Q, 1e-12, 0)
	near(t, "loss", Loss(theta, theta), 1e-12*(1+12*math.Ln10), 1e-11)
	near(t, "chance of all heads", Binomial{1e12, theta}.Extreme(), math.Exp(-1), 1e-11)
}

func TestRMSEIsTheSumOverAllSamples(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := Binomial{rapid.Int64Range(1, 400).Draw(t, "N"), Typed(anyTheta.Draw(t, "θ"))}
		prior := anyPrior.Draw(t, "prior")
		sum := 0.0
		for k := range d.N + 1 {
			mode, _ := d.Counts(k).MAP(prior)
			sum += math.Exp(d.LogProb(k)) * math.Pow(mode.Minus(d.Theta), 2)
		}
		rmse, _ := d.RMSE(prior)
		near(t, "RMSE", rmse, math.Sqrt(sum), 1e-9)
	})
}
