package estimator

import "math"

// Loss is the expected negative log-likelihood per flip of an estimate p, when
// flips land heads at the given rate: −(rate·ln p + (1−rate)·ln(1−p)).
//
// With the MLE as the rate it is the training loss, and with the true θ the
// test loss. It is +∞ if p rules out something that happens.
func Loss(rate, p Prob) float64 {
	return math.Abs(times(rate.P, p.Log()) + times(rate.Q, p.Not().Log()))
}

// Extreme is θᴺ + (1−θ)ᴺ, the chance that N ≥ 1 flips all land alike and so
// give an MLE of 0 or 1.
func (d Binomial) Extreme() float64 {
	return min(1, math.Exp(d.LogProb(0))+math.Exp(d.LogProb(d.N)))
}

// RMSE is √E[(MAP − θ)²] over all samples; with the Flat prior, that of the MLE.
// It is undefined only without flips, under a prior that has no mode.
func (d Binomial) RMSE(prior Beta) (float64, bool) {
	if d.Theta.Q < d.Theta.P {
		return d.Mirror().RMSE(prior.Mirror())
	}
	if d.Mean() > 32 {
		// The MAP is (K+α−1)/(N+α+β−2) unless K is 0 or N, which is too rare
		// to matter here. Its squared error is variance plus squared bias.
		bias := (prior.A-1)*d.Theta.Q - (prior.B-1)*d.Theta.P
		return math.Hypot(d.Spread(), bias) / (float64(d.N) + prior.A + prior.B - 2), true
	}
	sum, chance := 0.0, math.Exp(d.LogProb(0))
	for k := range min(d.N, 128) + 1 { // later terms are below 1e-35
		estimate, ok := d.Counts(k).MAP(prior)
		if !ok {
			return 0, false
		}
		miss := estimate.Minus(d.Theta)
		sum += chance * miss * miss
		chance *= float64(d.N-k) / float64(k+1) * d.Theta.P / d.Theta.Q
	}
	return math.Sqrt(sum), true
}
