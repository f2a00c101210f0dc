package estimator

import (
	"math"

	"gonum.org/v1/gonum/mathext"

	"thumbtack/estimator/internal/precise"
)

// Method is a way to build an interval for θ.
type Method string

// The six methods.
const (
	Hoeffding Method = "hoeffding" // from Hoeffding's bound
	Wald      Method = "wald"      // from the normal approximation
	Wilson    Method = "wilson"    // the score interval
	Exact     Method = "exact"     // Clopper–Pearson
	Credible  Method = "credible"  // from the posterior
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
	if c.Heads == 0 && r.Method != Credible {
		return NewProb(0) // without a head, only a prior can rule out θ = 0
	}
	switch r.Method {
	case Wald:
		return waldLow(c, r.Delta)
	case Wilson:
		return wilsonLow(c, r.Delta)
	case Exact:
		return exactLow(c, r.Delta)
	case Credible:
		return credibleLow(c, r.Delta, r.Prior)
	case Anytime:
		return anytimeLow(c, r.Delta)
	default:
		return hoeffdingLow(c, r.Delta)
	}
}

// High is the upper end. Every method treats heads and tails alike, so it is
// 1 − the lower end for the chance of tails.
func (r Interval) High(c Counts) Prob {
	forTails := Interval{Method: r.Method, Delta: r.Delta, Prior: r.Prior.Mirror()}
	return forTails.Low(c.Mirror()).Not()
}

// hoeffdingLow is the lower end of MLE ± √(ln(2/δ) / 2N).
func hoeffdingLow(c Counts, delta float64) Prob {
	return belowMLE(c, HalfWidth(c.N(), delta))
}

// waldLow is the lower end of MLE ± z·√(MLE(1−MLE)/N).
func waldLow(c Counts, delta float64) Prob {
	h, t := c.floats()
	n := h + t
	z := criticalZ(delta)
	return belowMLE(c, z*math.Sqrt(h*t/n)/n) // MLE(1−MLE) = HT/N²
}

// wilsonLow is the lower end of the θ with (H − Nθ)² ≤ z²Nθ(1−θ). The ends are
//
//	(2H + z² ± z·√(z² + 4HT/N)) / 2(N + z²)
func wilsonLow(c Counts, delta float64) Prob {
	h, t := c.floats()
	n := h + t
	z := criticalZ(delta)
	root := math.Sqrt(z*z + 4*h*t/n)
	shift := z*z + z*root // the numerator of the upper end is 2H + shift

	// Subtracting the root would lose digits. The two ends multiply to
	// H²/N(N + z²), so the lower is that divided by the upper.
	low := 2 * h * h / (n * (2*h + shift))
	highForTails := (2*t + shift) / (2 * (n + z*z))
	return Prob{P: low, Q: highForTails}
}

// exactLow is the θ at which H or more heads have chance δ/2, which is the δ/2
// quantile of Beta(H, T+1).
func exactLow(c Counts, delta float64) Prob {
	h, t := c.floats()
	return Beta{A: h, B: t + 1}.Quantile(delta / 2)
}

// credibleLow is the δ/2 quantile of the posterior, Beta(H+α, T+β).
func credibleLow(c Counts, delta float64, prior Beta) Prob {
	return prior.Update(c).Quantile(delta / 2)
}

// anytimeLow is the least θ with θᴴ(1−θ)ᵀ ≥ δ·B(H+1, T+1).
func anytimeLow(c Counts, delta float64) Prob {
	// B(H+1, T+1) = 1 / (N+1)C(N, H), so that is where the log-likelihood has
	// dropped from its peak by ln((N+1)/δ) + ln P(K = H), with P taken at the MLE.
	h, t := c.floats()
	mle := Proportion(h, t)
	drop := math.Log((h+t+1)/delta) + Binomial{N: c.N(), Theta: mle}.LogProb(c.Heads)
	return precise.DevianceRoot(h, t, drop)
}

// criticalZ is the z that a standard normal exceeds with chance δ/2: 1.96 for δ = 0.05.
func criticalZ(delta float64) float64 { return -mathext.NormalQuantile(delta / 2) }

// belowMLE is MLE − width, or 0 if that is negative.
func belowMLE(c Counts, width float64) Prob {
	mle := Proportion(c.floats())
	return Prob{P: max(0, mle.P-width), Q: min(1, mle.Q+width)}
}
