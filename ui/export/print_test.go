package export

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"image/png"
	"io"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"thumbtack/ui/lab/labtest"
)

const fourFits = "curve --degree 0 --versus '--degree 1' --versus '--degree 3' --versus '--degree 9'"

func printed(t *testing.T, line string, format Format, options Options) *bytes.Buffer {
	t.Helper()
	var b bytes.Buffer
	if err := Write(&b, format, labtest.Open(t, line), options); err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return &b
}

// pdfPage is the operators that draw the page of a PDF.
func pdfPage(t *testing.T, pdf []byte) []byte {
	t.Helper()
	_, stream, _ := bytes.Cut(pdf, []byte("stream\n"))
	inflated, err := zlib.NewReader(bytes.NewReader(stream))
	if err != nil {
		t.Fatal(err)
	}
	page, _ := io.ReadAll(inflated)
	return page
}

func pdfHas(t *testing.T, pdf []byte, text string) bool {
	t.Helper()
	page := pdfPage(t, pdf)
	encoded, _ := binary.Append(nil, binary.BigEndian, utf16.Encode([]rune(text)))
	return bytes.Contains(page, encoded)
}

func TestAPageHasItsSizeInEachFormat(t *testing.T) {
	options := Options{Bare: true, Page: Page{160, 100}}
	pdf := printed(t, fourFits, PDF, options).Bytes()
	if !bytes.Contains(pdf, []byte("/MediaBox [0 0 453.54 283.46]")) || !pdfHas(t, pdf, "degree 9") {
		t.Error("the PDF has another size, or no titles")
	}
	if !bytes.Equal(pdf, printed(t, fourFits, PDF, options).Bytes()) {
		t.Error("one state gives two files")
	}
	picture, err := png.Decode(printed(t, fourFits, PNG, options)) // which checks every chunk
	if err != nil || picture.Bounds().Dx() != 1890 {
		t.Errorf("the PNG is %v, %v", picture.Bounds(), err)
	}
	if svg := printed(t, fourFits, SVG, options).String(); !strings.Contains(svg, `width="453.54pt"`) {
		t.Error(svg[:300])
	}
}

func TestABareFigureAtAColumnsWidthHasReadableTypeAndNoFooter(t *testing.T) {
	for _, line := range []string{fourFits, "flip -n 5 --reveal", "bound", "overfit", "line", "curve --pane lambda"} {
		svg := printed(t, line, SVG, Options{Bare: true, Page: Page{85, 70}})
		for _, match := range regexp.MustCompile(`font-size:([\d.]+)px`).FindAllStringSubmatch(svg.String(), -1) {
			if size, _ := strconv.ParseFloat(match[1], 64); size < 7 {
				t.Errorf("%s has type of %v pt", line, size)
			}
		}
		if text := svgText(t, svg); strings.Contains(text, "thumbtack") || strings.Contains(text, "N =") {
			t.Errorf("%s has %s", line, text)
		}
	}
}

func TestNamesStayTextInEveryFormat(t *testing.T) {
	t.Chdir(t.TempDir())
	table := "name,heads,tails\n<b>&,6,4\n=1+1,5,5\n\x1b[31m,4,6\n김민준,7,3\n"
	if err := os.WriteFile("class.csv", []byte(table), 0o600); err != nil {
		t.Fatal(err)
	}
	const line = "flip --data class.csv --by name --pane class"
	for _, format := range []Format{JSON, CSV, SVG} {
		if out := written(t, line, format).String(); strings.Contains(out, "\x1b") || !strings.Contains(out, "김민준") {
			t.Errorf("%s: %s", format, out)
		}
	}
	if text := svgText(t, written(t, line, SVG)); !strings.Contains(text, "<b>&") {
		t.Error(text)
	}
	if out := written(t, line, CSV).String(); !strings.Contains(out, `"'=1+1"`) {
		t.Error(out)
	}
	if pdf := written(t, line, PDF).Bytes(); !pdfHas(t, pdf, "김민준") || !pdfHas(t, pdf, "θ") {
		t.Error("the PDF lacks Hangul or Greek")
	}
}

func TestComparedStatesAreInTheCSV(t *testing.T) {
	got := written(t, "flip --flips HT --versus '--prior 1,3' --pane posterior", CSV).String()
	for _, want := range []string{"y_end,state\n", `posterior,MAP,marker,0.25,`, `,"prior Beta(1, 3)"`} {
		if !strings.Contains(got, want) {
			t.Errorf("no %s in %s", want, got)
		}
	}
}

func TestAPDFPaintsEveryPathThatAnSVGHas(t *testing.T) {
	painted := regexp.MustCompile(`(?m)^[Sf]$`).FindAll(pdfPage(t, written(t, fourFits, PDF).Bytes()), -1)
	if paths := strings.Count(written(t, fourFits, SVG).String(), "<path "); len(painted) != paths {
		t.Errorf("%d of %d paths", len(painted), paths)
	}
}
