package locale

import (
	"math"
	"strconv"
	"strings"
)

// Numbers read the same in both languages. NaN stands for "undefined".

// Undefined is what stands where there is no number.
const Undefined = "–"

// Numbers below tiny, or from huge upwards, are written with an exponent.
const (
	tiny = 1e-4
	huge = 1e7
)

// Count is n with thousands commas.
func Count(n int64) string { return grouped(strconv.FormatInt(n, 10)) }

// Exact is the shortest decimal that reads back as x, for values a person typed.
func Exact(x float64) string {
	if x != 0 && math.Abs(x) < tiny {
		return shortExponent(strconv.FormatFloat(x, 'e', -1, 64))
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

// Fixed is x to the given number of decimals.
func Fixed(x float64, decimals int) string {
	if !finite(x) {
		return special(x)
	}
	text := strconv.FormatFloat(x, 'f', decimals, 64)
	if roundsToZero := strings.Trim(text, "-0.") == ""; roundsToZero {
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
	case !finite(x):
		return special(x)
	case x == 0:
		return "0"
	case size < tiny || size >= huge:
		return exponential(x, digits)
	}
	// The exponent is read after rounding, which can raise it: 0.9996 to 1.00.
	_, power, _ := strings.Cut(strconv.FormatFloat(x, 'e', digits-1, 64), "e")
	exponent, _ := strconv.Atoi(power)
	return Fixed(x, max(0, digits-1-exponent))
}

// Brief is x in about five characters.
func Brief(x float64) string {
	const tooLong = 1e4 // "10,000" has six
	if finite(x) && math.Abs(x) >= tooLong {
		return exponential(x, 2)
	}
	return Digits(x, 2)
}

func exponential(x float64, digits int) string {
	text := shortExponent(strconv.FormatFloat(x, 'e', digits-1, 64))
	return strings.ReplaceAll(text, "-", "−")
}

func finite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }

// special is the sign for an x that is not finite.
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
