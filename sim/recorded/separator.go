package recorded

import (
	"slices"
	"strings"
)

// isPhrase reports whether a line is one outcome in two words, as "heads up" is.
func isPhrase(line string) bool {
	return standard.index(fold(line)) >= 0 && strings.Contains(trim(line), " ")
}

// electSeparator gives each line one vote. With no votes, spaces win.
func electSeparator(lines []string) byte {
	var votes [len(separators)]int
	for _, line := range lines {
		if i := strings.IndexByte(separators, separatorOf(line)); i >= 0 {
			votes[i]++
		}
	}
	if most := slices.Max(votes[:]); most > 0 {
		return separators[slices.Index(votes[:], most)]
	}
	return ' '
}

// separatorOf returns the separator that a line suggests, or 0.
func separatorOf(line string) byte {
	parts := strings.Split(line, `"`)
	for i := 1; i < len(parts)-1; i += 2 {
		parts[i] = "0" // what is in quotes is one value
	}
	line = strings.NewReplacer(",\t", ", ", ";\t", "; ").Replace(strings.Join(parts, ""))
	for _, sep := range []byte("\t;|") {
		if strings.IndexByte(strings.TrimSpace(line), sep) >= 0 {
			return sep
		}
	}
	if label, rest, ok := strings.Cut(line, ":"); ok && !strings.Contains(label, ",") {
		clock := label != "" && rest != "" && isDigit(label[len(label)-1]) && isDigit(rest[0])
		if !clock && isValue(strings.TrimSpace(rest)) {
			return ':'
		}
	}
	fields := strings.Fields(line)
	values, numbers := 0, 0
	for _, field := range fields {
		if isNumber(field) {
			numbers++
		}
		if isValue(field) {
			values++
		}
	}
	decimalCommas := len(fields) > 1 && numbers == len(fields) // as in "0,5 2,25"
	switch {
	case strings.Contains(line, ",") && !decimalCommas:
		return ','
	case len(fields) > 1 && 2*values >= len(fields):
		return ' '
	}
	return 0
}

// isAligned reports whether most lines are columns set apart by wide gaps, so
// that a single space belongs to a name.
func isAligned(lines []string) bool {
	var widths []int
	for _, line := range lines {
		cells := splitAtGaps(line)
		if slices.ContainsFunc(cells, func(cell string) bool {
			words := row{cells: strings.Fields(cell)}
			return words.count(isValue) > 1
		}) {
			return false
		}
		if len(cells) > 1 {
			widths = append(widths, len(cells))
		}
	}
	return 2*len(widths) > len(lines) && slices.Min(widths) == slices.Max(widths) && len(splitAtGaps(lines[len(lines)-1])) > 1
}
