package recorded

import (
	"encoding/csv"
	"strings"
)

// records parts a text into rows as CSV does, except that a stray quote, as in
// `"Big" tack` or `5" tack`, ends with its line and never swallows the next.
type records struct {
	text       string // from where the parser began
	linesAbove int    // that place
	parser     *csv.Reader
}

func newRecords(text string, separator rune) records {
	return records{text: text, parser: newParser(text, separator)}
}

func newParser(text string, separator rune) *csv.Reader {
	parser := csv.NewReader(strings.NewReader(text))
	parser.Comma = separator
	parser.TrimLeadingSpace = separator != '\t'
	parser.ReuseRecord = true
	parser.FieldsPerRecord = -1
	return parser
}

// rest is the text from the next row on.
func (r *records) rest() string { return strings.TrimLeft(r.text[r.parser.InputOffset():], "\n") }

func (r *records) atEnd() bool { return r.rest() == "" }

// read gives the next row, which must exist.
func (r *records) read(row *Row) {
	start := len(r.text) - len(r.rest())
	cells, err := r.parser.Read()
	if err != nil {
		r.readStrayQuote(start, row)
		return
	}
	line, _ := r.parser.FieldPos(0)
	row.Line = r.linesAbove + line
	row.Text = strings.TrimSuffix(r.text[start:r.parser.InputOffset()], "\n")
	row.Cells = cells
}

// readStrayQuote reads one line by itself, and starts the parser again below it.
func (r *records) readStrayQuote(start int, row *Row) {
	row.Line = r.linesAbove + strings.Count(r.text[:start], "\n") + 1
	row.Text, r.text, _ = strings.Cut(r.text[start:], "\n")
	lenient := newParser(row.Text, r.parser.Comma)
	lenient.LazyQuotes = true
	row.Cells, _ = lenient.Read() // it takes any line

	r.linesAbove = row.Line
	r.parser = newParser(r.text, r.parser.Comma)
}
