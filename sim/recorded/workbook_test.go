package recorded

import (
	"archive/zip"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
)

// bookOf makes a sheet of each list of rows, from B2 on. Its columns show numbers in the given format.
func bookOf(format string, sheets ...[][]any) *excelize.File {
	book := excelize.NewFile()
	for i, rows := range sheets {
		name := fmt.Sprint("Sheet", i+1)
		must(book.NewSheet(name))
		must(0, book.SetColStyle(name, "B:D", must(book.NewStyle(&excelize.Style{CustomNumFmt: &format}))))
		for j, cells := range rows {
			must(0, book.SetSheetRow(name, fmt.Sprint("B", j+2), &cells))
		}
	}
	return book
}

func saved(book *excelize.File) string { return must(book.WriteToBuffer()).String() }

func rounded(sheets ...[][]any) string { return saved(bookOf("0", sheets...)) }

var class = [][]any{{"Thumbtack lab"}, {}, {"Student", "Heads", "Tails"}, {"A", 6, 4}, {"B", "3", 7}}

func TestSheets(t *testing.T) {
	notes := [][]any{{"Notes"}, {"Collected in week 3"}}
	hidden := bookOf("0", class, [][]any{{"H"}})
	must(0, hidden.SetSheetVisible("Sheet2", false))
	check(t, OfFlips, []reading{
		{rounded(class), "", "(6 4)(3 7)"},
		{rounded(nil, notes, class), "", "(6 4)(3 7)"},
		{rounded(class, [][]any{{"H"}}), "", "?WhichSheet"},
		{rounded(class, [][]any{{"H"}}), "sheet=2", "H"},
		{rounded(class, [][]any{{"H"}}), "sheet=sheet1", "(6 4)(3 7)"},
		{rounded(class), "sheet=Friday", "?NoSuchSheet"},
		{saved(hidden), "", "(6 4)(3 7)"},
		{rounded([][]any{{"H", "T"}, {"T", "T"}}), "", "HTTT"},
	})
}

func TestCellsMeanWhatTheyShow(t *testing.T) {
	hidden := bookOf("0", class)
	withFormula := func(value string) string {
		second := `<row r="2"><c r="A2"><f>3+4</f>` + value + `</c><c><v>3</v></c></row>`
		return withSheet(row(1, "heads", "tails") + second)
	}
	must(0, hidden.SetRowVisible("Sheet1", 6, false))
	check(t, OfFlips, []reading{
		{rounded([][]any{{"toss", "up"}, {1, true}, {2, false}}), "", "HT"},
		{rounded([][]any{{"toss", "result"}, {1, true}, {2, false}}), "head=false", "TH"},
		{rounded([][]any{{"Heads", "Tails"}, {7.000000000000001, 3}}), "", "(7 3)"},
		{rounded([][]any{{"Heads", "Tails"}, {6.6, 3}}), "", "?NotCount"},
		{saved(bookOf("00000", [][]any{{"Name", "Flips"}, {"A", 101}, {"B", 11010}})), "", "TTHTHHHTHT"},
		{saved(bookOf("[$-409]000;@", [][]any{{"outcome"}, {11}, {101}})), "", "THHHTH"},
		{saved(bookOf(`0\ 0\ 0`, [][]any{{"outcome"}, {11}, {101}})), "", "THHHTH"},
		{saved(hidden), "", "?Hidden"},
		{saved(hidden), "lines=5-6", "(6 4)(3 7)"},
		{withFormula("<v/>"), "", "?Formula"},
		{withFormula(""), "", "?Formula"},
		{withFormula("<v>7</v>"), "", "(7 3)"},
	})
	day := time.Date(2026, 3, 1, 0, 0, 0, 0, time.UTC)
	withBuiltIn := func(format int, x any) string {
		book := bookOf("0", [][]any{{"x", "y"}, {x, 2}})
		*book.Styles.CellXfs.Xf[1].NumFmtID = format
		must(0, book.SetCellStyle("Sheet1", "B3", "B3", 1))
		return saved(book)
	}
	check(t, OfPoints, []reading{
		{rounded([][]any{{"x", "y"}, {1.234, 0.25}}), "", "[1.234] [0.25]"},
		{saved(bookOf("0%", [][]any{{"x", "y"}, {0.123, -2}})), "", "[0.123] [-2]"},
		{saved(bookOf(`"$"#,##0.00;("$"#,##0.00)`, [][]any{{"x", "y"}, {1234.567, -2}})), "", "[1234.567] [-2]"},
		{saved(bookOf("#,##0,", [][]any{{"x", "y"}, {12000, 24500}})), "", "[12000] [24500]"},
		{saved(bookOf(`0.0 "m/s2"`, [][]any{{"x", "y"}, {9.81, 2}})), "", "[9.81] [2]"},
		{saved(bookOf(`0.0"%"`, [][]any{{"x", "y"}, {9.81, 2}})), "", "[9.81] [2]"},
		{saved(bookOf("000", [][]any{{"x", "y"}, {6.6, -2}})), "", "[6.6] [-2]"},
		{withBuiltIn(12, 1.5), "", "[1.5] [2]"},
		{withBuiltIn(31, day), "", "?Date"},
		{saved(bookOf("yyyy-mm-dd", [][]any{{"x", "y"}, {day, "2"}})), "", "?Date"},
		{saved(bookOf("d-mmm", [][]any{{"x", "y"}, {day, "2"}})), "", "?Date"},
	})
}

func TestAFormulaWithNoValueBlocksOnlyItsSheet(t *testing.T) {
	table := [][]any{{"x", "y", "z"}, {1, nil, 5}, {2, 3, 5}}
	book := bookOf("0", table, table)
	must(0, book.SetCellFormula("Sheet2", "C3", "1+1"))
	check(t, OfPoints, []reading{{saved(book), "sheet=1", "[2] [3]"}, {saved(book), "sheet=2", "?Formula"}})
}

func row(number int, texts ...string) string {
	cells := mapped(texts, func(text string) string { return `<c t="inlineStr"><is><t>` + text + `</t></is></c>` })
	return fmt.Sprintf(`<row r="%d">%s</row>`, number, strings.Join(cells, ""))
}

// withSheet is a workbook whose one sheet has the given XML for its rows.
func withSheet(rows string) string {
	const sheetPath = "xl/worksheets/sheet1.xml"
	book := rounded(nil)
	var file strings.Builder
	archive := zip.NewWriter(&file)
	for _, part := range must(zip.NewReader(strings.NewReader(book), int64(len(book)))).File {
		if part.Name != sheetPath {
			must(0, archive.Copy(part))
		}
	}
	must(io.WriteString(must(archive.Create(sheetPath)), "<worksheet><sheetData>"+rows+"</sheetData></worksheet>"))
	must(0, archive.Close())
	return file.String()
}

func TestDamagedAndSwollenWorkbooksAreRefused(t *testing.T) {
	var bomb strings.Builder
	archive := zip.NewWriter(&bomb)
	must(archive.CreateRaw(&zip.FileHeader{Name: "xl/styles.xml", UncompressedSize64: MaxWorkbookBytes + 1}))
	must(0, archive.Close())
	check(t, OfFlips, []reading{
		{withSheet(row(1, "H") + row(2, "T")), "", "HT"},
		{withSheet(row(1, "H") + "<ro"), "", "?BadWorkbook"},
		{withSheet(strings.Repeat("<a>", 100) + strings.Repeat("</a>", 100)), "", "?WorkbookTooBig"},
		{bomb.String(), "", "?WorkbookTooBig"},
	})
}

func FuzzWorkbook(f *testing.F) {
	f.Add(row(1, "heads", "tails") +
		`<row r="3" hidden="1"><c r="A3" t="b"><f>1</f><v>1</v></c><c s="1"><v>2</v></c></row>`)
	f.Fuzz(func(t *testing.T, rows string) { checkSound(t, read(withSheet(rows), OfFlips, "")) })
}
