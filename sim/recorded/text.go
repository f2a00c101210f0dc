package recorded

import (
	"bufio"
	"encoding/csv"
	"io"
	"slices"
	"strings"
	"unicode"
)

// separators are the ways to part cells, the most telling first. A colon parts
// only a leading label from the rest, as in "Kim: H T H".
const separators = "\t;|:, "

// textRows reads the rows of delimited text.
type textRows struct {
	*lines
	table  *table
	sep    byte
	gaps   bool          // only two or more spaces part cells
	quoted *bufio.Reader // reused for each row with quotes
}

// textTable works out how the text parts its cells. Spaces never do if there
// is one in headLabel.
func textTable(r io.Reader, headLabel string) (*table, error) {
	rows := &textRows{lines: newLines(r), quoted: bufio.NewReader(nil)}
	if !rows.fill() && rows.err != nil {
		return nil, rows.err
	}
	first := strings.FieldsFunc(rows.rest, func(r rune) bool { return r == '\n' || r == '\r' })
	first = first[:min(len(first), sampleRows)]
	rows.sep = electSeparator(first)
	rows.gaps = rows.sep == ' ' && isAligned(first)
	if rows.sep == ' ' && (strings.Contains(trim(headLabel), " ") || slices.ContainsFunc(first, isPhrase)) {
		rows.sep = '\t'
	}
	if len(first) > 0 {
		hint := strings.ToLower(strings.Replace(first[0], `"`, "", 2))
		if sep, ok := strings.CutPrefix(hint, "sep="); ok && len(sep) == 1 && sep != `"` {
			rows.sep = sep[0]
			rows.rest = strings.Replace(rows.rest, first[0], "", 1)
		}
	}
	rows.table = &table{next: rows.read, sep: rows.sep}
	return rows.table, nil
}

func splitAtGaps(line string) []string {
	return slices.DeleteFunc(strings.Split(line, "  "), func(cell string) bool { return trim(cell) == "" })
}

// read fills r with the next row, leaving out code fences and table rules.
func (t *textRows) read(r *row) (bool, error) {
	for {
		continued := t.open
		line, ok := t.next()
		if !ok {
			return false, t.err
		}
		if line == "" || t.table.shortcut != nil && t.table.shortcut(line) || isDecoration(line) {
			continue
		}
		r.line, r.piece, r.cells = t.number, continued || t.open, r.cells[:0]
		if t.sep == '|' {
			line = strings.TrimPrefix(strings.TrimSpace(line), "|")
		}
		r.cells = t.splitPlain(r.cells, line)
		if t.sep == ':' || !t.opensQuote(line) || unquote(r.cells) {
			return true, nil
		}
		return true, t.splitQuoted(r, line)
	}
}

func isDecoration(line string) bool {
	switch line[0] {
	case '`', '~':
		return strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~")
	case '-', '=', '|', '+', ':':
		return len(line) >= 3 && strings.Trim(line, "-=|+: ") == "" &&
			(strings.Contains(line, "--") && !strings.Contains(line, "+") || strings.Contains(line, "+---") ||
				strings.Contains(line, "==") || strings.Contains(line, "|"))
	}
	return false
}

// opensQuote reports whether a cell of line starts with a quote. Any other
// quote is text, as in 5" tack.
func (t *textRows) opensQuote(line string) bool {
	for {
		before, after, found := strings.Cut(line, `"`)
		if !found {
			return false
		}
		if t.sep != ' ' {
			before = strings.TrimRight(before, " ")
		}
		if before == "" || before[len(before)-1] == t.sep {
			return true
		}
		line = after
	}
}

func (t *textRows) splitPlain(cells []string, line string) []string {
	switch {
	case len(line) == 1 && line[0] != t.sep:
		return append(cells, line)
	case t.sep == ' ' && t.gaps:
		return append(cells, splitAtGaps(line)...)
	case t.sep == ' ':
		for cell := range strings.FieldsSeq(line) {
			cells = append(cells, cell)
		}
		return cells
	case t.sep == ':':
		return append(cells, strings.SplitN(line, ":", 2)...)
	}
	start := 0
	for i := range len(line) {
		if line[i] == t.sep {
			cells, start = append(cells, line[start:i]), i+1
		}
	}
	return append(cells, line[start:])
}

// unquote strips the quotes from cells, and reports whether that was all there
// was to do: none held a separator, a line break or another quote.
func unquote(cells []string) bool {
	for i, cell := range cells {
		if len(cell) > 1 && cell[0] == '"' && cell[len(cell)-1] == '"' {
			cells[i] = cell[1 : len(cell)-1]
		}
		if strings.Contains(cells[i], `"`) {
			return false
		}
	}
	return true
}

// splitQuoted gathers the lines of a row with quotes and parses them as CSV.
// Gathering is bounded, so a stray quote cannot swallow the rest of the file.
func (t *textRows) splitQuoted(r *row, line string) error {
	whole, size := []string{line}, len(line)
	for quotes := strings.Count(line, `"`); quotes%2 == 1; {
		more, ok := t.next()
		if t.err != nil {
			return t.err
		}
		if size += len(more) + 1; !ok || size > chunkBytes {
			return openQuote.with(commas(r.line), show(line))
		}
		whole, quotes = append(whole, more), quotes+strings.Count(more, `"`)
	}
	text := strings.TrimRightFunc(strings.Join(whole, "\n"), func(c rune) bool { return c != '\t' && unicode.IsSpace(c) })
	if sep := string(rune(t.sep)); sep != " " {
		text = strings.ReplaceAll(text, `" `+sep, `"`+sep)
	}
	t.quoted.Reset(strings.NewReader(text))
	parser := csv.NewReader(t.quoted)
	parser.Comma, parser.LazyQuotes, parser.TrimLeadingSpace = rune(t.sep), len(whole) == 1, t.sep != '\t'
	cells, err := parser.Read()
	if err != nil || parser.InputOffset() < int64(len(text)) {
		return openQuote.with(commas(r.line), show(line))
	}
	r.cells = cells
	return nil
}
