package estimator

import (
	"math"
	"math/big"
)

// LogBound is the log of Hoeffding's bound P(|MLE − θ| ≥ ε) ≤ 2·exp(−2Nε²), for
// an N fixed in advance. The bound is not capped at 1.
func LogBound(n int64, epsilon float64) float64 {
	return math.Ln2 - 2*float64(n)*epsilon*epsilon
}

// HalfWidth is the ε at which the bound equals δ, √(ln(2/δ) / 2N).
// It is +∞ without flips.
func HalfWidth(n int64, delta float64) float64 {
	return math.Sqrt(math.Log(2/delta) / (2 * float64(n)))
}

// FlipsNeeded is the least N at which the bound is δ or less, ⌈ln(2/δ) / 2ε²⌉.
func FlipsNeeded(epsilon, delta float64) int64 {
	// The answer can have 16 digits, so float64 would round it the wrong way.
	ratio := wide(decimal(delta))
	needed := wideLog(ratio.Quo(big.NewFloat(2), ratio))
	e := wide(decimal(epsilon))
	needed.Quo(needed, e).Quo(needed, e.Add(e, e))
	whole, _ := needed.Int64()
	return whole + 1 // the quotient is irrational, so never whole itself
}

func wide(r *big.Rat) *big.Float { return new(big.Float).SetPrec(128).SetRat(r) }

// wideLog is ln x to about 28 digits, for x from 1 to 10¹³. Square roots bring
// x close to 1, where ln x = 2·atanh((x−1)/(x+1)) needs few terms.
func wideLog(x *big.Float) *big.Float {
	const roots = 8
	for range roots {
		x.Sqrt(x)
	}
	one := big.NewFloat(1)
	v := new(big.Float).Sub(x, one)
	v.Quo(v, x.Add(x, one))
	sum, power := new(big.Float), new(big.Float).Set(v)
	for k := 1.0; k < 24; k += 2 {
		sum.Add(sum, new(big.Float).Quo(power, big.NewFloat(k)))
		power.Mul(power, v).Mul(power, v)
	}
	return sum.SetMantExp(sum, roots+1)
}

// Tolerance is the event |K/N − θ| < ε, with θ and ε taken as the decimals
// typed. Classroom numbers land exactly on ε, where float64 would decide at
// random whether they miss.
type Tolerance struct {
	low, high *big.Rat // θ − ε and θ + ε
}

// NewTolerance is the event that the MLE is closer than ε to θ.
func NewTolerance(theta, epsilon float64) Tolerance {
	t, e := decimal(theta), decimal(epsilon)
	return Tolerance{new(big.Rat).Sub(t, e), new(big.Rat).Add(t, e)}
}

// Hits is the counts of heads in n flips that are within the tolerance.
func (t Tolerance) Hits(n int64) Range {
	return Range{max(0, floorTimes(n, t.low)+1), min(n, -floorTimes(-n, t.high)-1)}
}

// floorTimes is ⌊n·r⌋.
func floorTimes(n int64, r *big.Rat) int64 {
	product := big.NewInt(n)
	return product.Div(product.Mul(product, r.Num()), r.Denom()).Int64()
}
