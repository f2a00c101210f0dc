package recorded

import (
	"slices"
	"strings"
)

// A shape has one letter for the kind of each cell of a row.
type shape string

const (
	emptyKind  = ' '
	textKind   = 't'
	numberKind = 'N' // or true and false
	flipKind   = 'F' // flips written in words or letters
)

func isValueKind(kind byte) bool { return kind == numberKind || kind == flipKind }

func (s shape) at(i int) byte {
	if i >= len(s) {
		return emptyKind
	}
	return s[i]
}

func (s shape) values() int { return s.shares(s) }

// shares counts the columns where both shapes have a value of the same kind.
func (s shape) shares(other shape) int {
	n := 0
	for i := range len(s) {
		if isValueKind(s[i]) && s[i] == other.at(i) {
			n++
		}
	}
	return n
}

// shapeOf gives a row's shape. kindOf tells the kind of a filled cell.
func shapeOf(r row, kindOf func(string) byte) shape {
	kinds := make([]byte, len(r.cells))
	for i, cell := range r.cells {
		if kinds[i] = emptyKind; cell != "" {
			kinds[i] = kindOf(cell)
		}
	}
	return shape(kinds)
}

// commonest returns the most frequent item. Ties go to the greater weight, and
// then to the later item.
func commonest[T comparable](items []T, weight func(T) int) (best T) {
	counts := make(map[T]int)
	for _, item := range items {
		counts[item]++
	}
	for _, item := range items {
		if counts[item] > counts[best] || counts[item] == counts[best] && weight(item) >= weight(best) {
			best = item
		}
	}
	return best
}

// findBody finds where the data start and which row, if any, is their header.
// The data are the rows shaped like the typical one, and those just above that
// are partly so: a faulty first row is refused later, not taken for a title.
// It reports false if no row holds a value.
func (t *table) findBody(kindOf func(string) byte) bool {
	shapes := make([]shape, len(t.sample))
	for i, r := range t.sample {
		if !t.isHeading(i) && !isComment(r) {
			shapes[i] = shapeOf(r, kindOf)
		}
	}
	typical := commonest(slices.DeleteFunc(slices.Clone(shapes), func(s shape) bool { return s.values() == 0 }), shape.values)
	if typical == "" {
		return false
	}
	t.start = slices.IndexFunc(shapes, func(s shape) bool { return s.shares(typical) == typical.values() })
	for t.start > 0 {
		above := shapes[t.start-1]
		apart := t.sample[t.start-1].line+1 < t.sample[t.start].line || len(above) != len(typical)
		title := above.at(0) == textKind && typical[0] != textKind && above.values() == 1 && apart // "Lab 3"
		if above.shares(typical) == 0 || title {
			break
		}
		t.start--
	}
	t.findHeader(typical)
	return true
}

// isHeading reports whether an early row holds values but is not data, as with
// "toss,heads", "Group,1" and "Heads or tails".
func (t *table) isHeading(i int) bool {
	r := t.sample[i]
	if i+1 == len(t.sample) || r.count(isFlipWord) > 2 {
		return false
	}
	for column, cell := range r.cells {
		if isHeadingWord(cell) && !isHeadingWord(t.sample[i+1].cell(column)) && (i == 0 || fold(cell) != fold(t.sample[i-1].cell(column))) {
			return true
		}
	}
	return false
}

// findHeader takes the nearest row above the data that fits over their columns
// and is not a row of units.
func (t *table) findHeader(typical shape) {
	fits := func(r row) bool {
		if t.sep == ' ' || t.sep == ':' {
			return len(r.cells) == len(typical)
		}
		over := 0
		for i := range len(typical) {
			if isValueKind(typical[i]) && r.cell(i) != "" {
				over++
			}
		}
		return over >= min(2, typical.values()) || over == 1 && r.width > 1 && r.cell(0) == ""
	}
	above := slices.Clone(t.sample[:t.start])
	for i := len(above) - 1; i >= max(0, len(above)-2); i-- {
		r := above[i]
		if r.cells = slices.Clone(r.cells); t.sep == ' ' {
			r.cells = t.alignHeader(r.cells, len(typical))
		} else if text, ok := strings.CutPrefix(r.cells[0], "# "); ok {
			r.cells[0] = text
		}
		if fits(r) && (t.header.cells == nil || t.header.count(isUnit) == t.header.filled()) {
			r.width = max(r.width, len(r.cells))
			t.header = r
		}
	}
}

// alignHeader fits the words of a header parted by spaces over the columns. A
// unit in brackets joins its name, a comment mark goes, and the row numbers
// that R and pandas print get an empty heading.
func (t *table) alignHeader(words []string, width int) []string {
	var names []string
	for _, word := range words {
		if len(names) > 0 && isBracketed(word) && !isBracketed(words[0]) {
			names[len(names)-1] += " " + word
		} else {
			names = append(names, word)
		}
	}
	if len(names) == width+1 && names[0] == "#" {
		return names[1:]
	}
	if len(names) == width-1 && len(t.body()) > 1 && isIndex(t.column(0)) && (width > 2 || isHeadingWord(names[0])) {
		return slices.Insert(names, 0, "")
	}
	return names
}

// skipTitles reports the rows above the data, other than the header, as
// skipped. It refuses one that is mostly values, or ends in flips.
func (t *table) skipTitles() error {
	for i, r := range t.sample[:t.start] {
		if r.line == t.header.line {
			continue
		}
		last := r.cells[len(r.cells)-1]
		data := 2*r.count(isValue) > r.filled() || isFlipWord(last) && standard.nearlyFlips(last)
		if data && !isComment(r) && !t.isHeading(i) && r.count(isUnit) < r.filled() {
			return strayRow.with(r.where(), r.text())
		}
		t.skip(r)
	}
	return nil
}

// eachRecord is each for a table whose cells are told apart by their column. It
// skips the titles and remarks, and refuses a row whose cells may have shifted.
func (t *table) eachRecord(visit func(*row) error) error {
	if err := t.skipTitles(); err != nil {
		return err
	}
	width := t.header.width
	if t.header.cells == nil || t.sep == ' ' {
		widths := make([]int, len(t.body()))
		for i, r := range t.body() {
			widths[i] = r.width
		}
		if width = len(t.header.cells); width == 0 {
			width = commonest(widths, func(w int) int { return -w })
		}
	}
	return t.each(func(r *row) error {
		if r.piece {
			return longLine.with(r.where())
		}
		if width > 1 && (len(r.cells) == 1 || t.sep == ' ' && len(r.cells) != width) && isRemark(*r) {
			t.skip(*r)
			return nil
		}
		if width > 1 && len(r.cells) == 1 && strings.ContainsAny(r.cells[0], separators) && !isValue(r.cells[0]) {
			return strayRow.with(r.where(), r.text())
		}
		if len(r.cells) != width && t.shifted(*r, width) {
			return raggedRow.with(r.where(), commas(len(r.cells)), commas(width), r.text())
		}
		return visit(r)
	})
}

func (t *table) shifted(r row, width int) bool {
	if t.sep == ' ' {
		kind, _ := summaryOf(r)
		return kind == notSummary
	}
	return t.sep != 0 && len(r.cells) > width && slices.ContainsFunc(r.cells[width:], isValue)
}

// isRemark reports whether a row is prose, rather than data with the wrong
// separator or a missing cell.
func isRemark(r row) bool {
	words := r.loosely()
	parts, values := words.cells, words.count(isValue)
	return values == 0 || len(parts) >= 3*values+1 || len(parts) == 2 && values == 1 && isHeadingWord(parts[0])
}
