package estimator

import "math"

// Loss is the expected negative log-likelihood per flip of an estimate p, when
// flips land heads at the given rate: −(rate·ln p + (1−rate)·ln(1−p)).
//
// With the MLE as the rate it is the training loss, and with the true θ the
// test loss. It is +∞ if p rules out something that happens.
func Loss(rate, p Prob) float64 {
	logLikelihood := times(rate.P, p.Log()) + times(rate.Q, p.Not().Log())
	return math.Abs(logLikelihood) // negating would turn a loss of 0 into −0
}

// Extreme is θᴺ + (1−θ)ᴺ, the chance that N ≥ 1 flips all land alike and so
// give an MLE of 0 or 1.
func (d Binomial) Extreme() float64 {
	return min(1, math.Exp(d.LogProb(0))+math.Exp(d.LogProb(d.N)))
}

// RMSE is √E[(MAP − θ)²] over all samples; with the Flat prior, that of the MLE.
// It is undefined only without flips, under a prior that has no mode.
func (d Binomial) RMSE(prior Beta) (rmse float64, ok bool) {
	if d.Theta.Q < d.Theta.P { // make heads the rarer side
		return d.Mirror().RMSE(prior.Mirror())
	}
	const manyHeads = 32 // with this many expected, K is 0 or N too rarely to matter
	if d.Mean() > manyHeads {
		return d.rmseByFormula(prior), true
	}
	return d.rmseBySum(prior)
}

// rmseByFormula is √(variance + bias²) of (K+α−1)/(N+α+β−2), which is the MAP
// unless K is 0 or N.
func (d Binomial) rmseByFormula(prior Beta) float64 {
	// The spread and the bias are both in heads, until the last division.
	bias := (prior.A-1)*d.Theta.Q - (prior.B-1)*d.Theta.P
	return math.Hypot(d.StdDev(), bias) / (float64(d.N) + prior.A + prior.B - 2)
}

// rmseBySum is √Σ P(K = k)·(MAP − θ)², for when few heads are expected.
func (d Binomial) rmseBySum(prior Beta) (rmse float64, ok bool) {
	const mostHeads = 128 // later terms are below 1e-35
	sum := 0.0
	chance := math.Exp(d.LogProb(0))
	for k := range min(d.N, mostHeads) + 1 {
		estimate, ok := d.Counts(k).MAP(prior)
		if !ok {
			return 0, false
		}
		miss := estimate.Minus(d.Theta)
		sum += chance * miss * miss
		chance *= float64(d.N-k) / float64(k+1) * d.Theta.P / d.Theta.Q // now P(K = k+1)
	}
	return math.Sqrt(sum), true
}
