package recorded

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// A number is a cell read as one, with what it shows of the writer's habits.
type number struct {
	value   float64
	decimal byte    // the decimal mark it uses or implies: '.', ',' or 0
	grouped float64 // if not 0, the value if that mark parts thousands, as in 1,234
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isNumber(cell string) bool {
	_, ok := parseNumber(cell)
	return ok
}

// parseNumber reads a decimal number with either decimal mark and any usual
// thousands separator. One too large for a float64 is infinite.
func parseNumber(cell string) (n number, ok bool) {
	if !isASCII(cell) {
		cell = strings.Map(plainSign, width.Narrow.String(cell))
	}
	sign, rest := "", cell
	if rest != "" && (rest[0] == '-' || rest[0] == '+') {
		sign, rest = rest[:1], rest[1:]
	}
	end := len(rest) - len(strings.TrimLeft(rest, "0123456789.,' "))
	digits, exponent := rest[:end], rest[end:]
	if digits == "" || strings.HasSuffix(digits, ",") || strings.Trim(exponent, "eE+-0123456789") != "" {
		return n, false
	}

	whole, fraction := digits, ""
	if i := strings.LastIndexAny(digits, ".,"); i >= 0 {
		mark := digits[i]
		if strings.IndexByte(digits, mark) == i {
			n.decimal, whole, fraction = mark, digits[:i], digits[i+1:]
		} else {
			n.decimal = otherMark(mark)
		}
	}
	if i := strings.IndexAny(whole, ".,' "); i >= 0 {
		if !isGrouped(whole, whole[i]) {
			return n, false
		}
		whole = strings.ReplaceAll(whole, whole[i:i+1], "")
	} else if exponent == "" && n.decimal != 0 && isGrouped(digits, n.decimal) {
		n.grouped, _ = strconv.ParseFloat(sign+whole+fraction, 64) // only digits
	}
	var err error
	n.value, err = strconv.ParseFloat(sign+whole+"."+fraction+exponent, 64)
	return n, err == nil || math.IsInf(n.value, 0)
}

func otherMark(mark byte) byte { return '.' + ',' - mark }

func plainSign(r rune) rune {
	switch {
	case r == '−' || r == '–':
		return '-'
	case r == '’':
		return '\''
	case unicode.IsSpace(r):
		return ' '
	}
	return r
}

// isGrouped reports whether sep parts digits into thousands.
func isGrouped(digits string, sep byte) bool {
	if len(digits)%4 == 0 || len(digits) < 5 || digits[0] == '0' {
		return false
	}
	for i := range len(digits) {
		if between := (len(digits)-i)%4 == 0; between && digits[i] != sep || !between && !isDigit(digits[i]) {
			return false
		}
	}
	return true
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// parseCount reads a whole number, 0 or more, in a table parted by sep. A count
// past MaxFlips comes back as MaxFlips+1. why is empty on success.
func parseCount(cell string, sep byte) (count int64, why Text) {
	if n, err := strconv.ParseUint(cell, 10, 32); err == nil {
		return int64(n), ""
	}
	n, ok := parseNumber(cell)
	if !ok || n.value < 0 {
		return 0, notCount
	}
	if n.grouped != 0 {
		// A count has no fraction, so only 1.000 is in doubt, or 1,000 where
		// semicolons suggest decimal commas.
		switch whole := n.value == math.Trunc(n.value); {
		case whole && (n.decimal == '.' || sep == ';'):
			return 0, unclearNumber
		case n.decimal == ',' || sep == ';':
			n.value = n.grouped
		}
	}
	if n.value != math.Trunc(n.value) {
		return 0, notCount
	}
	return int64(min(n.value, MaxFlips+1)), ""
}

// wholeNumbers reads cells as counts. It returns nil unless all of them are.
func wholeNumbers(cells []string) []int64 {
	var counts []int64
	for _, cell := range cells {
		n, why := parseCount(cell, 0)
		if why != "" {
			return nil
		}
		counts = append(counts, n)
	}
	return counts
}

// isIndex reports whether cells number their rows, from 0 or from 1.
func isIndex(cells []string) bool {
	counts := wholeNumbers(cells)
	for i, n := range counts {
		if n != counts[0]+int64(i) {
			return false
		}
	}
	return counts != nil && counts[0] <= 1
}

// isMissing reports whether a cell stands where a number failed to appear.
func isMissing(cell string) bool {
	return among(strings.TrimLeft(fold(cell), "+-"), "na n/a nan null none inf infinity ∞ ? #n/a #div/0! #value! #ref! #num! #name?")
}
