package recorded

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestEncodings(t *testing.T) {
	const text = "이름\t앞면\t뒷면\r\n김\t6\t4\r\n"
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		encoded := must(unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text))
		checkReadings(t, []reading{{encoded, "", "(6 4)"}, {encoded, "encoding=cp949", "(6 4)"}})
	}
	for name, want := range map[string]bool{"CP949": true, "euc-kr": true, "latin1": true, "": false, "replacement": false} {
		if KnownEncoding(name) != want {
			t.Errorf("KnownEncoding(%q) is not %v", name, want)
		}
	}
}

// Each input is several chunks long, so rows and lines cross their ends.
func TestStreaming(t *testing.T) {
	const n = chunkBytes
	for _, c := range []struct{ header, unit string }{
		{"", "H\r\nT\r\nT\r\n"}, {"", "HTT"}, {"", "100"}, {"", "heads,tails,tails,"}, {"", "앞면뒷면뒷면"}, {"", "1 0 0 "},
		{"name,result\n", "a,H\nb,T\n\"c\",T\n"}, {"heads,tails\n", "1,2\n"},
	} {
		f, _, err := ReadFlips(strings.NewReader(c.header+strings.Repeat(c.unit, n)), Options{})
		if err != nil || f.Len() != 3*n || f.Heads(3*n) != n {
			t.Errorf("%q: %d heads of %d, %v", c.unit, f.Heads(f.Len()), f.Len(), err)
		}
	}
	for input, line := range map[string]string{
		strings.Repeat("H\r\n", n) + "J":     "line 131,073",
		strings.Repeat("H ", 3*n) + "\nH\nJ": "line 3",
	} {
		_, _, err := ReadFlips(strings.NewReader(input), Options{})
		checkRefusal(t, input, err, notFlip, line)
	}
	input := "heads,tails,note\n1,2,a\n3,4," + strings.Repeat("a", 3*n)
	_, _, err := ReadFlips(strings.NewReader(input), Options{})
	checkRefusal(t, input, err, longLine, "line 3")
}

// Lines past the sample take a shortcut, which must read them no differently.
func TestShortcutMatchesThePlainPath(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		alphabet := rapid.SampledFrom([]string{"HTht ,;\t\n", "10 ,\n", "HT1J\n"}).Draw(t, "alphabet")
		o := Options{HeadLabel: rapid.SampledFrom([]string{"", alphabet[1:2]}).Draw(t, "label")}
		lead, rest := alphabet[:1]+"\n", rapid.StringOfN(rapid.RuneFrom([]rune(alphabet)), 0, 30, -1).Draw(t, "rest")
		const sampled = sampleRows / 2
		plain, _, plainErr := ReadFlips(strings.NewReader(strings.Repeat(lead, sampled)+rest), o)
		fast, _, fastErr := ReadFlips(strings.NewReader(strings.Repeat(lead, sampled+sampleRows)+rest), o)
		if fastErr == nil && (plainErr != nil || spell(fast)[sampleRows:] != spell(plain)) {
			t.Fatalf("%q is read differently (%v)", rest, plainErr)
		}
	})
}

func TestSizeLimit(t *testing.T) {
	file := must(os.Create(filepath.Join(t.TempDir(), "big.txt")))
	defer func() { _ = file.Close() }()
	if err := file.Truncate(MaxBytes + 1); err != nil {
		t.Fatal(err)
	}
	_, _, err := ReadFlips(file, Options{})
	checkRefusal(t, "a big file", err, tooBig, "256")
	if at := must(file.Seek(0, io.SeekCurrent)); at != 0 {
		t.Errorf("read %d bytes of a file past the limit", at)
	}

	_, _, err = ReadFlips(&limited{r: strings.NewReader("H\nT\nH\n"), n: MaxBytes - 5}, Options{})
	checkRefusal(t, "a stream", err, tooBig, "256")

	var bomb bytes.Buffer
	archive := zip.NewWriter(&bomb)
	must(archive.CreateRaw(&zip.FileHeader{Name: "xl/worksheets/sheet1.xml", UncompressedSize64: MaxBytes + 1}))
	must(0, archive.Close())
	_, _, err = ReadPoints(&bomb, Options{})
	checkRefusal(t, "a big workbook", err, tooBig, "256")
}

func TestFailedReadIsNotAShortFile(t *testing.T) {
	failure := iotest.ErrReader(&os.PathError{Op: "read", Path: "secret", Err: errors.New("unplugged")})
	_, _, err := ReadFlips(io.MultiReader(strings.NewReader("H\nT\nH\n"), failure), Options{})
	checkRefusal(t, "a failing reader", err, cannotRead, "read: unplugged")
}

// workbook makes a sheet of each list of rows, starting at B2 and showing
// numbers rounded to whole ones.
func workbook(sheets ...[][]any) string {
	book := excelize.NewFile()
	for i, rows := range sheets {
		name := fmt.Sprint("Sheet", i+1)
		must(book.NewSheet(name))
		must(0, book.SetColStyle(name, "B:D", must(book.NewStyle(&excelize.Style{NumFmt: 1}))))
		for j, cells := range rows {
			must(0, book.SetSheetRow(name, fmt.Sprint("B", j+2), &cells))
		}
	}
	return must(book.WriteToBuffer()).String()
}

func TestWorkbooks(t *testing.T) {
	class := [][]any{{"Thumbtack lab"}, {}, {"Student", "Heads", "Tails"}, {"A", 6, 4}, {"B", "3", 7}, {"Total", 9, 11}}
	notes := [][]any{{"Notes"}, {"Collected in week 3"}}
	checkReadings(t, []reading{
		{workbook(class), "", "(6 4)(3 7)"},
		{workbook(nil, notes, class), "", "(6 4)(3 7)"},
		{workbook(class, [][]any{{"H"}}), "", "(6 4)(3 7)"},
		{workbook([][]any{{"toss", "up"}, {1, true}, {2, false}}), "", "HT"},
		{workbook([][]any{{"H", "T"}, {"T", "T"}}), "", "HTTT"},
		{workbook([][]any{{"penny", "tack"}, {"H", "T"}, {"T", "T"}}), "column=tack", "TT"},
	})

	p, how, err := ReadPoints(strings.NewReader(workbook(notes, [][]any{{"x", "y"}, {1.234, 0.25}})), Options{})
	if got := fmt.Sprint(p.X, p.Y); err != nil || got != "[1.234] [0.25]" || !strings.Contains(joined(how), "Sheet2") {
		t.Errorf("got %s, %s, %v", got, joined(how), err)
	}

	_, _, err = ReadFlips(strings.NewReader(workbook([][]any{{"H"}, {"J"}, {"T"}}, class)), Options{})
	checkRefusal(t, "a slip on the first sheet", err, notFlip, "line 3")
}

func BenchmarkReadFlips(b *testing.B) {
	for name, input := range map[string]string{
		"sequence": strings.Repeat("H\nT\nT\nH\n", 250_000),
		"tosses":   "time,coin,result\n" + strings.Repeat("15:02:46,gold,tails\n15:02:47,gold,heads\n", 500_000),
		"counts":   "name,heads,tails\n" + strings.Repeat("Kim,6,4\nLee,3,7\n", 500_000),
	} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(input)))
			for b.Loop() {
				if _, _, err := ReadFlips(strings.NewReader(input), Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
