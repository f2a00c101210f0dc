package estimator

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestTrainErrorNeverRisesWithDegree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		mle := regress(points(t)).Fit(0)
		for d := range MaxDegree {
			before, after := mle.TrainError(d), mle.TrainError(d+1)
			if noHigher := after <= before*(1+1e-14); !noHigher {
				t.Errorf("degree %d: %v, then %v", d, before, after)
			}
		}
	})
}

func TestTrainErrorIsTheResidualOfTheCurve(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		xs, ys := points(t)
		lambda := rapid.SampledFrom([]float64{0, 1e-9, 1e-3, 1e6}).Draw(t, "λ")
		degree := anyDegree.Draw(t, "degree")
		fits := regress(xs, ys).Fit(lambda)
		sum := 0.0
		for i, x := range xs {
			sum += math.Pow(fits.Polynomial(degree).At(x)-ys[i], 2)
		}
		near(t, "1 + error", 1+fits.TrainError(degree), 1+math.Sqrt(sum/float64(len(xs))), 1e-10)
	})
}

func TestATinyPenaltyLeavesATinyResidual(t *testing.T) {
	fits := regress([]float64{0, 0.5, 1}, []float64{1, 3, 2}).Fit(1e-14)
	near(t, "error", fits.TrainError(5), 9.0263582268393112e-14, 1e-10)
}

func TestTestErrorIsTheIntegralPlusNoise(t *testing.T) {
	zero := NewRegression([]float64{0.5}, []float64{0}, 0, Identity).Fit(0).Polynomial(0)
	sine := NewTruth(func(x float64) float64 { return math.Sin(2 * math.Pi * x) }, 0.3)
	near(t, "error", sine.TestError(zero), math.Sqrt(0.5+0.09), 1e-14)
}
