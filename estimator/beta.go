package estimator

import (
	"math"

	"thumbtack/estimator/internal/precise"
)

// Beta is the distribution Beta(A, B) over θ, for A, B > 0.
type Beta struct {
	A, B float64
}

// Flat is the uniform prior, under which the MAP is the MLE.
var Flat = Beta{A: 1, B: 1}

// Update is the posterior Beta(A+H, B+T) after seeing c, with d as the prior.
func (d Beta) Update(c Counts) Beta {
	h, t := c.floats()
	return Beta{A: d.A + h, B: d.B + t}
}

// Mirror is the distribution of 1 − θ.
func (d Beta) Mirror() Beta { return Beta{A: d.B, B: d.A} }

// Mean is A/(A+B).
func (d Beta) Mean() float64 { return d.A / (d.A + d.B) }

// StdDev is the standard deviation, √(AB/(A+B+1)) / (A+B).
func (d Beta) StdDev() float64 {
	n := d.A + d.B
	return math.Sqrt(d.A*d.B/(n+1)) / n
}

// Mode is the θ of highest density: (A−1)/(A+B−2), or an end of [0, 1]. It is
// undefined when the density is flat or rises without limit at both ends.
func (d Beta) Mode() (mode Prob, ok bool) {
	peaked := d.A > 1 && d.B > 1
	uShaped := d.A < 1 && d.B < 1
	switch {
	case peaked:
		return Proportion(d.A-1, d.B-1), true
	case uShaped || d == Flat:
		return Prob{}, false
	case d.A < d.B: // the density only falls
		return NewProb(0), true
	default: // the density only rises
		return NewProb(1), true
	}
}

// Density is θᴬ⁻¹(1−θ)ᴮ⁻¹ / B(A, B). It can be +∞ at an end.
func (d Beta) Density(theta Prob) float64 {
	switch {
	case theta.Q == 0:
		return d.Mirror().Density(theta.Not())
	case theta.P == 0: // +∞ for A < 1, B for A = 1, and 0 for A > 1
		return d.B * math.Pow(0, d.A-1)
	default:
		return math.Exp(precise.LogKernel(d.A, d.B, theta)) / (theta.P * theta.Q)
	}
}

// Penalty is −ln p(θ), which a prior adds to the loss −ln L. The MAP minimises their sum.
func (d Beta) Penalty(theta Prob) float64 {
	if atAnEnd := theta.P == 0 || theta.Q == 0; atAnEnd {
		return -math.Log(d.Density(theta))
	}
	return theta.Log() + theta.Not().Log() - precise.LogKernel(d.A, d.B, theta)
}

// LogCDF is the log of the probability below θ.
func (d Beta) LogCDF(theta Prob) float64 { return precise.BetaLogCDF(d.A, d.B, theta) }

// Quantile is the θ with probability p below it, for p in (0, ½].
// For the upper tail, use the mirror image.
func (d Beta) Quantile(p float64) Prob { return precise.BetaQuantile(d.A, d.B, p) }
