// Package textbox is lines of text with a cursor. It keeps tabs, which part the cells of a table.
package textbox

import (
	"slices"
	"strings"
)

// Box is the text. The zero Box is empty.
type Box struct {
	lines       [][]rune
	row, column int // of the cursor
}

// String is the whole text.
func (b *Box) String() string {
	var text strings.Builder
	for i, line := range b.lines {
		if i > 0 {
			text.WriteByte('\n')
		}
		text.WriteString(string(line))
	}
	return text.String()
}

// Lines is the text, which the caller must not change, and the cursor's place in it.
func (b *Box) Lines() (lines [][]rune, row, column int) {
	b.start()
	return b.lines, b.row, b.column
}

func (b *Box) start() {
	if b.lines == nil {
		b.lines = [][]rune{nil}
	}
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Insert puts text before the cursor.
func (b *Box) Insert(text string) {
	b.start()
	var added [][]rune
	for line := range strings.SplitSeq(lineEnds.Replace(text), "\n") {
		added = append(added, []rune(line))
	}
	last, after := len(added)-1, slices.Clone(b.lines[b.row][b.column:])
	added[0] = append(b.lines[b.row][:b.column], added[0]...)
	b.column = len(added[last])
	added[last] = append(added[last], after...)
	b.lines = slices.Replace(b.lines, b.row, b.row+1, added...)
	b.row += last
}

// Move takes the cursor one character forwards (1) or backwards (−1), and reports whether it could.
func (b *Box) Move(direction int) bool {
	b.start()
	column, row := b.column+direction, b.row+direction
	switch {
	case column >= 0 && column <= len(b.lines[b.row]):
		b.column = column
	case row < 0 || row == len(b.lines):
		return false
	case direction > 0:
		b.row, b.column = row, 0
	default:
		b.row, b.column = row, len(b.lines[row])
	}
	return true
}

// MoveLines takes the cursor down some lines, or up if that is negative.
func (b *Box) MoveLines(count int) {
	b.start()
	b.row = min(max(b.row+count, 0), len(b.lines)-1)
	b.column = min(b.column, len(b.lines[b.row]))
}

// MoveTo takes the cursor to a column of its line, or to the line's end.
func (b *Box) MoveTo(column int) {
	b.start()
	b.column = min(column, len(b.lines[b.row]))
}

// Backspace removes the character before the cursor.
func (b *Box) Backspace() {
	from := b.row
	moved := b.Move(-1)
	switch {
	case !moved:
	case b.row == from:
		b.lines[from] = slices.Delete(b.lines[from], b.column, b.column+1)
	default:
		b.lines[b.row] = append(b.lines[b.row], b.lines[from]...)
		b.lines = slices.Delete(b.lines, from, from+1)
	}
}

// Delete removes the character under the cursor.
func (b *Box) Delete() {
	moved := b.Move(1)
	if moved {
		b.Backspace()
	}
}
