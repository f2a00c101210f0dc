package estimator

import (
	"math"

	"gonum.org/v1/gonum/mathext"

	"thumbtack/estimator/internal/precise"
)

// Binomial is the distribution of K, the number of heads in N flips.
type Binomial struct {
	N     int64
	Theta Prob
}

// Mirror is the distribution of the number of tails.
func (d Binomial) Mirror() Binomial { return Binomial{N: d.N, Theta: d.Theta.Not()} }

// Counts is the outcome with k heads.
func (d Binomial) Counts(k int64) Counts { return Counts{Heads: k, Tails: d.N - k} }

// Mean is Nθ.
func (d Binomial) Mean() float64 { return float64(d.N) * d.Theta.P }

// StdDev is the standard deviation, √(Nθ(1−θ)).
func (d Binomial) StdDev() float64 { return math.Sqrt(d.Mean() * d.Theta.Q) }

// LogProb is ln P(K = k) = ln C(N, k) + k ln θ + (N−k) ln(1−θ).
func (d Binomial) LogProb(k int64) float64 {
	c := d.Counts(k)
	switch {
	case c.Heads < 0 || c.Tails < 0:
		return math.Inf(-1)
	case c.Heads == 0 || c.Tails == 0: // C(N, k) = 1
		return c.LogLikelihood(d.Theta)
	default: // C(N, k) = N / (HT·B(H, T))
		h, t := c.floats()
		return precise.LogKernel(h, t, d.Theta) + math.Log((h+t)/(h*t))
	}
}

// LogAtLeast is ln P(K ≥ k). That chance is the CDF of Beta(k, N−k+1) at θ.
func (d Binomial) LogAtLeast(k int64) float64 {
	switch {
	case k <= 0:
		return 0
	case k > d.N:
		return math.Inf(-1)
	default:
		return Beta{A: float64(k), B: float64(d.N - k + 1)}.LogCDF(d.Theta)
	}
}

// LogAtMost is ln P(K ≤ k).
func (d Binomial) LogAtMost(k int64) float64 { return d.Mirror().LogAtLeast(d.N - k) }

// CDF is P(K ≤ k).
func (d Binomial) CDF(k int64) Prob {
	// Work from the tail that lies away from the mean, which holds more digits.
	if float64(k)+0.5 < d.Mean() {
		return precise.FromLog(d.LogAtMost(k))
	}
	return precise.FromLog(d.LogAtLeast(k + 1)).Not()
}

// First is the least k in [0, N] at which reached holds, or N+1; reached must
// hold from there on. The search is quickest if k is near the p-quantile.
func (d Binomial) First(p float64, reached func(k int64) bool) int64 {
	const margin = 1e-16 // keeps z finite
	z := mathext.NormalQuantile(min(max(p, margin), 1-margin))
	guess := int64(d.Mean() + z*d.StdDev())
	return precise.Search(d.N, guess, reached)
}
