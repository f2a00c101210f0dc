package sim

import (
	"math"

	"thumbtack/estimator"
)

// Repeats is one experiment of N flips, done Count times.
//
// Repeat i is a uniform number Uᵢ, and its count of heads is the binomial
// quantile of Uᵢ: the least k with Uᵢ < P(K ≤ k). The numbers are never listed
// (see group), and adding repeats leaves the earlier ones as they were.
type Repeats struct {
	Seed       int64
	Experiment estimator.Binomial
	Count      int64
}

// Each U is held as a whole number, in units of 2⁻⁵⁰.
const (
	uBits = 50
	uOne  = 1 << uBits // 1 in those units
)

// AtMost is, for each k of an ascending list, the number of repeats with at most k heads.
func (r Repeats) AtMost(ks []int64) []int64 {
	thresholds := make([]int64, len(ks))
	for i, k := range ks {
		thresholds[i] = r.threshold(k)
	}
	counts := make([]int64, len(ks))
	r.all().countBelow(thresholds, counts, 0)
	return counts
}

// Inside is the number of repeats whose heads are in the range.
func (r Repeats) Inside(heads estimator.Range) int64 {
	if heads.Low > heads.High {
		return 0
	}
	counts := r.AtMost([]int64{heads.Low - 1, heads.High})
	return counts[1] - counts[0]
}

// Latest is the heads in each of the last m repeats, oldest first.
func (r Repeats) Latest(m int) []int64 {
	us := r.all().latest(min(int64(m), r.Count))
	heads := make([]int64, len(us))
	for i, u := range us {
		heads[i] = r.Experiment.First(float64(u)/uOne, func(k int64) bool { return u < r.threshold(k) })
	}
	return heads
}

// all is the group of every repeat.
func (r Repeats) all() group {
	return group{key: newKey(r.Seed, useRepeats), low: 0, width: uOne, count: r.Count}
}

// threshold is P(K ≤ k) in the units of U.
func (r Repeats) threshold(k int64) int64 {
	cdf := r.Experiment.CDF(k)
	if cdf.P <= 0.5 {
		return toUnits(cdf.P)
	}
	return uOne - toUnits(cdf.Q)
}

// toUnits is p in the units of U. It keeps only the leading bits of a computed
// probability, since the last ones differ between platforms.
func toUnits(p float64) int64 {
	const keptBits = 30
	mantissa, exponent := math.Frexp(p)
	kept := math.Round(mantissa * (1 << keptBits))
	return int64(math.Round(math.Ldexp(kept, exponent-keptBits+uBits)))
}
