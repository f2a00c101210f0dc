package locale

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// The superscripts, and the same characters on the line.
var (
	raised  = []rune("⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ")
	lowered = []rune("0123456789-n")
)

// Power is 10 to a whole power: in full from 0.001 to 1,000, else as 10ⁿ.
func Power(exponent int) string {
	const mostZeros = 3
	if -mostZeros <= exponent && exponent <= mostZeros {
		return Fixed(math.Pow10(exponent), max(0, -exponent))
	}
	return "10" + Raised(int64(exponent))
}

// Raised is n as a superscript.
func Raised(n int64) string {
	raise := func(r rune) rune { return raised[slices.Index(lowered, r)] }
	return strings.Map(raise, strconv.FormatInt(n, 10))
}

func isRaised(r rune) bool { return slices.Contains(raised, r) }

// lower is a superscript as it is written on the line.
func lower(r rune) rune { return lowered[slices.Index(raised, r)] }

// Lowered is a superscript as a typesetter would write it on the line. It is not ok for any other character.
func Lowered(r rune) (rune, bool) {
	switch {
	case r == '⁻':
		return '−', true
	case isRaised(r):
		return lower(r), true
	}
	return r, false
}
