// Package estimator is the mathematics of estimating a thumbtack's θ from its
// flips, and a polynomial's weights from noisy points.
//
// It has no randomness, I/O or display text. Logarithms are natural. Results
// above 1e-300 are right to nine digits for up to 10¹² flips. A quantity that
// can be undefined comes with a second result, false when it is.
package estimator

import "math"

// Counts is all that a sequence of flips says about θ: H heads and T tails.
type Counts struct {
	Heads, Tails int64
}

// N is the number of flips, H + T.
func (c Counts) N() int64 { return c.Heads + c.Tails }

// Mirror swaps heads and tails.
func (c Counts) Mirror() Counts { return Counts{c.Tails, c.Heads} }

// MLE is the maximum likelihood estimate H/N. It is undefined without flips.
func (c Counts) MLE() (Prob, bool) {
	if c.N() == 0 {
		return Prob{}, false
	}
	return Odds(c.floats()), true
}

// MAP is the maximum a posteriori estimate, the mode of the posterior.
func (c Counts) MAP(prior Beta) (Prob, bool) { return prior.Update(c).Mode() }

// LogLikelihood is H ln θ + T ln(1−θ), the log probability of one sequence with
// these counts. It takes 0·ln 0 as 0, and is −∞ where θ rules out a flip seen.
func (c Counts) LogLikelihood(theta Prob) float64 {
	h, t := c.floats()
	return times(h, theta.Log()) + times(t, theta.Not().Log())
}

// Slope is the derivative of the log-likelihood, H/θ − T/(1−θ).
func (c Counts) Slope(theta Prob) float64 {
	h, t := c.floats()
	if h == 0 || t == 0 {
		return times(h, 1/theta.P) - times(t, 1/theta.Q)
	}
	return theta.excess(h, t) / (theta.P * theta.Q)
}

// Drop is how far the log-likelihood at θ lies below its peak. It keeps its
// digits where subtracting two log-likelihoods near −10¹² would not.
func (c Counts) Drop(theta Prob) float64 {
	h, t := c.floats()
	return deviance(h, t, theta)
}

func (c Counts) floats() (heads, tails float64) { return float64(c.Heads), float64(c.Tails) }

// times is weight·x, where a weight of 0 cancels an infinite x.
func times(weight, x float64) float64 {
	if weight == 0 {
		return 0
	}
	return weight * x
}

// logAdd is ln(eˣ + eʸ).
func logAdd(x, y float64) float64 {
	high, low := max(x, y), min(x, y)
	if math.IsInf(low, -1) {
		return high
	}
	return high + math.Log1p(math.Exp(low-high))
}
