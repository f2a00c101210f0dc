package recorded

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"strings"

	"golang.org/x/net/html/charset"
)

// Limits on a workbook's XML, which keep excelize within its time and memory.
const (
	maxCellElements   = 1_000_000
	maxOtherElements  = 200_000 // such as styles
	maxSheets         = 200
	maxTokenBytes     = 256 << 10
	maxFormatBytes    = 1000
	maxAllFormatBytes = 1 << 20
	maxDepth          = 64
)

// inspection is what a workbook's XML holds, counted before excelize opens it.
type inspection struct {
	cellElements, otherElements, sheets, formatBytes int
	// Every cell of a row can repeat the longest shared text or number format.
	rowCells, widestRow, textBytes, longestText, longestFormat int

	valueless map[string]cellNames // for each part, the cells whose formula has no stored value
	sheetIDs  map[string]string    // the relationship of each sheet's name
	targets   map[string]string    // the part of each of the workbook's relationships

	partName string // without its folder
	depth    int
	hasCells bool             // the part is a sheet, or the shared texts
	cell     xml.StartElement // the latest
	awaiting bool             // that cell has a formula, and no value so far
	element  string           // the latest to start
}

// cellNames is a set of cells such as "B3".
type cellNames map[string]bool

// inspect refuses a workbook that is too big or damaged: excelize would take a
// fault for the last row. For each sheet, it returns the cells whose formula
// has no stored value, which excelize reads as empty.
func inspect(data []byte) (valueless map[string]cellNames, err error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, &Question{Cause: BadWorkbook}
	}
	in := inspection{valueless: map[string]cellNames{}, sheetIDs: map[string]string{}, targets: map[string]string{}}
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
		in.partName = path.Base(part.Name)
		if in.valueless[in.partName] == nil {
			in.valueless[in.partName] = cellNames{}
		}
		if err := in.part(r); err != nil {
			return nil, err
		}
	}
	valueless = map[string]cellNames{}
	for sheet, id := range in.sheetIDs {
		valueless[sheet] = in.valueless[in.targets[id]]
	}
	return valueless, nil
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
	fewElements := in.cellElements <= maxCellElements && in.otherElements <= maxOtherElements && in.depth <= maxDepth
	fewFormats := in.formatBytes <= maxAllFormatBytes && in.longestFormat <= maxFormatBytes
	return fewElements && fewFormats && in.sheets <= maxSheets && rowCost <= MaxWorkbookBytes
}

func (in *inspection) start(element xml.StartElement) {
	in.element = element.Name.Local
	switch in.element {
	case "worksheet", "sheetData", "sst":
		in.hasCells = true
	case "sheet":
		in.sheets++
		in.sheetIDs[attribute(element, "name")] = attribute(element, "id")
	case "Relationship":
		if strings.HasSuffix(attribute(element, "Type"), "/worksheet") {
			in.targets[attribute(element, "Id")] = path.Base(attribute(element, "Target"))
		}
	case "numFmt":
		in.formatBytes += len(attribute(element, "formatCode"))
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
			in.valueless[in.partName][attribute(in.cell, "r")] = true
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
