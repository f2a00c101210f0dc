package estimator

import "math"

// Chances is P(K = k) for each k from 0 to N. With an estimate as θ, it is that
// estimate's prediction of the next N flips.
func (d Binomial) Chances() []float64 {
	chances := make([]float64, d.N+1)
	for k := range chances {
		chances[k] = math.Exp(d.LogProb(int64(k)))
	}
	return chances
}

// Predict is the chance of each number of heads k in the next m flips, averaged
// over every θ: the beta-binomial C(m, k)·B(A+k, B+m−k)/B(A, B).
func (d Beta) Predict(m int64) []float64 {
	chances := make([]float64, m+1)
	orders := 1.0 // C(m, k)
	for k := range m + 1 {
		chances[k] = orders
		// Every order has the chance of k heads and then the tails. Each flip has
		// the posterior mean after those before it, so no large terms cancel.
		seen := d
		for range k {
			chances[k] *= seen.Mean()
			seen.A++
		}
		for range m - k {
			chances[k] *= seen.Mirror().Mean()
			seen.B++
		}
		orders *= float64(m-k) / float64(k+1)
	}
	return chances
}
