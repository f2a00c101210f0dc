package estimator

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

var anyDegree = rapid.IntRange(0, MaxDegree)

// points has up to 25 points on a grid, so that some x repeat.
func points(t *rapid.T) (xs, ys []float64) {
	for range rapid.IntRange(1, 25).Draw(t, "n") {
		xs = append(xs, float64(rapid.IntRange(-20, 20).Draw(t, "x")))
		ys = append(ys, float64(rapid.IntRange(-100, 100).Draw(t, "y"))/10)
	}
	return xs, ys
}

func regress(xs, ys []float64) *Regression { return NewRegression(xs, ys, MaxDegree, UnitOf(xs)) }

func TestMAPTendsToTheMLE(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := regress(points(t))
		degree := anyDegree.Draw(t, "degree")
		mle := r.Fit(0).Polynomial(degree).Weights(r.unit)
		mode := r.Fit(1e-60).Polynomial(degree).Weights(r.unit)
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
		degree := anyDegree.Draw(t, "degree")
		lambda := rapid.SampledFrom([]float64{0, 1e-3}).Draw(t, "λ")
		before := regress(xs, ys).Fit(lambda).Polynomial(degree)
		after := regress(other, ys).Fit(lambda).Polynomial(degree)
		for i := range xs {
			near(t, "100 + fit", 100+after.At(other[i]), 100+before.At(xs[i]), 1e-10)
		}
	})
}

func TestRefitIsAFreshFit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		xs, ys := points(t)
		other := slices.Clone(ys)
		slices.Reverse(other)
		degree := anyDegree.Draw(t, "degree")
		got := regress(xs, ys).FitEach(degree, [][]float64{other})[0].At(0.5)
		want := regress(xs, other).Fit(0).Polynomial(degree).At(0.5)
		size := 1 + 2*math.Abs(want)
		near(t, "size + fit", size+got, size+want, 1e-8)
	})
}

func TestClusteredPointsKeepTheirDigits(t *testing.T) {
	xs := []float64{1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048}
	ys := []float64{3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8}
	mle := regress(xs, ys).Fit(0)
	w := mle.Polynomial(9).Weights(Identity)
	near(t, "w₀", w[0], 3.1967075716990213, 1e-11)
	near(t, "w₄", w[4], 2.912385114049311e-5, 1e-11)
	near(t, "w₉", w[9], -1.799027450114102e-19, 1e-11)
	near(t, "error", mle.TrainError(9), 0.79320485818702887, 1e-11)
}

func TestOnePointGetsTheLeastWeights(t *testing.T) {
	// w = y·v/|v|² for v = (1, x, x²).
	w := NewRegression([]float64{0.5}, []float64{21}, 2, Identity).Fit(0).Polynomial(2).Weights(Identity)
	for k, want := range []float64{16, 8, 4} {
		near(t, "weight", w[k], want, 1e-14)
	}
}

func BenchmarkRegression(b *testing.B) {
	xs, ys := make([]float64, 1000), make([]float64, 1000)
	for i := range xs {
		xs[i] = math.Sin(float64(i))
		ys[i] = math.Cos(float64(3 * i))
	}
	for b.Loop() {
		regress(xs, ys).Fit(0.001).LeaveOneOut()
	}
}
