package estimator

import (
	"math"

	"gonum.org/v1/gonum/mathext"
)

// Beta is the distribution Beta(A, B) over θ, for A, B > 0.
type Beta struct {
	A, B float64
}

// Flat is the uniform prior, under which the MAP is the MLE.
var Flat = Beta{1, 1}

// Update is the posterior after seeing c, with d as the prior.
func (d Beta) Update(c Counts) Beta {
	h, t := c.floats()
	return Beta{d.A + h, d.B + t}
}

// Mirror is the distribution of 1 − θ.
func (d Beta) Mirror() Beta { return Beta{d.B, d.A} }

// Mean is A/(A+B).
func (d Beta) Mean() float64 { return d.A / (d.A + d.B) }

// Spread is the standard deviation.
func (d Beta) Spread() float64 {
	n := d.A + d.B
	return math.Sqrt(d.A*d.B/(n+1)) / n
}

// Mode is the θ of highest density: (A−1)/(A+B−2), or an end of [0, 1]. It is
// undefined when the density is flat or rises without limit at both ends.
func (d Beta) Mode() (Prob, bool) {
	switch {
	case d.A > 1 && d.B > 1:
		return Odds(d.A-1, d.B-1), true
	case d == Flat, d.A < 1 && d.B < 1:
		return Prob{}, false
	case d.A < d.B:
		return NewProb(0), true
	default:
		return NewProb(1), true
	}
}

// Density is θᴬ⁻¹(1−θ)ᴮ⁻¹ / B(A, B). It can be +∞ at an end.
func (d Beta) Density(theta Prob) float64 {
	switch {
	case theta.Q == 0:
		return d.Mirror().Density(theta.Not())
	case theta.P == 0:
		return d.B * math.Pow(0, d.A-1)
	}
	return math.Exp(logKernel(d.A, d.B, theta)) / (theta.P * theta.Q)
}

// Quantile is the θ with probability p below it, for p in (0, ½].
// For the upper tail, use the mirror image.
func (d Beta) Quantile(p float64) Prob {
	// In log-odds the log CDF is concave, so Newton's method cannot go astray.
	spread := math.Sqrt(1/d.A + 1/d.B)
	start := math.Log(d.A/d.B) + mathext.NormalQuantile(p)*spread
	logP := math.Log(p)
	return solveLogOdds(start, spread, func(theta Prob) float64 {
		kernel := logKernel(d.A, d.B, theta)
		logCDF := d.logCDF(theta, kernel)
		return (logP - logCDF) * math.Exp(logCDF-kernel)
	})
}

// solveLogOdds follows Newton steps in t = ln(θ/(1−θ)) until they are small
// beside scale. A root closer to an end than 1e-304 is that end.
func solveLogOdds(t, scale float64, step func(Prob) float64) Prob {
	const far = 700
	for range 200 {
		t = min(max(t, -far), far)
		dt := step(logistic(t))
		switch {
		case t == -far && dt < 0:
			return NewProb(0)
		case t == far && dt > 0:
			return NewProb(1)
		}
		t += dt
		if math.Abs(dt) < 1e-7*min(1, scale) {
			break
		}
	}
	return logistic(t)
}
