package precise

import "math/big"

// Wide is a number with 38 digits, where float64 has 16.
type Wide struct {
	value *big.Float
}

const wideBits = 128

func newFloat() *big.Float { return new(big.Float).SetPrec(wideBits) }

// NewWide is the number that x stands for as a Decimal.
func NewWide(x float64) Wide { return Wide{newFloat().SetRat(NewDecimal(x).value)} }

// Times is w·other.
func (w Wide) Times(other Wide) Wide { return Wide{newFloat().Mul(w.value, other.value)} }

// Over is w/other.
func (w Wide) Over(other Wide) Wide { return Wide{newFloat().Quo(w.value, other.value)} }

// Ceil is ⌈w⌉.
func (w Wide) Ceil() int64 {
	whole, accuracy := w.value.Int64()
	if accuracy == big.Below {
		return whole + 1
	}
	return whole
}

// Log is ln w to about 28 digits, for w from 1 to 10¹³.
func (w Wide) Log() Wide {
	// Each square root halves the logarithm and brings x closer to 1.
	const roots = 8
	x := newFloat().Set(w.value)
	for range roots {
		x.Sqrt(x)
	}

	// There ln x = 2(v + v³/3 + v⁵/5 + …), with v = (x−1)/(x+1), needs few terms.
	const lastPower = 23
	one := big.NewFloat(1)
	v := newFloat().Quo(newFloat().Sub(x, one), newFloat().Add(x, one))
	sum := newFloat()
	power := newFloat().Set(v)
	for k := 1.0; k <= lastPower; k += 2 {
		sum.Add(sum, newFloat().Quo(power, big.NewFloat(k)))
		power.Mul(power, v)
		power.Mul(power, v)
	}

	// Double once for the series and once for each root.
	return Wide{sum.SetMantExp(sum, 1+roots)}
}
