package estimator

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// errorByRefitting is the leave-one-out error by its definition. It is
// undefined if one of the fits is not unique.
func errorByRefitting(xs, ys []float64, degree int, lambda float64) (rmse float64, ok bool) {
	sum := 0.0
	for i := range xs {
		others := NewRegression(slices.Concat(xs[:i], xs[i+1:]), slices.Concat(ys[:i], ys[i+1:]), degree, UnitOf(xs))
		if lambda == 0 && !others.Unique(degree) {
			return 0, false
		}
		sum += math.Pow(others.Fit(lambda).Polynomial(degree).At(xs[i])-ys[i], 2)
	}
	return math.Sqrt(sum / float64(len(xs))), true
}

func TestLeaveOneOutIsRefitting(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		xs, ys := points(t)
		degree := rapid.IntRange(0, 8).Draw(t, "degree")
		lambda := rapid.SampledFrom([]float64{0, 1e-9, 1}).Draw(t, "λ")
		if len(xs) < 2 {
			return
		}
		errs := regress(xs, ys).Fit(lambda).LeaveOneOut()
		want, defined := errorByRefitting(xs, ys, degree, lambda)
		if listed := degree < len(errs); listed != defined {
			t.Fatalf("%d degrees are listed, but the error at degree %d is defined: %v", len(errs), degree, defined)
		}
		if defined {
			near(t, "1 + error", 1+errs[degree], 1+want, 1e-8)
		}
	})
}

func TestLeavingOutTheOnlyPoint(t *testing.T) {
	r := regress([]float64{1}, []float64{3})
	if errs := r.Fit(0).LeaveOneOut(); len(errs) != 0 {
		t.Errorf("the MLE has errors %v, want none", errs)
	}
	near(t, "error of the MAP", r.Fit(1e-9).LeaveOneOut()[MaxDegree], 3, 0)
}
