package estimator

import "thumbtack/estimator/internal/precise"

// Counts is all that a sequence of flips says about θ: H heads and T tails.
type Counts struct {
	Heads, Tails int64
}

// N is the number of flips, H + T.
func (c Counts) N() int64 { return c.Heads + c.Tails }

// Mirror swaps heads and tails.
func (c Counts) Mirror() Counts { return Counts{Heads: c.Tails, Tails: c.Heads} }

// MLE is the maximum likelihood estimate H/N. It is undefined without flips.
func (c Counts) MLE() (mle Prob, ok bool) {
	if c.N() == 0 {
		return Prob{}, false
	}
	h, t := c.floats()
	return Proportion(h, t), true
}

// MAP is the maximum a posteriori estimate, the mode of the posterior. Under
// the prior Beta(α, β) it is (H+α−1)/(N+α+β−2); see [Beta.Mode] for the edges.
func (c Counts) MAP(prior Beta) (mode Prob, ok bool) { return prior.Update(c).Mode() }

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
	// The two terms cancel near the MLE, so take them as one: (H − Nθ) / θ(1−θ).
	return precise.Excess(h, t, theta) / (theta.P * theta.Q)
}

// Drop is how far the log-likelihood at θ lies below its peak, ln L(MLE) − ln L(θ).
// It keeps its digits where subtracting two log-likelihoods near −10¹² would not.
func (c Counts) Drop(theta Prob) float64 {
	h, t := c.floats()
	return precise.Deviance(h, t, theta)
}

func (c Counts) floats() (heads, tails float64) { return float64(c.Heads), float64(c.Tails) }

// times is weight·x, taking 0·∞ as 0.
func times(weight, x float64) float64 {
	if weight == 0 {
		return 0
	}
	return weight * x
}
