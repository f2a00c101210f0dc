package estimator

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// points has up to 25 points on a grid, so that some x repeat.
func points(t *rapid.T) (xs, ys []float64) {
	for range rapid.IntRange(1, 25).Draw(t, "n") {
		xs = append(xs, float64(rapid.IntRange(-20, 20).Draw(t, "x")))
		ys = append(ys, float64(rapid.IntRange(-100, 100).Draw(t, "y"))/10)
	}
	return xs, ys
}

func regress(xs, ys []float64) *Regression { return NewRegression(xs, ys, MaxDegree, UnitOf(xs)) }

func TestTrainErrorNeverRisesWithDegree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		mle := regress(points(t)).Fit(0)
		for d := range MaxDegree {
			if low, high := mle.TrainError(d), mle.TrainError(d+1); !(high <= low*(1+1e-14)) {
				t.Errorf("degree %d: %v, then %v", d, low, high)
			}
		}
	})
}

func TestTrainErrorIsTheResidualOfTheCurve(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		xs, ys := points(t)
		fits := regress(xs, ys).Fit(rapid.SampledFrom([]float64{0, 1e-9, 1e-3, 1e6}).Draw(t, "λ"))
		degree, sum := rapid.IntRange(0, MaxDegree).Draw(t, "degree"), 0.0
		for i, x := range xs {
			sum += math.Pow(fits.Polynomial(degree).At(x)-ys[i], 2)
		}
		near(t, "1 + error", 1+fits.TrainError(degree), 1+math.Sqrt(sum/float64(len(xs))), 1e-10)
	})
}

func TestMAPTendsToTheMLE(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, degree := regress(points(t)), rapid.IntRange(0, MaxDegree).Draw(t, "degree")
		mle, mode := r.Fit(0).Polynomial(degree).Weights(r.unit), r.Fit(1e-60).Polynomial(degree).Weights(r.unit)
		size := 1 + math.Sqrt(Penalty(1, mle))
		for k := range mle {
			near(t, "weight", size+mode[k]/2, size+mle[k]/2, 1e-8)
		}
	})
}

func TestTheUnitOfXChangesNoFittedValue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		xs, ys := points(t)
		other := make([]float64, len(xs))
		for i, x := range xs {
			other[i] = 1.8*x + 459.67
		}
		degree, lambda := rapid.IntRange(0, MaxDegree).Draw(t, "degree"), rapid.SampledFrom([]float64{0, 1e-3}).Draw(t, "λ")
		before, after := regress(xs, ys).Fit(lambda).Polynomial(degree), regress(other, ys).Fit(lambda).Polynomial(degree)
		for i := range xs {
			near(t, "100 + fit", 100+after.At(other[i]), 100+before.At(xs[i]), 1e-10)
		}
	})
}

func TestLeaveOneOutIsRefitting(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		xs, ys := points(t)
		degree, lambda := rapid.IntRange(0, 8).Draw(t, "degree"), rapid.SampledFrom([]float64{0, 1e-9, 1}).Draw(t, "λ")
		if len(xs) < 2 {
			return
		}
		sum := 0.0
		for i := range xs {
			r := NewRegression(slices.Concat(xs[:i], xs[i+1:]), slices.Concat(ys[:i], ys[i+1:]), degree, UnitOf(xs))
			if sum += math.Pow(r.Fit(lambda).Polynomial(degree).At(xs[i])-ys[i], 2); lambda == 0 && !r.Unique(degree) {
				sum = math.NaN()
			}
		}
		if got := regress(xs, ys).Fit(lambda).LeaveOneOut()[degree]; !math.IsNaN(got) || !math.IsNaN(sum) {
			near(t, "1 + error", 1+got, 1+math.Sqrt(sum/float64(len(xs))), 1e-8)
		}
	})
}

func TestRefitIsAFreshFit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		xs, ys := points(t)
		other := slices.Clone(ys)
		slices.Reverse(other)
		degree := rapid.IntRange(0, MaxDegree).Draw(t, "degree")
		got, want := regress(xs, ys).Refit(degree, [][]float64{other})[0].At(0.5), regress(xs, other).Fit(0).Polynomial(degree).At(0.5)
		near(t, "size + fit", 1+2*math.Abs(want)+got, 1+2*math.Abs(want)+want, 1e-8)
	})
}

func TestClusteredPointsKeepTheirDigits(t *testing.T) {
	xs, ys := []float64{1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048}, []float64{3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8}
	mle := regress(xs, ys).Fit(0)
	w := mle.Polynomial(9).Weights(Identity)
	near(t, "w₀", w[0], 3.1967075716990213, 1e-11)
	near(t, "w₄", w[4], 2.912385114049311e-5, 1e-11)
	near(t, "w₉", w[9], -1.799027450114102e-19, 1e-11)
	near(t, "error", mle.TrainError(9), 0.79320485818702887, 1e-11)
}

func TestATinyPenaltyLeavesATinyResidual(t *testing.T) {
	near(t, "error", regress([]float64{0, 0.5, 1}, []float64{1, 3, 2}).Fit(1e-14).TrainError(5), 9.0263582268393112e-14, 1e-10)
}

func TestOnePointGetsTheLeastWeights(t *testing.T) {
	// w = y·v/|v|² for v = (1, x, x²).
	w := NewRegression([]float64{0.5}, []float64{21}, 2, Identity).Fit(0).Polynomial(2).Weights(Identity)
	for k, want := range []float64{16, 8, 4} {
		near(t, "weight", w[k], want, 1e-14)
	}
}

func TestTestErrorIsTheIntegralPlusNoise(t *testing.T) {
	zero := NewRegression([]float64{0.5}, []float64{0}, 0, Identity).Fit(0).Polynomial(0)
	sine := NewTruth(func(x float64) float64 { return math.Sin(2 * math.Pi * x) }, 0.3)
	near(t, "error", sine.TestError(zero), math.Sqrt(0.5+0.09), 1e-14)
}

func BenchmarkRegression(b *testing.B) {
	xs, ys := make([]float64, 1000), make([]float64, 1000)
	for i := range xs {
		xs[i], ys[i] = math.Sin(float64(i)), math.Cos(float64(3*i))
	}
	for b.Loop() {
		regress(xs, ys).Fit(0.001).LeaveOneOut()
	}
}
