package recorded

import (
	"bufio"
	"encoding/csv"
	"regexp"
	"strings"
)

// records parts a text into rows as CSV does, except that a stray quote, as in
// `"Big" tack` or `5" tack`, ends with its line and never swallows the next.
type records struct {
	text       string // from where the parser began
	linesAbove int    // that place
	buffer     bufio.Reader
	parser     *csv.Reader
}

func newRecords(text string, separator rune) *records {
	r := &records{text: text}
	r.restart(separator)
	return r
}

// restart has a new parser begin at the start of the text.
func (r *records) restart(separator rune) {
	r.buffer.Reset(strings.NewReader(r.text))
	r.parser = csv.NewReader(&r.buffer)
	r.parser.Comma = separator
	r.parser.TrimLeadingSpace = separator != '\t'
	r.parser.ReuseRecord = true
	r.parser.FieldsPerRecord = -1
}

// rest is the text from the next row on.
func (r *records) rest() string { return strings.TrimLeft(r.text[r.parser.InputOffset():], "\n") }

func (r *records) atEnd() bool { return r.rest() == "" }

// read gives the next row, which must exist.
func (r *records) read(row *Row) {
	start := len(r.text) - len(r.rest())
	cells, err := r.parser.Read()
	row.Text = strings.TrimSuffix(r.text[start:r.parser.InputOffset()], "\n")
	firstLine, _, runsOn := strings.Cut(row.Text, "\n")
	hasStrayQuote := err != nil || runsOn && isComment(firstLine)
	if !hasStrayQuote {
		line, _ := r.parser.FieldPos(0)
		row.Line, row.Cells = r.linesAbove+line, cells
		return
	}

	row.Text, row.Cells = firstLine, cellsAsTyped(firstLine, string(r.parser.Comma))
	r.linesAbove += strings.Count(r.text[:start], "\n") + 1
	row.Line = r.linesAbove
	_, r.text, _ = strings.Cut(r.text[start:], "\n")
	r.restart(r.parser.Comma)
}

var quotedCell = regexp.MustCompile(`^"((?:[^"]|"")*)"`)

// cellsAsTyped parts a line that has a stray quote. Quotes count only if they enclose a whole cell.
func cellsAsTyped(line, separator string) []string {
	var cells []string
	for more := true; more; {
		var cell string
		line = strings.TrimLeft(line, " ")
		cell, line, more = cutCell(line, separator)
		cells = append(cells, cell)
	}
	return cells
}

func cutCell(line, separator string) (cell, rest string, more bool) {
	if quoted := quotedCell.FindStringSubmatch(line); quoted != nil {
		beyond, rest, more := strings.Cut(line[len(quoted[0]):], separator)
		if trim(beyond) == "" {
			return strings.ReplaceAll(quoted[1], `""`, `"`), rest, more
		}
	}
	return strings.Cut(line, separator)
}
