package sim

import (
	"math"
	"slices"

	"thumbtack/estimator"
)

// Repeats is one experiment of N flips, done Count times.
//
// Repeat i is a uniform number Uᵢ, and its count of heads is the binomial
// quantile of Uᵢ. The numbers are never listed. A fair tack gives their first
// binary digits; those that agree so far share a further tack for the next
// digit. So counting the repeats below a threshold takes one descent, and
// adding repeats leaves the earlier ones as they were.
type Repeats struct {
	Seed       int64
	Experiment estimator.Binomial
	Count      int64
}

// digits is the number of binary digits in each U.
const digits = 50

// threshold is P(K ≤ k) in units of 2⁻⁵⁰. Its smaller side is rounded to 30
// bits, since the last ones differ between platforms.
func (r Repeats) threshold(k int64) int64 {
	round := func(p float64) int64 {
		fraction, exponent := math.Frexp(p)
		return int64(math.Round(math.Ldexp(math.Round(fraction*(1<<30)), exponent-30+digits)))
	}
	cdf := r.Experiment.CDF(k)
	if cdf.P <= 0.5 {
		return round(cdf.P)
	}
	return 1<<digits - round(cdf.Q)
}

// AtMost is, for each k of an ascending list, the number of repeats with at most k heads.
func (r Repeats) AtMost(ks []int64) []int64 {
	counts := make([]int64, len(ks))
	for i, k := range ks {
		counts[i] = r.threshold(k)
	}
	r.root().countBelow(counts, 0)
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
	heads := make([]int64, min(int64(m), r.Count))
	slots := make([]*int64, len(heads))
	for i := range slots {
		slots[i] = &heads[i]
	}
	r.root().fillLatest(slots)
	for i, u := range heads {
		heads[i] = r.Experiment.First(float64(u)/(1<<digits), func(k int64) bool { return r.threshold(k) > u })
	}
	return heads
}

// group is the repeats whose U lies in [low, low+width).
type group struct {
	key               key
	low, width, count int64
}

func (r Repeats) root() group { return group{newKey(r.Seed, useRepeats), 0, 1 << digits, r.Count} }

// digit is the tack that sends each repeat of the group, in order, to the upper half.
func (g group) digit() Tack { return Tack{g.key.child(0), 0.5} }

func (g group) halves(upper int64) (group, group) {
	half := g.width / 2
	return group{g.key.child(1), g.low, half, g.count - upper}, group{g.key.child(2), g.low + half, half, upper}
}

// countBelow replaces each ascending threshold by the number of U below it.
func (g group) countBelow(thresholds []int64, before int64) {
	for len(thresholds) > 0 && (thresholds[0] <= g.low || g.count == 0) {
		thresholds[0], thresholds = before, thresholds[1:]
	}
	for last := len(thresholds) - 1; last >= 0 && thresholds[last] >= g.low+g.width; last-- {
		thresholds[last], thresholds = before+g.count, thresholds[:last]
	}
	if len(thresholds) == 0 {
		return
	}
	lower, upper := g.halves(g.digit().Heads(g.count))
	split, _ := slices.BinarySearch(thresholds, upper.low)
	lower.countBelow(thresholds[:split], before)
	upper.countBelow(thresholds[split:], before+lower.count)
}

// fillLatest writes the U of the group's last len(slots) repeats.
func (g group) fillLatest(slots []*int64) {
	if len(slots) == 0 {
		return
	}
	if g.width == 1 {
		for _, slot := range slots {
			*slot = g.low
		}
		return
	}
	ups := make([]int64, len(slots)+1)
	for i := range ups {
		ups[i] = g.count - int64(len(slots)-i)
	}
	g.digit().Count(ups)
	var low, high []*int64
	for i, slot := range slots {
		if ups[i+1] > ups[i] {
			high = append(high, slot)
		} else {
			low = append(low, slot)
		}
	}
	lower, upper := g.halves(ups[len(slots)])
	lower.fillLatest(low)
	upper.fillLatest(high)
}
