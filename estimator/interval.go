package estimator

import (
	"math"

	"gonum.org/v1/gonum/mathext"
)

// Method is a way to build an interval for θ.
type Method string

// The six methods.
const (
	Hoeffding Method = "hoeffding" // MLE ± HalfWidth
	Wald      Method = "wald"      // MLE ± z·√(MLE(1−MLE)/N)
	Wilson    Method = "wilson"    // the score interval, without continuity correction
	Exact     Method = "exact"     // Clopper–Pearson
	Credible  Method = "credible"  // the posterior's δ/2 and 1−δ/2 quantiles
	Anytime   Method = "anytime"   // Robbins' mixture, valid at all N at once
)

// Methods lists them all.
var Methods = []Method{Hoeffding, Wald, Wilson, Exact, Credible, Anytime}

// Interval is a rule that turns counts into a range for θ at level 1 − Delta.
// Only the credible interval uses the prior.
type Interval struct {
	Method Method
	Delta  float64
	Prior  Beta
}

// Low is the lower end, within [0, 1].
func (r Interval) Low(c Counts) Prob {
	if r.Method == Credible {
		return r.Prior.Update(c).Quantile(r.Delta / 2)
	}
	if c.Heads == 0 {
		return NewProb(0)
	}
	h, t := c.floats()
	n := h + t
	z := -mathext.NormalQuantile(r.Delta / 2)
	switch r.Method {
	case Wald:
		return below(c, z*math.Sqrt(h*t/n)/n)
	case Wilson:
		// The smaller root of (H − Nθ)² = z²Nθ(1−θ), arranged not to cancel.
		reach := z*z + z*math.Sqrt(z*z+4*h*t/n)
		return Prob{P: 2 * h * h / (n * (2*h + reach)), Q: (2*t + reach) / (2 * (n + z*z))}
	case Exact:
		return Beta{h, t + 1}.Quantile(r.Delta / 2)
	case Anytime:
		return anytimeLow(c, r.Delta)
	default:
		return below(c, HalfWidth(c.N(), r.Delta))
	}
}

// High is the upper end: every method treats heads and tails alike.
func (r Interval) High(c Counts) Prob {
	r.Prior = r.Prior.Mirror()
	return r.Low(c.Mirror()).Not()
}

// below is MLE − width, or 0 if that is negative.
func below(c Counts, width float64) Prob {
	mle, _ := c.MLE()
	return Prob{P: max(0, mle.P-width), Q: min(1, mle.Q+width)}
}

// anytimeLow is the least θ with θᴴ(1−θ)ᵀ ≥ δ·B(H+1, T+1). That is where the
// log-likelihood has dropped a fixed depth from its peak.
func anytimeLow(c Counts, delta float64) Prob {
	h, t := c.floats()
	mle, _ := c.MLE()
	depth := math.Log((h+t+1)/delta) + Binomial{c.N(), mle}.LogProb(c.Heads)
	if t == 0 {
		return fromLog(-depth / h)
	}
	spread := math.Sqrt(1/h + 1/t)
	return solveLogOdds(math.Log(h/t)-math.Sqrt(2*depth)*spread, spread, func(theta Prob) float64 {
		return (c.Drop(theta) - depth) / theta.excess(h, t)
	})
}

// Covering is the counts of heads whose interval holds the true θ of d.
// Its probability under d is the method's exact coverage.
func (r Interval) Covering(d Binomial) Range {
	if r.Method == Credible && min(d.Theta.P, d.Theta.Q) == 0 {
		return Range{0, -1} // a quantile is never 0 or 1, even where it rounds to that
	}
	// At small N an end can equal θ exactly, and then the interval holds it.
	tie := 1e-11 * min(d.Theta.P, d.Theta.Q) / float64(d.N+1)
	low := d.First(r.Delta/2, func(k int64) bool { return r.High(d.Counts(k)).Minus(d.Theta) >= -tie })
	past := d.First(1-r.Delta/2, func(k int64) bool { return r.Low(d.Counts(k)).Minus(d.Theta) > tie })
	return Range{low, past - 1}
}
