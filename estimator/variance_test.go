package estimator

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/stat"
	"pgregory.net/rapid"
)

// The squared test error is quadratic in the noise. Its mean over all noise is
// therefore exactly that over 2N samples, each with ±σ√N at one point, since those
// have the same mean and covariance.
func TestBiasVarianceAndNoiseAddUpToTheMeanSquaredError(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		grid, _ := points(t)
		xs := make([]float64, len(grid))
		for i, x := range grid {
			xs[i] = (x + 20) / 40
		}
		degree, sigma := rapid.IntRange(0, 9).Draw(t, "degree"), rapid.Float64Range(0.05, 2).Draw(t, "σ")
		lambda := rapid.SampledFrom([]float64{0, 1e-6, 0.1, 100}).Draw(t, "λ")
		truth := NewTruth(func(x float64) float64 { return math.Sin(2 * math.Pi * x) }, sigma)
		var fits Fits
		var squares []float64
		for sample := range 2 * len(xs) {
			ys, sign := truth.Heights(xs), float64(1-2*(sample%2))
			ys[sample/2] += sign * sigma * math.Sqrt(float64(len(xs)))
			fits = NewRegression(xs, ys, degree, Identity).Fit(lambda)
			squares = append(squares, math.Pow(truth.TestError(fits.Polynomial(degree)), 2))
		}
		near(t, "sum", truth.Breakdowns(fits)[degree].Sum(), stat.Mean(squares, nil), 1e-7)
	})
}
