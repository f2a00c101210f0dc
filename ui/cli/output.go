package cli

import (
	"io"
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
	formats []export.Format // that the command has
	format  export.Format
	path    string // "-" is standard output
	size    page.Size
	theme   theme
	bare    bool
	page    export.Page
	asked   bool // a report was asked for, so no screen opens
}

type theme string

const (
	autoTheme  theme = "auto"
	darkTheme  theme = "dark"
	lightTheme theme = "light"
)

var largest = page.Size{W: 1000, H: 1000}

func newOutput(formats []export.Format) *output {
	return &output{formats: formats, format: export.Text, path: "-", size: page.Size{W: 80, H: 24}, theme: autoTheme}
}

func (o *output) settings() []setting.Setting {
	sizes := locale.Say("COLUMNSxROWS, from %s to %s", formatSize(page.Smallest), formatSize(largest))
	pages := locale.Say("WIDTHxHEIGHT in millimetres, such as 160x100, each from %s to %s",
		locale.Exact(pageSides.Low), locale.Exact(pageSides.High))
	return []setting.Setting{{
		Flag: "format", Help: "print one report and exit",
		Value: setting.Choice(&o.format, o.formats), NoDefault: true,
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
func readOutput(given setting.Given, formats []export.Format) (*output, error) {
	o := newOutput(formats)
	if err := given.Apply(o.settings()); err != nil {
		return nil, err
	}
	o.asked = given.Has("format", "output")
	if o.toFile() && !given.Has("format") {
		extension := strings.ToLower(filepath.Ext(o.path))
		extensions := extensionsOf(formats)
		if !slices.Contains(extensions, extension) {
			allowed := locale.Say("a name that ends in one of %s, or add --format", strings.Join(extensions, " "))
			return nil, setting.Refuse("-o", o.path, allowed)
		}
		o.format = formats[slices.Index(extensions, extension)]
	}
	if flag, isGiven := given.First("bare", "page"); isGiven && !o.format.IsFigure() {
		return nil, locale.Say("%s is for a figure: add -o with a name that ends in .pdf, .svg or .png", "--"+flag)
	}
	return o, nil
}

func (o *output) toFile() bool { return o.path != "-" }

func extensionsOf(formats []export.Format) []string {
	var extensions []string
	for _, format := range formats {
		extensions = append(extensions, "."+strings.Replace(string(format), string(export.Text), "txt", 1))
	}
	return extensions
}

// isStream reports whether the output's file is where a stream goes, as /dev/stdout is. It must then not be replaced.
func (o *output) isStream(stream io.Writer) bool {
	file, ok := stream.(*os.File)
	if !ok {
		return false
	}
	opened, openedErr := file.Stat()
	named, namedErr := os.Stat(o.path)
	return openedErr == nil && namedErr == nil && os.SameFile(opened, named)
}

// replaces reports whether the output would replace a file that is read.
func (o *output) replaces(data string) bool {
	in, inErr := os.Stat(data)
	if data == "-" {
		in, inErr = os.Stdin.Stat()
	}
	out, outErr := os.Stat(o.path)
	if inErr != nil || outErr != nil {
		return false
	}
	return out.Mode().IsRegular() && os.SameFile(in, out)
}
