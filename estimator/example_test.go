package estimator_test

import (
	"fmt"
	"math"

	"thumbtack/estimator"
)

// The flips HHTHT have likelihood θ³(1−θ)², which peaks at θ = 3/5.
func ExampleCounts_MLE() {
	flips := estimator.Counts{Heads: 3, Tails: 2}
	mle, _ := flips.MLE()
	fmt.Println("MLE:", mle.P)

	for _, theta := range []float64{0.5, 0.6, 0.7} {
		likelihood := math.Exp(flips.LogLikelihood(estimator.Typed(theta)))
		fmt.Printf("θ = %.1f: likelihood %.5f\n", theta, likelihood)
	}
	// Output:
	// MLE: 0.6
	// θ = 0.5: likelihood 0.03125
	// θ = 0.6: likelihood 0.03456
	// θ = 0.7: likelihood 0.03087
}

// To be within 0.1 of θ with probability 95%, Hoeffding's bound asks for 185
// flips. It holds for every θ, so the true chance of a miss is well below it.
func ExampleFlipsNeeded() {
	const theta, epsilon, delta = 0.6, 0.1, 0.05
	n := estimator.FlipsNeeded(epsilon, delta)
	fmt.Println("flips:", n)
	fmt.Printf("bound: %.4f\n", math.Exp(estimator.LogBound(n, epsilon)))

	heads := estimator.Binomial{N: n, Theta: estimator.Typed(theta)}
	hits := estimator.NewTolerance(theta, epsilon).Hits(n)
	fmt.Printf("chance of a miss: %.4f\n", math.Exp(heads.LogOutside(hits)))
	// Output:
	// flips: 185
	// bound: 0.0494
	// chance of a miss: 0.0054
}

// The prior Beta(5, 5) counts as four more heads and four more tails, so it
// pulls the estimate from 3/5 to 7/13.
func ExampleCounts_MAP() {
	flips := estimator.Counts{Heads: 3, Tails: 2}
	prior := estimator.Beta{A: 5, B: 5}
	posterior := prior.Update(flips)
	mode, _ := flips.MAP(prior)
	fmt.Printf("posterior Beta(%v, %v), MAP %.3f\n", posterior.A, posterior.B, mode.P)
	// Output:
	// posterior Beta(8, 7), MAP 0.538
}

// Five flips say little about θ, whichever 95% interval is used.
func ExampleInterval() {
	flips := estimator.Counts{Heads: 3, Tails: 2}
	for _, method := range estimator.Methods {
		interval := estimator.Interval{Method: method, Delta: 0.05, Prior: estimator.Flat}
		fmt.Printf("%-9s %.3f to %.3f\n", method, interval.Low(flips).P, interval.High(flips).P)
	}
	// Output:
	// hoeffding 0.000 to 1.000
	// wald      0.171 to 1.000
	// wilson    0.231 to 0.882
	// exact     0.147 to 0.947
	// credible  0.223 to 0.882
	// anytime   0.101 to 0.970
}

// The least-squares line through four points, and the line that a prior pulls towards 0.
func ExampleRegression_Fit() {
	xs := []float64{0, 1, 2, 3}
	ys := []float64{1, 3, 4, 8}
	const degree = 1
	regression := estimator.NewRegression(xs, ys, degree, estimator.Identity)

	for _, lambda := range []float64{0, 10} {
		fits := regression.Fit(lambda)
		w := fits.Polynomial(degree).Weights(estimator.Identity)
		fmt.Printf("λ = %v: y = %.2f + %.2fx, training error %.2f\n", lambda, w[0], w[1], fits.TrainError(degree))
	}
	// Output:
	// λ = 0: y = 0.70 + 2.20x, training error 0.67
	// λ = 10: y = 0.58 + 1.31x, training error 1.88
}

// The training error falls with every degree, but the error on a point left out
// does not. A cubic needs all four points, so it has no leave-one-out error.
func ExampleFits_LeaveOneOut() {
	xs := []float64{0, 1, 2, 3}
	ys := []float64{1, 3, 4, 8}
	regression := estimator.NewRegression(xs, ys, 3, estimator.Identity)
	mle := regression.Fit(0)

	leftOut := mle.LeaveOneOut()
	for degree, testError := range leftOut {
		verdict, _ := regression.Judge(degree, leftOut)
		fmt.Printf("degree %d: train %.2f, left out %.2f, %s\n", degree, mle.TrainError(degree), testError, verdict)
	}
	// Output:
	// degree 0: train 2.55, left out 3.40, underfit
	// degree 1: train 0.67, left out 1.49, good
	// degree 2: train 0.45, left out 2.98, overfit
}
