package estimator

import "thumbtack/estimator/internal/precise"

// Prob is a probability P together with Q = 1 − P. Holding both keeps every
// digit of a probability close to 1.
//
//	p.P, p.Q    θ and 1 − θ
//	p.Not()     the probability of the opposite event
//	p.Log()     ln θ
//	p.Minus(q)  the difference of two probabilities
type Prob = precise.Prob

// NewProb is the probability p.
func NewProb(p float64) Prob { return Prob{P: p, Q: 1 - p} }

// Proportion is the probability a/(a+b).
func Proportion(a, b float64) Prob { return precise.Proportion(a, b) }

// Typed is the decimal that a person means by p: 0.6 is six tenths, not the
// nearest binary fraction.
func Typed(p float64) Prob { return precise.Typed(p) }
