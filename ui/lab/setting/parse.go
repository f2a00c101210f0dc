package setting

import (
	"math"
	"strings"

	"thumbtack/sim/decimal"
)

// parseNumber reads a number with a decimal point. A comma that does not group
// thousands is refused, not guessed at.
func parseNumber(text string) (float64, bool) {
	x, ok := decimal.WithPoint(text)
	if x == 0 {
		x = 0 // not −0
	}
	return x, ok
}

// parseCount reads a whole number from 0 to limit.
func parseCount(text string, limit int64) (int64, bool) {
	// Much of the world writes 1.000 for a thousand, so it is refused.
	if strings.HasSuffix(strings.TrimSpace(text), ".000") {
		return 0, false
	}
	x, ok := parseNumber(text)
	if !ok || x != math.Trunc(x) || x < 0 || x > float64(limit) {
		return 0, false
	}
	return int64(x), true
}
