package estimator

import (
	"math"

	"gonum.org/v1/gonum/mathext"
)

// Binomial is the distribution of K, the number of heads in N flips.
type Binomial struct {
	N     int64
	Theta Prob
}

// Range is the counts from Low to High, both included. It is empty if Low > High.
type Range struct {
	Low, High int64
}

// Has reports whether k is in the range.
func (r Range) Has(k int64) bool { return r.Low <= k && k <= r.High }

// Mirror is the distribution of the number of tails.
func (d Binomial) Mirror() Binomial { return Binomial{d.N, d.Theta.Not()} }

// Counts is the outcome with k heads.
func (d Binomial) Counts(k int64) Counts { return Counts{k, d.N - k} }

// Mean is Nθ.
func (d Binomial) Mean() float64 { return float64(d.N) * d.Theta.P }

// Spread is the standard deviation, √(Nθ(1−θ)).
func (d Binomial) Spread() float64 { return math.Sqrt(d.Mean() * d.Theta.Q) }

// LogProb is ln P(K = k) = ln C(N, k) + k ln θ + (N−k) ln(1−θ).
func (d Binomial) LogProb(k int64) float64 {
	c := d.Counts(k)
	switch {
	case c.Heads < 0 || c.Tails < 0:
		return math.Inf(-1)
	case c.Heads == 0 || c.Tails == 0:
		return c.LogLikelihood(d.Theta)
	}
	h, t := c.floats()
	return logKernel(h, t, d.Theta) + math.Log((h+t)/(h*t))
}

// LogAtLeast is ln P(K ≥ k).
func (d Binomial) LogAtLeast(k int64) float64 {
	switch {
	case k <= 0:
		return 0
	case k > d.N:
		return math.Inf(-1)
	}
	return Beta{float64(k), float64(d.N - k + 1)}.LogCDF(d.Theta)
}

// LogAtMost is ln P(K ≤ k).
func (d Binomial) LogAtMost(k int64) float64 { return d.Mirror().LogAtLeast(d.N - k) }

// CDF is P(K ≤ k).
func (d Binomial) CDF(k int64) Prob {
	if float64(k)+0.5 < d.Mean() {
		return fromLog(d.LogAtMost(k))
	}
	return fromLog(d.LogAtLeast(k + 1)).Not()
}

// Inside is the probability that K is in r.
func (d Binomial) Inside(r Range) float64 {
	if r.High-r.Low < 4 { // a difference of tails would lose digits
		sum := 0.0
		for k := r.Low; k <= r.High; k++ {
			sum += math.Exp(d.LogProb(k))
		}
		return min(sum, 1)
	}
	return d.CDF(r.High).Minus(d.CDF(r.Low - 1))
}

// LogOutside is the log of the probability that K is not in r.
func (d Binomial) LogOutside(r Range) float64 {
	if r.Low > r.High {
		return 0
	}
	outside := logAdd(d.LogAtMost(r.Low-1), d.LogAtLeast(r.High+1))
	if outside > -0.01 {
		return math.Log1p(-d.Inside(r))
	}
	return outside
}

// First is the least k in [0, N] at which reached holds, or N+1; reached must
// hold from there on. The search is quickest if k is near the p-quantile.
func (d Binomial) First(p float64, reached func(k int64) bool) int64 {
	z := mathext.NormalQuantile(min(max(p, 1e-16), 1-1e-16))
	k := min(max(int64(d.Mean()+z*d.Spread()), 0), d.N)
	// Gallop away from the guess until the answer is bracketed, then bisect.
	no, yes := int64(-1), d.N+1
	for stride := int64(1); yes-no > 1; stride = min(2*stride, d.N) {
		if reached(k) {
			yes, k = k, k-stride
		} else {
			no, k = k, k+stride
		}
		if k <= no || k >= yes {
			k = no + (yes-no)/2
		}
	}
	return yes
}

func fromLog(logP float64) Prob { return Prob{P: math.Exp(logP), Q: -math.Expm1(logP)} }
