package setting

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// decimal is a number whose commas, if any, group thousands.
var decimal = regexp.MustCompile(`^[+-]?(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?([eE][+-]?\d+)?$`)

// parseNumber reads a decimal as people type it: 0.5, .5, 1e6 or 1,000,000.
// Any other comma is refused, not guessed at.
func parseNumber(text string) (float64, bool) {
	text = strings.TrimSpace(width.Narrow.String(text))
	text = strings.ReplaceAll(text, "−", "-")
	if !decimal.MatchString(text) {
		return 0, false
	}
	x, err := strconv.ParseFloat(strings.ReplaceAll(text, ",", ""), 64)
	if x == 0 {
		x = 0 // not −0
	}
	return x, err == nil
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
