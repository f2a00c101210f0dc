package recorded

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A row is a line of text or a row of a sheet that is not blank.
type row struct {
	line  int
	cells []string // trimmed, with no empty ones at the end
	width int      // the number of cells, with the empty ones at the end
	piece bool     // it is only part of a very long line
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) count(is func(string) bool) int {
	n := 0
	for _, cell := range r.cells {
		if cell != "" && is(cell) {
			n++
		}
	}
	return n
}

func (r row) filled() int { return r.count(func(string) bool { return true }) }

// tidy trims the cells, and reports whether any is filled.
func (r *row) tidy() bool {
	end := 0
	for i, cell := range r.cells {
		if r.cells[i] = trim(cell); r.cells[i] != "" {
			end = i + 1
		}
	}
	r.width, r.cells = len(r.cells), r.cells[:end]
	return end > 0
}

// loosely returns the row split again at every possible separator.
func (r row) loosely() row {
	r.cells = strings.FieldsFunc(strings.Join(r.cells, " "), func(c rune) bool { return strings.ContainsRune(separators, c) })
	return r
}

// where returns the line number for a message.
func (r row) where() string { return commas(r.line) }

// text returns the cells for a message.
func (r row) text() string {
	return show(strings.Join(slices.DeleteFunc(slices.Clone(r.cells), func(c string) bool { return c == "" }), " "))
}

// trim removes spaces and invisible marks from both ends.
func trim(cell string) string {
	plain := func(c byte) bool { return c > ' ' && c < utf8.RuneSelf }
	if cell == "" || plain(cell[0]) && plain(cell[len(cell)-1]) {
		return cell
	}
	return strings.TrimFunc(cell, isBlank)
}

func isBlank(r rune) bool {
	if '\u3000' < r && r < '\ufeff' { // Hangul, without a search of the tables
		return false
	}
	return unicode.IsSpace(r) || r == '\ufeff' || '\u200b' <= r && r <= '\u200f'
}

// isComment tells "# day 2" from a row that starts with "#2", "# 2" or "#N/A".
func isComment(r row) bool {
	text, marked := strings.CutPrefix(strings.Join(r.cells, " "), "#")
	words := strings.TrimLeft(text, "# ")
	return marked && (words == "" || !isDigit(words[0]) && (words != text || r.count(isValue) == 0))
}
