// Package decimal reads numbers as people write them.
package decimal

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// grouped is a number whose whole part is in groups of three digits. It has no
// exponent, so the comma of 9,500E+02 is decimal.
var grouped = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}((,\d{3})+|( \d{3})+|('\d{3})+)(\.\d*)?$`)

var (
	plainSigns = strings.NewReplacer("−", "-", "–", "-", "’", "'", "\u00a0", " ", "\u202f", " ", "\u2009", " ")
	ungroup    = strings.NewReplacer(",", "", " ", "", "'", "")
	swapMarks  = strings.NewReplacer(",", ".", ".", ",")
)

// WithPoint reads a finite number whose decimal mark is a point, such as 0.5,
// .5, 1e6 or 1,000,000. Commas, spaces or apostrophes may only group thousands.
func WithPoint(text string) (float64, bool) {
	if !plain(text) {
		text = strings.TrimSpace(plainSigns.Replace(width.Narrow.String(text)))
		if grouped.MatchString(text) {
			text = ungroup.Replace(text)
		}
	}
	if !plain(text) {
		return 0, false
	}
	x, err := strconv.ParseFloat(text, 64)
	return x, err == nil
}

// WithComma reads a number whose decimal mark is a comma, such as 0,5 or 1.000,5.
func WithComma(text string) (float64, bool) {
	if strings.HasSuffix(text, ",") {
		return 0, false
	}
	return WithPoint(swapMarks.Replace(text))
}

// plain keeps from strconv what only it takes for a number, such as 0x10, 1_0 and Inf.
func plain(text string) bool { return strings.Trim(text, "0123456789.+-eE") == "" }
