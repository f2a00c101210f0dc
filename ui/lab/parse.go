package lab

import (
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// parseNumber reads a decimal as people type it: 0.5, .5, 1e6 or 1,000,000.
// A comma that does not group thousands is refused, not guessed at.
func parseNumber(text string) (float64, bool) {
	text = strings.ReplaceAll(strings.TrimSpace(width.Narrow.String(text)), "−", "-")
	if strings.Trim(text, "0123456789.,eE+-") != "" {
		return 0, false
	}
	digits := strings.TrimLeft(text, "+-")
	fraction := strings.TrimLeft(digits, "0123456789,") // and the exponent
	groups := strings.Split(digits[:len(digits)-len(fraction)], ",")
	for _, group := range groups[1:] {
		if len(group) != 3 || groups[0] == "" || len(groups[0]) > 3 || groups[0][0] == '0' {
			return 0, false
		}
	}
	x, err := strconv.ParseFloat(strings.ReplaceAll(text, ",", ""), 64)
	if x == 0 {
		x = 0 // not −0
	}
	return x, err == nil && !strings.Contains(fraction, ",")
}

// parseCount reads a whole number from 0 to limit.
func parseCount(text string, limit int64) (int64, bool) {
	x, ok := parseNumber(text)
	thousand := strings.HasSuffix(strings.TrimSpace(text), ".000") // or one? Much of the world writes 1.000 for 1,000.
	return int64(x), ok && !thousand && x == math.Trunc(x) && x >= 0 && x <= float64(limit)
}
