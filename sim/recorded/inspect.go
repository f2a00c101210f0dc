package recorded

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"

	"golang.org/x/net/html/charset"
)

// Limits on a workbook's XML, which keep excelize within its time and memory.
const (
	maxCellElements  = 1_000_000
	maxOtherElements = 200_000 // such as styles
	maxSheets        = 200
	maxTokenBytes    = 256 << 10
	maxFormatBytes   = 1000
	maxDepth         = 64
)

// inspection is what a workbook's XML holds, counted before excelize opens it.
type inspection struct {
	cellElements, otherElements, sheets int
	// Every cell of a row can repeat the longest shared text or number format.
	rowCells, widestRow, textBytes, longestText, longestFormat int

	valueless map[string]bool // the cells whose formula has no stored value
	depth     int
	hasCells  bool             // the part is a sheet, or the shared texts
	cell      xml.StartElement // the latest
	awaiting  bool             // that cell has a formula, and no value so far
	element   string           // the latest to start
}

// inspect refuses a workbook that is too big or damaged: excelize would take a
// fault for the last row. It returns the cells whose formula has no stored
// value, which excelize reads as empty.
func inspect(data []byte) (valueless map[string]bool, err error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, &Question{Cause: BadWorkbook}
	}
	in := inspection{valueless: map[string]bool{}}
	var size uint64
	for _, part := range archive.File {
		size += min(part.UncompressedSize64, MaxWorkbookBytes+1)
		if size > MaxWorkbookBytes {
			return nil, &Question{Cause: WorkbookTooBig}
		}
		r, err := part.Open()
		if err != nil {
			return nil, &Question{Cause: BadWorkbook}
		}
		if err := in.part(r); err != nil {
			return nil, err
		}
	}
	return in.valueless, nil
}

func (in *inspection) part(r io.Reader) error {
	limited := &io.LimitedReader{R: r}
	decoder := xml.NewDecoder(limited)
	decoder.CharsetReader = charset.NewReaderLabel
	in.depth, in.hasCells, in.textBytes = 0, false, 0
	for in.withinLimits() {
		limited.N = maxTokenBytes
		token, err := decoder.Token()
		if limited.N == 0 {
			break
		}
		if err != nil && !errors.Is(err, io.EOF) && in.hasCells {
			return &Question{Cause: BadWorkbook}
		}
		switch token := token.(type) {
		case nil: // the end, or a picture
			return nil
		case xml.StartElement:
			in.start(token)
		case xml.CharData:
			in.textBytes += len(token)
			in.awaiting = in.awaiting && in.element != "v"
		case xml.EndElement:
			in.end(token.Name.Local)
		}
	}
	return &Question{Cause: WorkbookTooBig}
}

func (in *inspection) withinLimits() bool {
	const formatCost = 300 // a byte of a number format is this much slower than one of text
	rowCost := in.widestRow * max(in.longestText, formatCost*in.longestFormat)
	return in.cellElements <= maxCellElements && in.otherElements <= maxOtherElements && in.sheets <= maxSheets &&
		in.depth <= maxDepth && in.longestFormat <= maxFormatBytes && rowCost <= MaxWorkbookBytes
}

func (in *inspection) start(element xml.StartElement) {
	in.element = element.Name.Local
	switch in.element {
	case "worksheet", "sheetData", "sst":
		in.hasCells = true
	case "sheet":
		in.sheets++
	case "numFmt":
		in.longestFormat = max(in.longestFormat, len(attribute(element, "formatCode")))
	case "si", "row":
		in.textBytes, in.rowCells = 0, 0
	case "c":
		in.cell, in.awaiting = element.Copy(), false
	case "f":
		in.awaiting = true
	case "v": // a text may be empty
		in.awaiting = in.awaiting && attribute(in.cell, "t") != "str"
	}
	in.depth++
	in.textBytes++
	if in.hasCells {
		in.cellElements += 1 + len(element.Attr)/10
	} else {
		in.otherElements += 1 + len(element.Attr)/10
	}
}

func (in *inspection) end(element string) {
	in.depth--
	switch {
	case element == "si":
		in.longestText = max(in.longestText, in.textBytes)
	case element == "c" && in.hasCells:
		in.rowCells++
		in.widestRow = max(in.widestRow, in.rowCells)
		if in.awaiting {
			in.valueless[attribute(in.cell, "r")] = true
		}
	}
}

func attribute(element xml.StartElement, name string) string {
	for _, attr := range element.Attr {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}
