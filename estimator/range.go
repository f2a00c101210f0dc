package estimator

import (
	"math"

	"thumbtack/estimator/internal/precise"
)

// Range is the counts from Low to High, both included. It is empty if Low > High.
type Range struct {
	Low, High int64
}

// Has reports whether k is in the range.
func (r Range) Has(k int64) bool { return r.Low <= k && k <= r.High }

// Inside is the probability that K is in r, P(K ≤ High) − P(K < Low).
func (d Binomial) Inside(r Range) float64 {
	const fewCounts = 4
	if size := r.High - r.Low + 1; size > fewCounts {
		return d.CDF(r.High).Minus(d.CDF(r.Low - 1))
	}
	// Over so few counts the difference would lose digits, so add them up.
	sum := 0.0
	for k := r.Low; k <= r.High; k++ {
		sum += math.Exp(d.LogProb(k))
	}
	return min(sum, 1)
}

// LogOutside is the log of the probability that K is not in r, P(K < Low) + P(K > High).
func (d Binomial) LogOutside(r Range) float64 {
	if r.Low > r.High {
		return 0
	}
	const logNearlySure = -0.01 // from about 99%, 1 − Inside holds more digits
	logTails := precise.LogAdd(d.LogAtMost(r.Low-1), d.LogAtLeast(r.High+1))
	if logTails > logNearlySure {
		return math.Log1p(-d.Inside(r))
	}
	return logTails
}
