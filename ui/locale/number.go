package locale

import (
	"math"
	"strconv"
	"strings"
)

// Numbers read the same in both languages. NaN stands for "undefined".

// Undefined is what stands where there is no number.
const Undefined = "–"

// Count is n with thousands commas.
func Count(n int64) string { return grouped(strconv.FormatInt(n, 10)) }

// Exact is the shortest decimal that reads back as x, for values a person typed.
func Exact(x float64) string {
	if x != 0 && math.Abs(x) < 1e-4 {
		return shortExponent(strconv.FormatFloat(x, 'e', -1, 64))
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

// Fixed is x to the given number of decimals.
func Fixed(x float64, decimals int) string {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return special(x)
	}
	text := strconv.FormatFloat(x, 'f', decimals, 64)
	if strings.Trim(text, "-0.") == "" {
		text = strings.TrimPrefix(text, "-")
	}
	return grouped(text)
}

// Trimmed is x to at most the given number of decimals, one or more.
func Trimmed(x float64, decimals int) string {
	return strings.TrimSuffix(strings.TrimRight(Fixed(x, decimals), "0"), ".")
}

// Digits is x to the given number of significant digits, or its whole part if
// that has more. Very small and very large numbers take an exponent.
func Digits(x float64, digits int) string {
	size := math.Abs(x)
	switch {
	case math.IsNaN(x) || math.IsInf(x, 0):
		return special(x)
	case x == 0:
		return "0"
	}
	if size < 1e-4 || size >= 1e7 {
		return exponential(x, digits)
	}
	_, power, _ := strings.Cut(strconv.FormatFloat(x, 'e', digits-1, 64), "e")
	exponent, _ := strconv.Atoi(power)
	return Fixed(x, max(0, digits-1-exponent))
}

// Brief is x in about five characters.
func Brief(x float64) string {
	if size := math.Abs(x); size >= 1e4 && size <= math.MaxFloat64 {
		return exponential(x, 2)
	}
	return Digits(x, 2)
}

// Chance is a probability p to the given decimals, or to more where those would
// show it as 0 or 1 when it is neither.
func Chance(p float64, decimals int) string {
	unit := math.Pow10(-decimals)
	switch {
	case p == 0 || p == 1:
		decimals = min(decimals, 3)
	case p < max(unit, 1e-4):
		return Digits(p, 2)
	case 1-p < unit:
		decimals = -int(math.Floor(math.Log10(1 - p)))
	}
	return Fixed(p, decimals)
}

// Percent is a probability as a percentage, never 0% or 100% unless it is.
func Percent(p float64) string {
	switch {
	case math.IsNaN(p):
		return Undefined
	case p == 0 || p == 1:
		return Fixed(100*p, 0) + "%"
	case p < 1e-6:
		return "<0.0001%"
	case p > 1-1e-6:
		return ">99.9999%"
	}
	// Two digits of a small chance, and one of what a large one lacks.
	return Fixed(100*p, max(1, -1-int(math.Floor(math.Log10(min(p, 10*(1-p))))))) + "%"
}

// Level is the confidence level 1 − δ as an exact percentage.
func Level(delta float64) string {
	_, fraction, _ := strings.Cut(strconv.FormatFloat(delta, 'f', -1, 64), ".")
	return Fixed(100*(1-delta), min(max(len(fraction)-2, 0), 13)) + "%"
}

// FromLog is e to the power logX, even where that underflows.
func FromLog(logX float64) string {
	if logX > -700 || math.IsInf(logX, -1) || math.IsNaN(logX) {
		return Digits(math.Exp(logX), 3)
	}
	exponent := math.Floor(logX / math.Ln10)
	mantissa := math.Round(10*math.Pow(10, logX/math.Ln10-exponent)) / 10
	if mantissa >= 10 {
		mantissa, exponent = 1, exponent+1
	}
	return Fixed(mantissa, 1) + "e−" + strconv.FormatFloat(-exponent, 'f', 0, 64)
}

// Power is 10 to a whole power: in full from 0.001 to 1,000, else as 10ⁿ.
func Power(exponent int) string {
	if -3 <= exponent && exponent <= 3 {
		return Fixed(math.Pow10(exponent), max(0, -exponent))
	}
	return "10" + Raised(int64(exponent))
}

// Raised is n as a superscript.
func Raised(n int64) string {
	return strings.Map(func(r rune) rune {
		return []rune(raised)[strings.IndexRune(lowered, r)]
	}, strconv.FormatInt(n, 10))
}

const raised, lowered = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ", "0123456789-n"

func exponential(x float64, digits int) string {
	return strings.ReplaceAll(shortExponent(strconv.FormatFloat(x, 'e', digits-1, 64)), "-", "−")
}

func special(x float64) string {
	switch {
	case x > 0:
		return "∞"
	case x < 0:
		return "−∞"
	}
	return Undefined
}

// grouped gives a plain decimal thousands commas and a true minus sign.
func grouped(number string) string {
	if rest, negative := strings.CutPrefix(number, "-"); negative {
		return "−" + grouped(rest)
	}
	whole, _, _ := strings.Cut(number, ".")
	for i := len(whole) - 3; i > 0; i -= 3 {
		number = number[:i] + "," + number[i:]
	}
	return number
}

// shortExponent turns 1e-07 into 1e-7 and 1e+12 into 1e12.
func shortExponent(number string) string {
	mantissa, exponent, _ := strings.Cut(number, "e")
	n, _ := strconv.Atoi(exponent)
	return mantissa + "e" + strconv.Itoa(n)
}
