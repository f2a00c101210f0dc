package recorded

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

// workbookTime is how long a workbook may take to read. No limit on its size can
// bound that, since a few bytes can stand for a million empty or formatted cells.
const workbookTime = 3 * time.Second

// noValue stands in a cell whose formula has no stored value.
const noValue = "=?"

// workbook turns sheets into tab-separated text.
type workbook struct {
	*excelize.File
	valueless map[string]cellNames // such cells, by the name of their sheet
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
	book.dropNumberFormats()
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
		cells, err := cellsOfRow(line, stored, shown, b.valueless[name])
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

func cellsOfRow(line int, stored, shown *excelize.Rows, valueless cellNames) ([]string, error) {
	cells, storedErr := stored.Columns(excelize.Options{RawCellValue: true})
	formatted, shownErr := shown.Columns()
	for i, cell := range cells {
		cells[i] = oneLine.Replace(meaning(cell, cellAt(formatted, i)))
		if cell == "" && len(valueless) > 0 {
			name, _ := excelize.CoordinatesToCellName(i+1, line)
			if valueless[name] {
				cells[i] = noValue
			}
		}
	}
	return cells, errors.Join(storedErr, shownErr)
}
