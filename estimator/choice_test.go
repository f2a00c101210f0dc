package estimator

import (
	"testing"

	"pgregory.net/rapid"
)

func TestLeaveOneOutByLambdaIsRefitting(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		xs, ys := points(t)
		degree, i := anyDegree.Draw(t, "degree"), rapid.IntRange(0, len(Lambdas())-1).Draw(t, "λ")
		if len(xs) < 2 {
			return
		}
		want, _ := errorByRefitting(xs, ys, degree, Lambdas()[i])
		near(t, "1 + error", 1+regress(xs, ys).LeaveOneOutByLambda(degree)[i], 1+want, 1e-6)
	})
}

func TestRoundingBreaksNoTie(t *testing.T) {
	if got := Least([]float64{2, 1, 1 - 1e-15, 3}); got != 1 {
		t.Errorf("got %d, want 1", got)
	}
}
