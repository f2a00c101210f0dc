package recorded

import (
	"slices"
	"strings"
)

// settleFirstRow decides on a row that could be either a heading or flips.
func (s *tosses) settleFirstRow(column string, all bool) error {
	// A slip in the first flips must not turn them into a heading.
	for s.start > 0 && s.isSlip(s.sample[s.start-1]) {
		if s.start--; s.header.line == s.sample[s.start].line {
			s.header = row{}
		}
	}
	body := s.body()
	if s.header.cells == nil && s.sep != ' ' && isOverLetters(body) {
		s.header = body[0]
		s.start++
	}
	if first := body[0]; s.header.cells == nil && len(body) > 2 && first.filled() == 1 {
		name, short := first.cells[len(first.cells)-1], true
		for _, r := range body[1:] {
			short = short && r.filled() == 1 && len([]rune(fold(r.cells[len(r.cells)-1]))) == 1
		}
		word := len([]rune(name)) > 1 && (standard.index(fold(name)) >= 0 || fold(name) == "앞뒤")
		switch {
		case len(first.cells) == 2 && first.cell(0) == "" && isIndex(s.column(0)), // pandas: ",0"
			len(body[1].cells) == 1 && strings.Count(name, "/") == 1 && !strings.Contains(body[1].cell(0), "/"), // "H/T"
			column != "" && fold(column) == fold(name) && isFlipWord(name):
			s.header = first
			s.start++
		case short && word && !all && !s.own:
			return nameOrFlip.with(first.where(), show(name))
		}
	}
	return nil
}

// isOverLetters reports whether the first row is "heads,tails" over rows with
// one letter in the column of its side.
func isOverLetters(body []row) bool {
	return len(body) > 2 && body[0].filled() == 2 && namesCounts(body[0]) &&
		!slices.ContainsFunc(body[1:], func(r row) bool { return r.filled() > 1 }) &&
		slices.ContainsFunc(body[1:], func(r row) bool { return len(r.cells) == len(body[0].cells) })
}

// isSlip reports whether a row above the data is flips with a fault in them.
func (s *tosses) isSlip(r row) bool {
	words, text := r.loosely(), fold(strings.Join(r.cells, " "))
	if words.count(isHeadingWord) > 0 || isComment(r) || r.filled() == 1 && len(words.cells) == 1 && among(text, "x y 0 # h t") {
		return false
	}
	if len(words.cells) == 1 {
		alone := len([]rune(strings.Trim(text, "=?!*"))) == 1 && s.body()[0].filled() == 1
		return alone || s.nearlyFlips(text) && !isNumber(text) && parseHeading(text).role == noRole
	}
	isFlips := func(word string) bool { return s.familyOf(word) != 0 }
	flips := words.count(isFlips)
	mostly := flips > 1 && 2*flips >= len(words.cells) && words.count(isNumber) <= flips
	leading := isFlips(words.cell(0)) && isFlips(words.cell(1))
	coloured := flips > 0 && strings.Contains(text, "\x1b") // escape codes hide the first and last flips
	return (mostly || leading || coloured) && !isIndex(words.cells) && !strings.Contains(text, "=")
}
