package estimator

import (
	"math"
	"math/big"
	"strconv"
)

// Prob is a probability P together with Q = 1 − P. Holding both keeps every
// digit of a probability close to 1.
type Prob struct {
	P, Q float64
	rest float64 // what rounding took from the smaller of P and Q
}

// NewProb is the probability p.
func NewProb(p float64) Prob { return Prob{P: p, Q: 1 - p} }

// Odds is the probability a/(a+b).
func Odds(a, b float64) Prob { return Prob{P: a / (a + b), Q: b / (a + b)} }

// Typed is the decimal that a person means by p: 0.6 is six tenths, not the
// nearest binary fraction.
func Typed(p float64) Prob {
	exact := decimal(p)
	other := new(big.Rat).Sub(big.NewRat(1, 1), exact)
	q, _ := other.Float64()
	if q < p {
		exact = other
	}
	rest, _ := exact.Sub(exact, new(big.Rat).SetFloat64(min(p, q))).Float64()
	return Prob{p, q, rest}
}

// Not is the probability of the opposite event.
func (p Prob) Not() Prob { return Prob{p.Q, p.P, p.rest} }

// Log is ln P.
func (p Prob) Log() float64 {
	if p.Q < p.P {
		return math.Log1p(-p.Q)
	}
	return math.Log(p.P)
}

// Minus is p − other.
func (p Prob) Minus(other Prob) float64 {
	if p.P+other.P > 1 {
		return other.Q - p.Q
	}
	return p.P - other.P
}

// excess is a − (a+b)·P: how far a count a lies above its expected share.
func (p Prob) excess(a, b float64) float64 {
	if p.Q < p.P {
		return -p.Not().excess(b, a)
	}
	n := a + b
	lost := min(a, b) - (n - max(a, b))
	return math.FMA(-n, p.P, a) - n*p.rest - lost*p.P
}

// logistic is the probability whose log-odds are t.
func logistic(t float64) Prob { return Odds(math.Exp(t), 1) }

// decimal is the shortest decimal that reads back as x, exactly.
func decimal(x float64) *big.Rat {
	r, _ := new(big.Rat).SetString(strconv.FormatFloat(x, 'e', -1, 64))
	return r
}
