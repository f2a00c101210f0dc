package export

import (
	"bytes"
	"encoding/csv"
	"encoding/xml"
	"errors"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"thumbtack/ui/disk"
	"thumbtack/ui/lab/labtest"
	"thumbtack/ui/lab/screens"
)

func written(t testing.TB, line string, format Format) *bytes.Buffer {
	t.Helper()
	session := labtest.Open(t, line)
	var b bytes.Buffer
	if err := Write(&b, format, session, Options{}); err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return &b
}

// svgText is the words of a well-formed SVG that has only drawing elements.
func svgText(t *testing.T, r io.Reader) (text string) {
	t.Helper()
	decoder := xml.NewDecoder(r)
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return text
		}
		if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.CharData:
			text += string(token)
		case xml.StartElement:
			if !slices.Contains([]string{"svg", "g", "path", "text"}, token.Name.Local) {
				t.Errorf("a %s element", token.Name.Local)
			}
		}
	}
}

func TestEveryPaneInEveryFormat(t *testing.T) {
	for _, screen := range screens.All {
		about := screen.About()
		for _, n := range []string{"0", "1", "1000"} {
			for _, pane := range about.Panes {
				line := about.Name + " -n " + n + " --pane " + pane.Name
				if about.Name == "flip" { // a hidden θ* would keep the replay line off the slide
					line += " --reveal"
				}
				checkSVG(t, line, pane.Name)
				checkCSV(t, line, pane.Name, n != "0" && pane.Name != "class") // simulated flips have no groups
			}
		}
		size, err := png.DecodeConfig(written(t, about.Name+" --lang ko", PNG))
		if err != nil || size.Width != 1920 || size.Height != 1080 {
			t.Errorf("%s: %+v, %v", about.Name, size, err)
		}
	}
}

func checkSVG(t *testing.T, line, pane string) {
	t.Helper()
	svg := written(t, line, SVG)
	if strings.Contains(svg.String(), "NaN") {
		t.Errorf("%s: NaN", line)
	}
	if text := svgText(t, svg); !strings.Contains(text, "--pane "+pane) {
		t.Errorf("%s: no replay line", line)
	}
}

func checkCSV(t *testing.T, line, pane string, hasData bool) {
	t.Helper()
	table := written(t, line, CSV)
	if strings.Contains(table.String(), "NaN") || strings.Contains(table.String(), "Inf") {
		t.Errorf("%s: %s", line, table)
	}
	rows, err := csv.NewReader(table).ReadAll()
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	if hasData && rows[1][0] != pane {
		t.Errorf("%s: the first row is %q", line, rows[1])
	}
}

func TestCSVHasTheFiguresNumbers(t *testing.T) {
	got := written(t, "overfit --flips HT --pane loss", CSV).String()
	if want := "loss,MLE seen,bar,0,3,0.6931471805599453,\n"; !strings.Contains(got, want) {
		t.Errorf("no %q in %s", want, got)
	}
	got = written(t, "flip -n 3 --scale negative --plot ascii --pane likelihood", CSV).String()
	if strings.Contains(got, ",-ln") || !strings.Contains(got, "'-ln") {
		t.Errorf("a name starts like a formula: %s", got[:200])
	}
}

func TestUsersTextStaysText(t *testing.T) {
	t.Chdir(t.TempDir())
	table := "<script>x</script>,=y\x1b[1m]]>\n0,1\n1,2\n2,4\n"
	if err := os.WriteFile("a&b.csv", []byte(table), 0o600); err != nil {
		t.Fatal(err)
	}
	text := svgText(t, written(t, "curve --data a&b.csv --lang ko", SVG))
	for _, want := range []string{"<script>x</script>", "a&b.csv", "차수"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in %s", want, text)
		}
	}
}

func TestAFailedWriteLeavesWhatWasThere(t *testing.T) {
	t.Chdir(t.TempDir())
	full := errors.New("disk full")
	if err := os.WriteFile("out.csv", []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	half := func(w io.Writer) error {
		_, _ = w.Write(make([]byte, 1<<16))
		return full
	}
	_, fresh := disk.Fresh("new", []Format{CSV, SVG}, func(w io.Writer, format Format, _ string) error {
		if format == CSV {
			return nil
		}
		return half(w)
	})
	replaced := disk.Replace("out.csv", half)
	if !errors.Is(fresh, full) || !errors.Is(replaced, full) {
		t.Errorf("errors %v and %v", fresh, replaced)
	}
	files, _ := filepath.Glob("*")
	old, _ := os.ReadFile("out.csv")
	if len(files) != 1 || string(old) != "old" {
		t.Errorf("files %v; out.csv has %d bytes", files, len(old))
	}
}

func BenchmarkExport(b *testing.B) {
	for _, format := range Formats[1:] {
		for _, line := range []string{"flip -n 1e12", "bound --repeats 1e7", "overfit", "curve -n 1000"} {
			b.Run(string(format)+"/"+line, func(b *testing.B) {
				for b.Loop() {
					written(b, line, format)
				}
			})
		}
	}
}
