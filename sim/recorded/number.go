package recorded

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"thumbtack/sim/decimal"
)

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func startsWithDigit(cell string) bool {
	first, _ := utf8.DecodeRuneInString(cell)
	return unicode.IsDigit(first)
}

// isAmount reports whether a cell is a number with something around it, such as 170cm or (1.
func isAmount(cell string) bool { return startsWithDigit(strings.TrimLeft(cell, "([$-")) }

func isNumber(cell string) bool {
	_, withPoint := decimal.WithPoint(cell)
	_, withComma := decimal.WithComma(cell)
	return withPoint || withComma
}

// isRun reports whether a cell is nothing but ones and zeros.
func isRun(cell string) bool { return cell != "" && strings.Trim(cell, "01") == "" }

var date = regexp.MustCompile(`^\d+(:\d\d|[-/.] ?\d+[-/.]|[- ]\pL{3}\b|/\d+$|년|월)|^\pL{3}[- ]\d+$`)

// notA is the cause for a cell that is not what its column holds.
func notA(cause Cause, cell string) Cause {
	switch {
	case cell == noValue:
		return Formula
	case date.MatchString(cell):
		return Date
	}
	return cause
}

// marks is how a table writes its numbers, which settles what 1,234 and 1.234 are.
type marks struct {
	point, comma bool // some number can only have that as its decimal mark
	pointGroups  bool // some number can only have points between its thousands
	semicolons   bool // they part the cells, as they do where commas are decimal
}

func marksOf(cells []string, separator rune) marks {
	m := marks{semicolons: separator == ';'}
	for _, cell := range cells {
		_, withPoint := decimal.WithPoint(cell)
		_, withComma := decimal.WithComma(cell)
		m.point = m.point || withPoint && !withComma
		m.comma = m.comma || withComma && !withPoint
		m.pointGroups = m.pointGroups || withComma && !withPoint && strings.Contains(cell, ".")
	}
	return m
}

// readings is a cell's value with each decimal mark. They differ only for such as 1,234.
func readings(cell string) (withPoint, withComma float64, ok bool) {
	withPoint, pointOK := decimal.WithPoint(cell)
	endsInThree := strings.LastIndexAny(cell, ".,") == len(cell)-len(",000")
	if pointOK && !endsInThree {
		return withPoint, withPoint, true
	}
	withComma, commaOK := decimal.WithComma(cell)
	switch {
	case !commaOK:
		withComma = withPoint
	case !pointOK:
		withPoint = withComma
	}
	return withPoint, withComma, pointOK || commaOK
}

// number reads an x or a y. The cause is empty if it can.
func (m marks) number(cell string) (float64, Cause) {
	withPoint, withComma, ok := readings(cell)
	hasPoint := strings.Contains(cell, ".")
	pointIsDecimal := !m.comma && (m.point || hasPoint)
	commaIsDecimal := !m.point && (m.pointGroups || !hasPoint && (m.comma || m.semicolons))
	switch {
	case !ok || math.Abs(withPoint) > MaxMagnitude:
		return 0, notA(NotNumber, cell)
	case withPoint == withComma, pointIsDecimal:
		return withPoint, ""
	case commaIsDecimal:
		return withComma, ""
	}
	return 0, UnclearNumber
}

// count reads a whole number, 0 or more. The cause is empty if it can.
func (m marks) count(cell string) (float64, Cause) {
	if n, err := strconv.ParseUint(cell, 10, 32); err == nil {
		return float64(n), ""
	}
	withPoint, withComma, ok := readings(cell)
	asDecimal, asThousands := min(withPoint, withComma), max(withPoint, withComma)
	if !ok || asDecimal < 0 {
		return 0, notA(NotCount, cell)
	}
	// A count has no fraction, so 1,234 is thousands. Only such as 1.000 could be either.
	hasPoint := strings.Contains(cell, ".")
	switch {
	case asDecimal != asThousands && isWhole(asDecimal) && (hasPoint || m.semicolons):
		return 0, UnclearNumber
	case asDecimal != asThousands && (!hasPoint || m.semicolons):
		return asThousands, ""
	case !isWhole(asDecimal):
		return 0, NotCount
	}
	return asDecimal, ""
}

func isWhole(x float64) bool { return x == math.Trunc(x) }

func isCount(cell string) bool {
	_, cause := marks{}.count(cell)
	return cause == "" || cause == UnclearNumber
}

func isTick(cell string) bool { return slices.Contains(ticks, fold(cell)) }

// wordsIn parts a line at any separator.
func wordsIn(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return isBlank(r) || strings.ContainsRune(`,;|"`, r) })
}
