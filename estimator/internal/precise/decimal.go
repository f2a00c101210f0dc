package precise

import (
	"math/big"
	"strconv"
)

// Decimal is a number held exactly as a person typed it: 0.6 is six tenths,
// not the nearest binary fraction.
type Decimal struct {
	value *big.Rat
}

// NewDecimal is the shortest decimal that reads back as the finite number x.
func NewDecimal(x float64) Decimal {
	value, _ := new(big.Rat).SetString(strconv.FormatFloat(x, 'e', -1, 64))
	return Decimal{value}
}

// Plus is d + other.
func (d Decimal) Plus(other Decimal) Decimal { return Decimal{new(big.Rat).Add(d.value, other.value)} }

// Minus is d − other.
func (d Decimal) Minus(other Decimal) Decimal { return Decimal{new(big.Rat).Sub(d.value, other.value)} }

// FloorTimes is ⌊n·d⌋.
func (d Decimal) FloorTimes(n int64) int64 {
	product := big.NewInt(n)
	product.Mul(product, d.value.Num())
	product.Div(product, d.value.Denom())
	return product.Int64()
}

// CeilTimes is ⌈n·d⌉.
func (d Decimal) CeilTimes(n int64) int64 { return -d.FloorTimes(-n) }

// Typed is the probability that p stands for as a Decimal.
func Typed(p float64) Prob {
	exactP := NewDecimal(p).value
	exactQ := new(big.Rat).Sub(big.NewRat(1, 1), exactP)
	q, _ := exactQ.Float64()
	if q < p {
		return Prob{P: p, Q: q, roundoff: roundoff(exactQ, q)}
	}
	return Prob{P: p, Q: q, roundoff: roundoff(exactP, p)}
}

// roundoff is exact − rounded.
func roundoff(exact *big.Rat, rounded float64) float64 {
	difference := new(big.Rat).SetFloat64(rounded)
	difference.Sub(exact, difference)
	lost, _ := difference.Float64()
	return lost
}
