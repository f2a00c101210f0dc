package recorded

import (
	"regexp"
	"strings"
	"unicode"
)

// Row is a line of a table that is not blank. A quoted cell may take in further lines.
type Row struct {
	Line    int
	Text    string
	Cells   []string
	comment bool
}

// span is the lines that a row takes.
func (r Row) span() Span { return Span{r.Line, r.Line + strings.Count(r.Text, "\n")} }

func (r Row) cell(column int) string { return cellAt(r.Cells, column) }

func cellAt(cells []string, column int) string {
	if column < 0 || column >= len(cells) {
		return ""
	}
	return cells[column]
}

// table is a sheet with the separator that parts its cells.
type table struct {
	*sheet
	separator rune // 0 if each line is one cell, as in a sequence
}

// rows yields the rows in order. A row is good only until the next.
func (t table) rows(yield func(*Row) bool) {
	if t.separator == 0 {
		t.lines(func(int, string) bool { return false }, yield)
		return
	}
	var row Row
	records := newRecords(t.text, t.separator)
	for !records.atEnd() {
		records.read(&row)
		row.tidy(t.separator)
		if row.isEmpty() {
			continue
		}
		if !yield(&row) {
			return
		}
	}
}

// lines yields each line as a row of one cell, unless shortcut has dealt with it.
func (t table) lines(shortcut func(line int, text string) bool, yield func(*Row) bool) {
	var row Row
	for start, end := 0, 0; start < len(t.text); start = end + 1 {
		end = start
		for end < len(t.text) && t.text[end] != '\n' { // quicker than a search, on lines of one letter
			end++
		}
		row.Line++
		row.Text = t.text[start:end]
		isTaken := shortcut(row.Line, row.Text)
		if isTaken {
			continue
		}
		row.Cells = append(row.Cells[:0], row.Text)
		row.tidy(0)
		if row.isEmpty() {
			continue
		}
		if !yield(&row) {
			return
		}
	}
}

var (
	// decoration is a code fence, a table's rule, or Excel's note of the separator.
	decoration = regexp.MustCompile("^(```|~~~|sep=.$|[-=|+: ]*(---|===|\\|)[-=|+: ]*$)")
	// notComment starts with #, and is a row's number, its heading or a spreadsheet's error.
	notComment = regexp.MustCompile(`^#([0-9,;\t|]|N/A|[A-Z/0]+[!?])`)
)

// tidy trims the cells and drops the empty ones at the end. A decoration has no cells.
func (r *Row) tidy(separator rune) {
	if r.Text == "" || isDecoration(r.Text) {
		r.Cells = r.Cells[:0]
		return
	}
	r.comment = isComment(r.Text)
	if r.comment {
		r.Cells[0] = strings.TrimLeft(r.Cells[0], "#")
	}
	if r.Cells[0] == "" && (r.comment || separator == '|' && r.Text[0] == '|') {
		r.Cells = r.Cells[1:]
	}
	filled := 0
	for i, cell := range r.Cells {
		r.Cells[i] = trim(cell)
		if r.Cells[i] != "" {
			filled = i + 1
		}
	}
	r.Cells = r.Cells[:filled]
}

func isComment(line string) bool {
	return strings.HasPrefix(line, "#") && !notComment.MatchString(line)
}

func isDecoration(line string) bool {
	couldBe := strings.IndexByte("`~s-=|+:", line[0]) >= 0 // quicker than the pattern
	return couldBe && decoration.MatchString(line)
}

// isEmpty reports whether a tidy row holds nothing but separators.
func (r *Row) isEmpty() bool {
	return len(r.Cells) == 0 || len(r.Cells) == 1 && strings.Trim(r.Cells[0], ",;\t\"") == ""
}

func trim(cell string) string {
	isVisible := func(c byte) bool { return c > ' ' && c <= '~' }
	if cell == "" || isVisible(cell[0]) && isVisible(cell[len(cell)-1]) {
		return cell
	}
	return strings.TrimFunc(cell, isBlank)
}

// isBlank reports whether r is a space or has no width.
func isBlank(r rune) bool {
	return unicode.IsSpace(r) || r > unicode.MaxASCII && unicode.Is(unicode.Cf, r)
}

var (
	declaredSeparator = regexp.MustCompile(`^sep=([\t;|,:])\n`)
	quotedText        = regexp.MustCompile(`"[^"]*"`)
)

// separatorOf is the one that parts the most lines in a row. Spaces part only
// what punctuation does not, and numbers with decimal commas.
func (s *sheet) separatorOf(lines []string) rune {
	if s.isOfWorkbook() {
		return '\t'
	}
	if declared := declaredSeparator.FindStringSubmatch(s.text); declared != nil {
		return rune(declared[1][0])
	}
	best := '\t'
	for _, other := range ";|," {
		if longestRun(lines, other) > longestRun(lines, best) {
			best = other
		}
	}
	if 2*longestRun(lines, best) < longestRun(lines, ' ') || best == ',' && mostly(lines, isSpacedNumbers) {
		return ' '
	}
	return best
}

func isSpacedNumbers(line string) bool {
	words := strings.Fields(line)
	return len(words) > 1 && all(words, isNumber)
}

func longestRun(lines []string, separator rune) int {
	longest, run := 0, 0
	for _, line := range lines {
		run++
		if !strings.ContainsRune(quotedText.ReplaceAllString(strings.Trim(line, " "), ""), separator) {
			run = 0
		}
		longest = max(longest, run)
	}
	return longest
}
