package locale

import (
	"math"
	"strconv"
	"strings"
)

// Chance is a probability p to the given decimals, or to more where those would
// show it as 0 or 1 when it is neither.
func Chance(p float64, decimals int) string {
	const certainDecimals = 3 // the most for exactly 0 or 1
	unit := math.Pow10(-decimals)
	switch {
	case p == 0 || p == 1:
		return Fixed(p, min(decimals, certainDecimals))
	case p < max(unit, tiny):
		return Digits(p, 2)
	case 1-p < unit:
		return Fixed(p, firstDecimal(1-p))
	}
	return Fixed(p, decimals)
}

// firstDecimal is the decimal place of x's first digit: 3 for 0.004.
func firstDecimal(x float64) int { return -int(math.Floor(math.Log10(x))) }

// Percent is a probability as a percentage, never 0% or 100% unless it is.
func Percent(p float64) string {
	const least = 1e-6 // 0.0001%
	switch {
	case math.IsNaN(p):
		return Undefined
	case p == 0 || p == 1:
		return Fixed(100*p, 0) + "%"
	case p < least:
		return "<0.0001%"
	case p > 1-least:
		return ">99.9999%"
	}
	// Show two digits of a small p, as in 0.53%, and one of a small 1 − p, as in 99.96%.
	decimals := firstDecimal(min(p, 10*(1-p))) - 1
	return Fixed(100*p, max(1, decimals)) + "%"
}

// Uncertain is Percent for a probability that is neither 0 nor 1, whatever rounding has done to it.
func Uncertain(p float64) string { return Percent(min(max(p, 1e-300), 1-1e-15)) }

// Level is the confidence level 1 − δ as an exact percentage.
func Level(delta float64) string {
	const mostDecimals = 13 // more would show rounding error
	_, fraction, _ := strings.Cut(strconv.FormatFloat(delta, 'f', -1, 64), ".")
	decimals := max(len(fraction)-2, 0) // a percentage has two fewer
	return Fixed(100*(1-delta), min(decimals, mostDecimals)) + "%"
}

// FromLog is e to the power logX, even where that underflows.
func FromLog(logX float64) string {
	const leastLog = -700 // math.Exp underflows a little below this
	underflows := logX <= leastLog && !math.IsInf(logX, -1)
	if !underflows {
		return Digits(math.Exp(logX), 3)
	}
	log10 := logX / math.Ln10
	exponent := math.Floor(log10)
	mantissa := math.Round(10*math.Pow(10, log10-exponent)) / 10
	if mantissa >= 10 {
		mantissa = 1
		exponent++
	}
	return Fixed(mantissa, 1) + "e−" + strconv.FormatFloat(-exponent, 'f', 0, 64)
}
