package recorded

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"thumbtack/sim/decimal"
)

// workbookTime is how long a workbook may take to read. No limit on its size can
// bound that, since a few bytes can stand for a million empty or formatted cells.
const workbookTime = 3 * time.Second

// noValue stands in a cell whose formula has no stored value.
const noValue = "=?"

// workbook turns sheets into tab-separated text.
type workbook struct {
	*excelize.File
	valueless map[string]bool // the names of such cells, on any sheet
	deadline  time.Time
	size      int // of the text so far
}

func openWorkbook(r io.Reader) (*File, error) {
	book := workbook{deadline: time.Now().Add(workbookTime)}
	data, err := io.ReadAll(io.LimitReader(r, MaxWorkbookBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxWorkbookBytes {
		return nil, &Question{Cause: WorkbookTooBig}
	}
	book.valueless, err = inspect(data)
	if err != nil {
		return nil, err
	}
	// With these limits no part goes to a temporary file.
	inMemory := excelize.Options{UnzipSizeLimit: MaxWorkbookBytes, UnzipXMLSizeLimit: MaxWorkbookBytes}
	book.File, err = excelize.OpenReader(bytes.NewReader(data), inMemory)
	if err != nil || len(book.GetSheetList()) == 0 {
		return nil, &Question{Cause: BadWorkbook}
	}
	file := &File{}
	for _, name := range book.GetSheetList() {
		s, err := book.sheet(name)
		if err != nil {
			return nil, err
		}
		file.sheets = append(file.sheets, &s)
	}
	return file, nil
}

func (b *workbook) sheet(name string) (sheet, error) {
	stored, storedErr := b.Rows(name)
	shown, shownErr := b.Rows(name)
	visible, visibleErr := b.GetSheetVisible(name)
	if errors.Join(storedErr, shownErr, visibleErr) != nil {
		return sheet{}, &Question{Cause: BadWorkbook}
	}
	s := sheet{name: name, hidden: !visible}
	var text strings.Builder
	out := csv.NewWriter(&text)
	out.Comma = '\t'
	for line := 1; stored.Next() && shown.Next(); line++ {
		cells, err := b.cells(line, stored, shown)
		if err != nil {
			return s, &Question{Cause: BadWorkbook}
		}
		if len(cells) > 0 && stored.GetRowOpts().Hidden {
			s.hiddenRows.add(line)
		}
		_ = out.Write(cells) // a strings.Builder never fails
		if b.size+text.Len() > MaxWorkbookBytes || time.Now().After(b.deadline) {
			return s, &Question{Cause: WorkbookTooBig}
		}
	}
	if stored.Error() != nil {
		return s, &Question{Cause: BadWorkbook}
	}
	out.Flush()
	s.text = text.String()
	b.size += len(s.text)
	return s, nil
}

var oneLine = strings.NewReplacer("\r", " ", "\n", " ")

func (b *workbook) cells(line int, stored, shown *excelize.Rows) ([]string, error) {
	cells, storedErr := stored.Columns(excelize.Options{RawCellValue: true})
	formatted, shownErr := shown.Columns()
	for i, cell := range cells {
		cells[i] = oneLine.Replace(meaning(cell, cellAt(formatted, i)))
		if cell == "" && len(b.valueless) > 0 {
			name, _ := excelize.CoordinatesToCellName(i+1, line)
			if b.valueless[name] {
				cells[i] = noValue
			}
		}
	}
	return cells, errors.Join(storedErr, shownErr)
}

// meaning is what a cell says, from the value that it stores and the one that it
// shows. A number keeps the 15 digits that a spreadsheet works to, however it is
// rounded for show. A date, a time, TRUE and leading zeros are only in what is shown.
func meaning(stored, shown string) string {
	const digits = 15
	x, err := strconv.ParseFloat(stored, 64)
	if err != nil {
		return stored
	}
	sameDigits := isRun(shown) && strings.TrimLeft(shown, "0") == strings.TrimLeft(stored, "0")
	if sameDigits || shown != "" && !shows(shown, x) {
		return shown
	}
	if len(stored) <= digits {
		return stored
	}
	return strconv.FormatFloat(x, 'g', digits, 64)
}

// shows reports whether a text is x, give or take rounding, a unit and a sign.
func shows(text string, x float64) bool {
	if strings.Contains(text, "%") {
		x *= 100
	}
	figure, ok := decimal.WithPoint(strings.TrimFunc(text, func(r rune) bool { return r != '.' && !isDigit(r) }))
	return ok && math.Abs(figure-math.Abs(x)) <= max(0.5, 0.1*math.Abs(x))
}
