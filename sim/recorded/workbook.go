package recorded

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// maxCells bounds the cells of a sheet, counting the empty ones left of a
// value, which cost time but take no room in the file.
const maxCells = MaxBytes / 8

// readWorkbook hands read the first visible sheet, passing over those that
// fail with no number or flip in them, such as a sheet of notes.
func readWorkbook(r io.Reader, read func(*table) ([]Message, error)) ([]Message, error) {
	book, err := openWorkbook(r)
	if err != nil {
		return nil, err
	}
	defer func() { _ = book.Close() }() // it only removes temporary files

	sheets := book.GetSheetList()
	first, firstEmpty := error(badWorkbook.with()), true
	for _, sheet := range sheets {
		if visible, _ := book.GetSheetVisible(sheet); !visible {
			continue
		}
		rows, err := book.Rows(sheet)
		if err != nil {
			continue
		}
		t := sheetTable(rows)
		how, err := read(t)
		_ = rows.Close() // sheetTable has reported its errors
		switch {
		case err == nil && len(sheets) > 1:
			return append(how, readSheet.with(show(sheet))), nil
		case err == nil, slices.ContainsFunc(t.sample, func(r row) bool { return r.count(isValue) > 0 }):
			return how, err
		case firstEmpty:
			first, firstEmpty = err, len(t.sample) == 0
		}
	}
	return nil, first
}

// openWorkbook checks the unpacked size before anything is unpacked.
func openWorkbook(r io.Reader) (*excelize.File, error) {
	data, err := io.ReadAll(r)
	if err != nil {
		return nil, asMessage(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, badWorkbook.with()
	}
	var size uint64
	for _, part := range archive.File {
		if size += min(part.UncompressedSize64, MaxBytes+1); size > MaxBytes {
			return nil, errTooBig()
		}
	}
	for _, part := range archive.File {
		if strings.Contains(strings.ToLower(part.Name), "worksheets/") && strings.HasSuffix(part.Name, ".xml") && !wellFormed(part) {
			return nil, badWorkbook.with()
		}
	}
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{RawCellValue: true})
	if err != nil {
		if book != nil {
			_ = book.Close() // it only removes temporary files
		}
		return nil, badWorkbook.with()
	}
	return book, nil
}

// wellFormed reports whether a part is XML to its end. Excelize takes a fault in
// a sheet for its last row, which would lose the rest without a word.
func wellFormed(part *zip.File) bool {
	r, err := part.Open()
	if err != nil {
		return false
	}
	defer r.Close() //nolint:errcheck // only read
	for decoder := xml.NewDecoder(r); err == nil; {
		_, err = decoder.Token()
	}
	return errors.Is(err, io.EOF)
}

// sheetTable reads raw values, so a number format never rounds them.
func sheetTable(rows *excelize.Rows) *table {
	line, cells := 0, 0
	return &table{next: func(r *row) (more bool, err error) {
		if more = rows.Next(); more {
			line++
			r.line = line
			r.cells, err = rows.Columns()
		}
		if err != nil || rows.Error() != nil {
			return false, badWorkbook.with()
		}
		if cells += len(r.cells); cells > maxCells {
			return false, tooManyCells.with(commas(maxCells))
		}
		return more, nil
	}}
}
