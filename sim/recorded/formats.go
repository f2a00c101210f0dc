package recorded

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/nfp"
)

// Built-in number formats, as ECMA-376 numbers them.
const (
	generalFormat = 0
	dateFormat    = 14
)

func isDateFormat(id int) bool { return 14 <= id && id <= 22 || 45 <= id && id <= 47 }

// isAsianDateFormat is true of the built-in dates and times that excelize shows as plain numbers.
func isAsianDateFormat(id int) bool {
	return 27 <= id && id <= 36 || 50 <= id && id <= 58 || 71 <= id && id <= 81
}

// dropNumberFormats keeps only the formats that are part of what a cell means: dates, times
// and leading zeros. The rest round a number, scale it or give it a unit, all for show.
func (b *workbook) dropNumberFormats() {
	if b.Styles.CellXfs == nil {
		return
	}
	meaningful := map[int]bool{}
	if b.Styles.NumFmts != nil {
		for _, custom := range b.Styles.NumFmts.NumFmt {
			parser := nfp.NumberFormatParser()
			sections := parser.Parse(custom.FormatCode)
			meaningful[custom.NumFmtID] = slices.ContainsFunc(sections, showsDate) || padsWithZeros(sections)
		}
	}
	for _, style := range b.Styles.CellXfs.Xf {
		id := style.NumFmtID
		switch {
		case id == nil, meaningful[*id], isDateFormat(*id):
		case isAsianDateFormat(*id):
			*id = dateFormat
		default:
			*id = generalFormat
		}
	}
}

func showsDate(section nfp.Section) bool {
	return slices.ContainsFunc(section.Items, func(token nfp.Token) bool {
		return token.TType == nfp.TokenTypeDateTimes || token.TType == nfp.TokenTypeElapsedDateTimes
	})
}

// padsWithZeros reports whether a format shows a positive number as two digits or more, and nothing else.
func padsWithZeros(sections []nfp.Section) bool {
	if len(sections) == 0 {
		return false
	}
	var shown string
	for _, token := range sections[0].Items {
		isUnseen := token.TType == nfp.TokenTypeCurrencyLanguage || token.TType == nfp.TokenTypeColor
		if !isUnseen {
			shown += trim(token.TValue)
		}
	}
	return len(shown) > 1 && isRun(shown)
}

// meaning is what a cell says, from the value that it stores and the one that it
// shows. A number keeps the 15 digits that a spreadsheet works to, however it is
// rounded for show. A date, a time, TRUE and leading zeros are only in what is shown.
func meaning(stored, shown string) string {
	const digits = 15
	x, err := strconv.ParseFloat(stored, 64)
	if err != nil {
		return stored
	}
	hasLeadingZeros := isRun(shown) && strings.TrimLeft(shown, "0") == strings.TrimLeft(stored, "0")
	switch {
	case hasLeadingZeros, shown != "" && !isRounded(shown, x):
		return shown
	case len(stored) <= digits:
		return stored
	}
	return strconv.FormatFloat(x, 'g', digits, 64)
}

// isRounded reports whether a text is x, give or take rounding.
func isRounded(text string, x float64) bool {
	figure, err := strconv.ParseFloat(text, 64)
	return err == nil && math.Abs(figure-x) <= max(0.5, 0.001*math.Abs(x))
}
