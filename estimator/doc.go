// Package estimator is the mathematics of estimating a thumbtack's θ from its
// flips, and a polynomial's weights from noisy points.
//
// It has no randomness, I/O or display text. Logarithms are natural. Results
// above 1e-300 are right to nine digits for up to 10¹² flips. A quantity that
// can be undefined comes with a second result, ok, which is false when it is.
//
// The files follow the course, and example_test.go works its examples:
//
//	counts.go       the likelihood of some flips, the MLE and the MAP
//	beta.go         the prior and the posterior
//	predict.go      the next flips, by an estimate or by the whole posterior
//	hoeffding.go    how many flips are enough
//	binomial.go     the distribution of the number of heads
//	range.go        the exact chance of a miss, which the bound limits
//	interval.go     six intervals for θ
//	coverage.go     how often an interval holds θ
//	peeking.go      how often it fails to, for someone who looks after every flip
//	loss.go         how good an estimate of θ is
//	groups.go       how well each student's estimate predicts the others' flips
//	polynomial.go   a curve and its weights
//	regression.go   least squares, the MLE of a curve
//	ridge.go        ridge regression, the MAP of a curve
//	line.go         the loss of a line, and gradient descent
//	fit_error.go    training error, and the likelihood of a fit
//	truth.go        test error against a known function
//	leaveoneout.go  test error without knowing the truth
//	choice.go       choosing λ by that
//	variance.go     bias and variance
//	verdict.go      underfit, good or overfit
//
// The numerical methods that keep the digits are under internal. The formulas
// can be read without them.
package estimator
