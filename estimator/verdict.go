package estimator

// Verdict says how a degree suits the data.
type Verdict string

// The three verdicts.
const (
	Underfit Verdict = "underfit"
	Good     Verdict = "good"
	Overfit  Verdict = "overfit"
)

// Judge compares a degree with the best one, given the MLE's test errors from
// degree 0 up. A degree that is not close to the best underfits or overfits,
// according to the side on which the best lies.
//
// The list may end early, as that of [Fits.LeaveOneOut] does. A degree past its
// end overfits, as does one whose MLE is not unique. For an empty list, best is 0.
func (r *Regression) Judge(degree int, test []float64) (verdict Verdict, best int) {
	for d, testError := range test {
		if r.Unique(d) && testError < test[best] {
			best = d
		}
	}
	switch {
	case degree >= len(test) || !r.Unique(degree):
		return Overfit, best
	case closeToBest(test[degree], test[best], test[0]):
		return Good, best
	case degree < best:
		return Underfit, best
	default:
		return Overfit, best
	}
}

// JudgeMAP judges the fit of a degree, with the given test error. It is good if it
// is close to the best MLE, and underfits if the MLE of its degree does. Otherwise it
// is held to the best λ as [Regression.Judge] holds a degree to the best one.
//
// byLambda gives the test errors at each of [Lambdas]. It is called only if they are needed.
func (f Fits) JudgeMAP(degree int, testError float64, mleTest []float64, byLambda func() []float64) Verdict {
	verdict, best := f.Judge(degree, mleTest)
	switch {
	case f.lambda == 0 || len(mleTest) == 0:
		return verdict
	case closeToBest(testError, mleTest[best], mleTest[0]):
		return Good
	case verdict == Underfit:
		return Underfit
	}
	errors := byLambda()
	least := Least(errors)
	switch {
	case closeToBest(testError, errors[least], max(mleTest[0], errors[least])):
		return Good
	case f.lambda < Lambdas()[least]:
		return Overfit
	default:
		return Underfit
	}
}

// closeToBest reports whether a test error is close to the best one, given that
// of a constant. It must pass two tests: the ratio is the stricter when noise is
// low, and the share of variance when noise is high.
func closeToBest(testError, best, constant float64) bool {
	if testError <= best {
		return true
	}
	const (
		mostRatio = 1.2  // of the error to the best
		mostLost  = 0.1  // of the variance that the best explains
		slack     = 0.01 // so that a tiny difference fails neither test
	)
	// In units of the constant's error, the best explains a variance of 1 − b².
	e := testError / constant
	b := best / constant
	smallRatio := e <= mostRatio*b+slack
	littleLost := e*e-b*b <= mostLost*(1-b*b)+slack*b*b
	return smallRatio && littleLost
}
