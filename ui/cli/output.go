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

// readOutput is the output that the flags ask for.
func readOutput(given setting.Given) (*output, error) {
	o := newOutput()
	if err := given.Apply(o.settings()); err != nil {
		return nil, err
	}
	o.asked = given.Has("format", "output")
	if !o.toFile() {
		return o, nil
	}
	if !given.Has("format") {
		format, ok := formatOf(o.path)
		if !ok {
			return nil, setting.Refuse("-o", o.path, locale.Say("a name that ends in .txt, .json, .csv, .svg or .png, or add --format"))
		}
		o.format = format
	}
	if sameFile(given["data"], o.path) {
		return nil, setting.Refuse("-o", o.path, locale.Say("a file other than the one that --data reads"))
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
