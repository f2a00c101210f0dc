package recorded

import (
	"slices"
	"strconv"
	"strings"
)

// The sample, from which the layout is worked out, ends at either bound.
const (
	sampleRows  = 1000
	sampleBytes = 1 << 20
)

// A table is a stream of rows whose beginning can be looked at first.
type table struct {
	next   func(*row) (bool, error)
	sep    byte // 0 in a workbook
	sample []row
	whole  bool // the sample is all there is

	// shortcut, if set, may consume a line of text before it is made a row.
	shortcut func(line string) bool

	header row // has no cells if there is none
	start  int // of the data in sample

	data    []row  // the rows that column draws on
	dataFor [2]int // the header line and the start that they were chosen for

	totals  bool     // a totals row was skipped
	skips   int      // other rows skipped
	example []string // their first few line numbers
	first   string   // the text of the first
}

// read fills r with the next row that is not blank.
func (t *table) read(r *row) (bool, error) {
	for {
		if more, err := t.next(r); !more || err != nil {
			return false, err
		}
		if r.tidy() {
			return true, nil
		}
	}
}

func (t *table) takeSample() error {
	for size := 0; len(t.sample) < sampleRows && size < sampleBytes; {
		var r row
		more, err := t.read(&r)
		if t.whole = !more; t.whole {
			return err
		}
		for _, cell := range r.cells {
			size += len(cell) + 4
		}
		t.sample = append(t.sample, r)
	}
	return nil
}

// body returns the rows of data in the sample.
func (t *table) body() []row { return t.sample[t.start:] }

// width returns the number of columns that the header or the body fills.
func (t *table) width() int {
	width := len(t.header.cells)
	for _, r := range t.body() {
		width = max(width, len(r.cells))
	}
	return width
}

// column returns the filled cells of a column of the body, without asides and
// summaries.
func (t *table) column(i int) []string {
	if layout := [2]int{t.header.line, t.start}; t.data == nil || t.dataFor != layout {
		t.dataFor, t.data = layout, slices.DeleteFunc(slices.Clone(t.body()), func(r row) bool {
			kind, _ := summaryOf(r)
			return kind != notSummary || r.piece || t.isAside(r)
		})
	}
	var cells []string
	for _, r := range t.data {
		if r.cell(i) != "" {
			cells = append(cells, r.cell(i))
		}
	}
	return cells
}

// name returns a column's heading, or else its number, for a message.
func (t *table) name(column int) string {
	if heading := t.header.cell(column); heading != "" {
		return show(heading)
	}
	return commas(column + 1)
}

func (t *table) names(columns []int) string {
	names := make([]string, len(columns))
	for i, column := range columns {
		names[i] = t.name(column)
	}
	return list(names)
}

// find returns the column that the user means by a name or a number.
func (t *table) find(want string) (int, error) {
	all := make([]int, t.width())
	for i := range all {
		all[i] = i
	}
	for _, form := range []func(string) string{trim, fold, withoutUnit} {
		named := slices.DeleteFunc(slices.Clone(all), func(i int) bool {
			return t.header.cell(i) == "" || form(t.header.cell(i)) != form(want)
		})
		if len(named) > 1 {
			return 0, sameName.with(show(want))
		}
		if len(named) == 1 {
			return named[0], nil
		}
	}
	if n, err := strconv.Atoi(want); err == nil && 1 <= n && n <= len(all) {
		return n - 1, nil
	}
	return 0, noSuchColumn.with(show(want), t.names(all))
}

// each visits the rows of data, skipping comments and repeats of the header.
// A row's cells are good only until visit returns.
func (t *table) each(visit func(*row) error) error {
	var r row
	for body := t.body(); ; {
		if len(body) > 0 {
			r, body = body[0], body[1:]
			r.cells = slices.Clone(r.cells)
		} else if t.whole {
			return nil
		} else if more, err := t.read(&r); !more {
			return err
		}
		if t.isAside(r) {
			t.skip(r)
		} else if err := visit(&r); err != nil {
			return err
		}
	}
}

func (t *table) isAside(r row) bool {
	if strings.HasPrefix(r.cells[0], "#") && isComment(r) {
		return true
	}
	return len(r.cells) == len(t.header.cells) && slices.Equal(r.cells, t.header.cells) && r.count(isNumber) < r.filled() && (len(r.cells) > 1 || !isValue(r.cells[0]))
}

// skip records that a row is not used.
func (t *table) skip(r row) {
	if t.skips++; t.skips == 1 {
		t.first = r.text()
	}
	if t.skips < 10 {
		t.example = append(t.example, strconv.Itoa(r.line))
	}
}

func (t *table) skipped() []Message {
	var how []Message
	if t.totals {
		how = append(how, skippedTotals.with())
	}
	switch {
	case t.skips == 1:
		how = append(how, skippedLine.with(t.example[0], t.first))
	case t.skips > 1:
		how = append(how, skippedLines.with(commas(t.skips), list(t.example)))
	}
	return how
}
