package recorded

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
)

// Headers of the saved formats, which every release must go on reading.
const (
	savedTosses = "outcome"
	savedCounts = "heads_in_row,tails_in_row" // "in row" rules out running totals
	savedGroups = "heads_in_row,tails_in_row," + savedNameHeading
	savedPoints = "x,y"
)

const (
	savedNameHeading = "group"
	textMark         = "'" // before a name, it keeps a spreadsheet from taking that for a formula
)

// WriteCSV writes the whole record so that an empty Plan reads the same rows
// and groups: a column of H and T if there are only tosses, else heads and tails.
func (f Flips) WriteCSV(w io.Writer) error {
	out := bufio.NewWriter(w)
	switch {
	case f.Len() == 0:
		put(out, savedCounts, "\n0,0\n")
	case f.NeedsNames():
		put(out, savedGroups, "\n")
		for row, name := range f.namedRows() {
			put(out, row.cells(), ",", nameCell(name), "\n")
		}
	case f.Ordered() && !f.HasGroups():
		perLine := int64(1)
		if f.Len() > MaxBytes/3 { // a line each would come near MaxBytes
			perLine = 10_000
		}
		f.writeTosses(out, perLine)
	default:
		put(out, savedCounts, "\n")
		for row := range f.namedRows() {
			put(out, row.cells(), "\n")
		}
	}
	return out.Flush()
}

func (t tally) cells() string {
	return strconv.FormatInt(t.heads, 10) + "," + strconv.FormatInt(t.tails, 10)
}

// AsText keeps a spreadsheet from taking a cell for a formula.
func AsText(cell string) string {
	if strings.IndexAny(cell, "=+-@"+textMark) == 0 {
		return textMark + cell
	}
	return cell
}

// nameCell is a name as a quoted cell that no spreadsheet or terminal acts on, and that is not taken for a total.
func nameCell(name string) string {
	var cell strings.Builder
	if statisticIn(name) != noStatistic && AsText(name) == name {
		cell.WriteString(textMark)
	}
	for _, r := range AsText(name) {
		if unicode.IsControl(r) {
			fmt.Fprintf(&cell, `\x%02x`, r)
		} else {
			cell.WriteRune(r)
		}
	}
	return `"` + strings.ReplaceAll(cell.String(), `"`, `""`) + `"`
}

func (f Flips) writeTosses(out *bufio.Writer, perLine int64) {
	put(out, savedTosses, "\n")
	var n int64
	for row := range f.namedRows() {
		letter := "T"
		if row.heads == 1 {
			letter = "H"
		}
		put(out, letter)
		n++
		if n%perLine == 0 || n == f.Len() {
			put(out, "\n")
		}
	}
}

// WriteCSV writes the points under the header x,y so that they are read back
// bit for bit.
func (p Points) WriteCSV(w io.Writer) error {
	out := bufio.NewWriter(w)
	put(out, savedPoints, "\n")
	for i, x := range p.X {
		put(out, strconv.FormatFloat(x, 'g', -1, 64), ",", strconv.FormatFloat(p.Y[i], 'g', -1, 64), "\n")
	}
	return out.Flush()
}

func put(out *bufio.Writer, parts ...string) {
	for _, part := range parts {
		_, _ = out.WriteString(part) // a bufio.Writer keeps its error for Flush
	}
}
