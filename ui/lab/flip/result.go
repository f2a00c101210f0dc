package flip

import (
	"sync"

	"thumbtack/estimator"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/tack"
)

// result has θ* only once it is revealed, so that nothing made from it can leak.
type result struct {
	tack.Estimates
	sample    tack.Sample
	hoeffding tack.Hoeffding
	interval  estimator.Interval

	peakLogL  float64 // the log-likelihood at the MLE
	low, high float64 // the interval's ends
	halfWidth *float64
	guess     *guess
	truth     *truth
	class     func() class // worked out when first asked for

	scale  scale
	next   int64
	real   bool
	source lab.Source
}

// guess is a guess at θ, and how well it explains the flips.
type guess struct {
	theta    float64
	logL     float64 // the log of the chance of this sequence
	logCount float64 // the log of the chance of this many heads
	slope    float64 // of the log-likelihood
}

// truth is θ*, once it is revealed.
type truth struct {
	theta   float64
	covered bool // the interval holds it
}

func (s *state) Compute(shared lab.Shared) lab.Result {
	r := result{
		sample: s.sample(), hoeffding: tack.NewHoeffding(s.n, shared), interval: shared.Interval(s.method),
		scale: s.scale, next: s.next, real: s.real, source: s.source,
	}
	r.Estimates = tack.Estimate(r.sample, s.n, shared.Prior)
	c := r.Counts
	if mle, ok := c.MLE(); ok {
		r.peakLogL = c.LogLikelihood(mle)
		r.halfWidth = new(estimator.HalfWidth(s.n, shared.Delta))
	}
	r.low, r.high = r.interval.Low(c).P, r.interval.High(c).P
	if s.guess != nil {
		r.guess = score(*s.guess, c)
	}
	if s.revealed {
		theta := s.trueTheta()
		covering := r.interval.Covering(estimator.Binomial{N: s.n, Theta: estimator.Typed(theta)})
		r.truth = &truth{theta: theta, covered: covering.Has(c.Heads)}
	}
	r.class = sync.OnceValue(r.sortIntoClass)
	return r
}

func score(theta float64, c estimator.Counts) *guess {
	typed := estimator.Typed(theta)
	g := &guess{
		theta:    theta,
		logL:     c.LogLikelihood(typed),
		logCount: estimator.Binomial{N: c.N(), Theta: typed}.LogProb(c.Heads),
		slope:    c.Slope(typed),
	}
	// A guess of 0.3333333333333333 stands for 1/3, where the slope is exactly 0.
	mle, _ := c.MLE()
	peakIsInside := c.Heads > 0 && c.Tails > 0
	if peakIsInside && theta == mle.P {
		g.slope = 0
	}
	return g
}

func (r result) n() int64 { return r.Counts.N() }

// drop is −ln L less its least value.
func (r result) drop(theta float64) float64 { return r.Counts.Drop(estimator.NewProb(theta)) }

// peak is where a curve over θ is highest, and about how wide it is there.
type peak struct {
	at, spread float64
}

// The curve is all but 0 beyond this many spreads from its peak.
const peakReach = 4

func (p peak) low() float64 { return p.at - peakReach*p.spread }

func (p peak) high() float64 { return p.at + peakReach*p.spread }

func likelihoodPeak(c estimator.Counts) peak {
	mle, ok := c.MLE()
	if !ok {
		return peak{at: 0.5, spread: 0.25}
	}
	return peak{mle.P, estimator.Flat.Update(c).StdDev()}
}

// densityPeak is at the mode, or at the mean if there is no mode.
func densityPeak(d estimator.Beta) peak {
	if mode, ok := d.Mode(); ok {
		return peak{mode.P, d.StdDev()}
	}
	return peak{d.Mean(), d.StdDev()}
}
