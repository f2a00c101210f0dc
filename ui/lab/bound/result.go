package bound

import (
	"math"
	"slices"
	"sync"

	"thumbtack/estimator"
	"thumbtack/sim"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/tack"
)

type result struct {
	experiment estimator.Binomial
	repeats    sim.Repeats
	hoeffding  tack.Hoeffding

	// A miss is an MLE that is ε or more from θ. Without flips there is no MLE.
	tolerance estimator.Tolerance
	hits      estimator.Range // the counts of heads that are no miss
	misses    *int64
	observed  *float64 // the share of repeats that missed
	logExact  *float64 // the log of the chance of a miss

	interval         estimator.Interval
	covering         estimator.Range // the counts of heads whose interval holds θ
	coverage         float64         // the chance of such a count
	observedCoverage *float64        // their share of the repeats
	peeking          func() peeking  // worked out when first asked for
}

func (s *state) Compute(shared lab.Shared) lab.Result {
	experiment := estimator.Binomial{N: s.n, Theta: estimator.Typed(s.theta)}
	r := result{
		experiment: experiment,
		repeats:    sim.Repeats{Seed: s.Seed, Experiment: experiment, Count: s.repeats},
		hoeffding:  tack.NewHoeffding(s.n, shared),
		tolerance:  estimator.NewTolerance(s.theta, shared.Epsilon),
		interval:   shared.Interval(s.method),
	}
	r.hits = r.tolerance.Hits(s.n)
	if s.n > 0 {
		r.misses = new(s.repeats - r.repeats.Inside(r.hits))
		r.observed = r.share(*r.misses)
		r.logExact = new(experiment.LogOutside(r.hits))
	}
	r.covering = r.interval.Covering(experiment)
	r.coverage = experiment.Inside(r.covering)
	r.observedCoverage = r.share(r.repeats.Inside(r.covering))
	r.peeking = sync.OnceValue(r.peek)
	return r
}

// share is some of the repeats as a share of all, if there are any.
func (r result) share(some int64) *float64 {
	return lab.If(float64(some)/float64(r.repeats.Count), r.repeats.Count > 0)
}

func (r result) theta() float64 { return r.experiment.Theta.P }

// cannotMiss reports whether the chance of a miss is truly 0, not just tiny.
func (r result) cannotMiss() bool { return r.logExact != nil && math.IsInf(*r.logExact, -1) }

// undercovers reports whether the interval holds θ noticeably less often than it claims.
func (r result) undercovers() bool {
	const noticeable = 1.05
	return 1-r.coverage > noticeable*r.interval.Delta
}

// missChance is the exact chance of a miss in an experiment of another size.
func (r result) missChance(n int64) float64 {
	other := estimator.Binomial{N: n, Theta: r.experiment.Theta}
	return math.Exp(other.LogOutside(r.tolerance.Hits(n)))
}

// bin is a range of counts of heads, and the repeats that fell in it.
type bin struct {
	estimator.Range
	repeats, misses int64
	chance          float64
}

// bins covers the counts from first to last in bins of equal width, each of which
// starts at a multiple of that width.
func (r result) bins(first, last, width int64) []bin {
	var bins []bin
	var cuts []int64
	for low := first - first%width; low <= last; low += width {
		high := low + width - 1
		bins = append(bins, bin{Range: estimator.Range{Low: low, High: high}})
		cuts = append(cuts, low-1, high)
	}
	// Counting up to all the cuts at once is much quicker than bin by bin.
	cuts = append(cuts, r.hits.Low-1, r.hits.High)
	slices.Sort(cuts)
	cuts = slices.Compact(cuts)
	atMost := map[int64]int64{}
	for i, count := range r.repeats.AtMost(cuts) {
		atMost[cuts[i]] = count
	}
	inside := func(low, high int64) int64 { return max(0, atMost[high]-atMost[low-1]) }
	for i, b := range bins {
		bins[i].repeats = inside(b.Low, b.High)
		bins[i].misses = bins[i].repeats - inside(max(b.Low, r.hits.Low), min(b.High, r.hits.High))
		bins[i].chance = r.experiment.Inside(b.Range)
	}
	return bins
}
