package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"thumbtack/ui/export"
	"thumbtack/ui/lab/setting"
	"thumbtack/ui/locale"
	"thumbtack/ui/page"
)

// output says where the result goes. Its flags are no part of the replay line.
type output struct {
	format export.Format
	path   string // "-" is standard output
	size   page.Size
	theme  theme
	bare   bool
	page   export.Page
	asked  bool // a report was asked for, so no screen opens
}

type theme string

const (
	autoTheme  theme = "auto"
	darkTheme  theme = "dark"
	lightTheme theme = "light"
)

var largest = page.Size{W: 1000, H: 1000}

func newOutput() *output {
	return &output{format: export.Text, path: "-", size: page.Size{W: 80, H: 24}, theme: autoTheme}
}

func (o *output) settings() []setting.Setting {
	sizes := locale.Say("COLUMNSxROWS, from %s to %s", formatSize(page.Smallest), formatSize(largest))
	pages := locale.Say("WIDTHxHEIGHT in millimetres, such as 160x100, each from %s to %s",
		locale.Exact(pageSides.Low), locale.Exact(pageSides.High))
	return []setting.Setting{{
		Flag: "format", Help: "print one report and exit",
		Value: setting.Choice(&o.format, export.Formats), NoDefault: true,
	}, {
		Flag: "output", Short: "o", Help: "write one report to a file and exit",
		Value: setting.Text(&o.path, "a file's name, whose extension gives the format"), NoDefault: true,
	}, {
		Flag: "size", Help: "the size of a text report",
		Value: setting.Parsed(&o.size, sizes, parseSize, formatSize),
	}, {
		Flag: "bare", Help: "a figure has the plots alone, with their axes and legends",
		Value: setting.Toggle(&o.bare),
	}, {
		Flag: "page", Help: "the size of a figure (default: a 16:9 slide)",
		Value: setting.Parsed(&o.page, pages, parsePage, formatPage), NoDefault: true,
	}, {
		Flag: "theme", Help: "the background that the colours are for",
		Value: setting.Choice(&o.theme, []theme{autoTheme, darkTheme, lightTheme}),
	}}
}

func parseSize(text string) (page.Size, bool) {
	columns, rows, _ := strings.Cut(strings.ToLower(text), "x")
	w, _ := strconv.Atoi(columns)
	h, _ := strconv.Atoi(rows)
	size := page.Size{W: w, H: h}
	return size, size.Holds(page.Smallest) && largest.Holds(size)
}

func formatSize(size page.Size) string { return strconv.Itoa(size.W) + "x" + strconv.Itoa(size.H) }

var pageSides = setting.Range{Low: 40, High: 1200}

func parsePage(text string) (export.Page, bool) {
	across, down, _ := strings.Cut(strings.TrimSuffix(strings.ToLower(text), "mm"), "x")
	width, widthOK := pageSides.Parse(across)
	height, heightOK := pageSides.Parse(down)
	return export.Page{Width: width, Height: height}, widthOK && heightOK
}

func formatPage(p export.Page) string { return locale.Exact(p.Width) + "x" + locale.Exact(p.Height) }

// readOutput is the output that the flags ask for.
func readOutput(given setting.Given) (*output, error) {
	o := newOutput()
	if err := given.Apply(o.settings()); err != nil {
		return nil, err
	}
	o.asked = given.Has("format", "output")
	if o.toFile() && !given.Has("format") {
		format, ok := formatOf(o.path)
		if !ok {
			return nil, setting.Refuse("-o", o.path, locale.Say("a name that ends in .txt, .json, .csv, .svg, .png or .pdf, or add --format"))
		}
		o.format = format
	}
	if flag, isGiven := given.First("bare", "page"); isGiven && !o.format.IsFigure() {
		return nil, locale.Say("%s is for a figure: add -o with a name that ends in .pdf, .svg or .png", "--"+flag)
	}
	return o, nil
}

func (o *output) toFile() bool { return o.path != "-" }

// formatOf is the format that a file's extension stands for.
func formatOf(path string) (export.Format, bool) {
	format := export.Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")))
	if format == "txt" {
		format = export.Text
	}
	return format, slices.Contains(export.Formats, format)
}

// sameFile reports whether writing to path would replace the file that --data reads.
func sameFile(data, path string) bool {
	in, inErr := os.Stat(data)
	if data == "-" {
		in, inErr = os.Stdin.Stat()
	}
	out, outErr := os.Stat(path)
	if inErr != nil || outErr != nil {
		return false
	}
	return out.Mode().IsRegular() && os.SameFile(in, out)
}
