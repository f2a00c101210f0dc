// Package precise is the arithmetic that keeps package estimator's formulas
// accurate for up to 10¹² flips, where float64 used in the obvious way would
// cancel, underflow or round to the wrong side.
package precise

import "math"

// Prob is a probability P together with Q = 1 − P. Holding both keeps every
// digit of a probability close to 1.
type Prob struct {
	P, Q     float64
	roundoff float64 // the exact value of the smaller of P and Q, less the stored one
}

// Proportion is the probability a/(a+b).
func Proportion(a, b float64) Prob { return Prob{P: a / (a + b), Q: b / (a + b)} }

// FromLog is the probability whose logarithm is logP.
func FromLog(logP float64) Prob { return Prob{P: math.Exp(logP), Q: -math.Expm1(logP)} }

// Not is the probability of the opposite event.
func (p Prob) Not() Prob { return Prob{P: p.Q, Q: p.P, roundoff: p.roundoff} }

// Log is ln P.
func (p Prob) Log() float64 {
	if p.Q < p.P {
		return math.Log1p(-p.Q)
	}
	return math.Log(p.P)
}

// Minus is p − other.
func (p Prob) Minus(other Prob) float64 {
	if p.P+other.P > 1 { // the Qs are the smaller pair, so they hold more digits
		return other.Q - p.Q
	}
	return p.P - other.P
}

// Excess is a − (a+b)·θ: how far a count a lies above its expected share of a + b.
func Excess(a, b float64, theta Prob) float64 {
	if theta.Q < theta.P {
		return -Excess(b, a, theta.Not())
	}
	// The two terms nearly cancel, so what rounding took from θ and from a + b is put back.
	n := a + b
	sumRoundoff := min(a, b) - (n - max(a, b))
	return math.FMA(-n, theta.P, a) - n*theta.roundoff - sumRoundoff*theta.P
}

// LogAdd is ln(eˣ + eʸ), even where eˣ and eʸ would underflow.
func LogAdd(x, y float64) float64 {
	high, low := max(x, y), min(x, y)
	if math.IsInf(low, -1) {
		return high
	}
	return high + math.Log1p(math.Exp(low-high))
}
