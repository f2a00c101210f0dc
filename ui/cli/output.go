package cli

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	xterm "github.com/charmbracelet/x/term"
	"github.com/spf13/pflag"

	"thumbtack/ui"
	"thumbtack/ui/chart/term"
	"thumbtack/ui/export"
	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

// outputFlags say where the result goes. They are no part of the replay line.
type outputFlags struct {
	format, path, size, theme string
}

const maxSide = 1000

var (
	themes = []string{"auto", "dark", "light"}
	sizes  = locale.Say("COLUMNSxROWS, from %s to %s", strconv.Itoa(ui.MinWidth)+"x"+strconv.Itoa(ui.MinHeight), strconv.Itoa(maxSide)+"x"+strconv.Itoa(maxSide))
	paths  = locale.Say("a file's name, whose extension gives the format")
)

func (o *outputFlags) declare(flags *pflag.FlagSet) []lab.Setting {
	flags.StringVar(&o.format, "format", "", "")
	flags.StringVarP(&o.path, "output", "o", "", "")
	flags.StringVar(&o.size, "size", "80x24", "")
	flags.StringVar(&o.theme, "theme", "auto", "")
	return []lab.Setting{
		{Flag: "format", Help: "print one report and exit", Allowed: lab.OneOf(export.Formats), Choices: lab.Words(export.Formats)},
		{Flag: "output", Help: "write one report to a file and exit", Allowed: paths},
		{Flag: "size", Help: "the size of a text report", Allowed: sizes},
		{Flag: "theme", Help: "the background that the colours are for", Allowed: lab.OneOf(themes), Choices: themes},
	}
}

// output is the output flags, checked.
type output struct {
	format        export.Format
	asked         bool // for a report, so no screen opens
	path, theme   string
	width, height int
}

func (o outputFlags) check(flags *pflag.FlagSet) (output, error) {
	out := output{format: export.Format(strings.ToLower(o.format)), path: o.path, theme: strings.ToLower(o.theme)}
	out.asked = flags.Changed("format") || flags.Changed("output")
	columns, rows, _ := strings.Cut(strings.ToLower(o.size), "x")
	out.width, _ = strconv.Atoi(columns)
	out.height, _ = strconv.Atoi(rows)
	extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(o.path), "."))
	if !flags.Changed("format") {
		if out.format = export.Format(extension); o.path == "" || o.path == "-" || extension == "txt" {
			out.format = export.Text
		}
	}
	switch {
	case out.width < ui.MinWidth || out.height < ui.MinHeight || max(out.width, out.height) > maxSide:
		return out, lab.Refuse("--size", o.size, sizes)
	case !slices.Contains(themes, out.theme):
		return out, lab.Refuse("--theme", o.theme, lab.OneOf(themes))
	case flags.Changed("format") && !slices.Contains(export.Formats, out.format):
		return out, lab.Refuse("--format", o.format, lab.OneOf(export.Formats))
	case flags.Changed("output") && (o.path == "" || !slices.Contains(export.Formats, out.format)):
		return out, lab.Refuse("-o", o.path, locale.Say("a name that ends in .txt, .json, .csv, .svg or .png, or add --format"))
	}
	if data := flags.Lookup("data"); data != nil && sameFile(data.Value.String(), o.path) {
		return out, lab.Refuse("-o", o.path, locale.Say("a file other than the one that --data reads"))
	}
	if o.path == "-" {
		out.path = ""
	}
	return out, nil
}

func sameFile(data, path string) bool {
	in, err := os.Stat(data)
	if data == "-" {
		in, err = os.Stdin.Stat()
	}
	out, missing := os.Stat(path)
	return err == nil && missing == nil && out.Mode().IsRegular() && os.SameFile(in, out)
}

// terminal is the stream as a terminal, if it is one.
func terminal(stream any) (*os.File, bool) {
	file, ok := stream.(*os.File)
	return file, ok && xterm.IsTerminal(file.Fd())
}

// show opens the program on the terminal, or else writes one report.
func (a *app) show(out output, opening ui.Opening, report func(io.Writer) error) error {
	failed := func(name any, err error) error {
		if err != nil {
			return lab.FileError{Message: locale.Say("%s: %s", name, err)}
		}
		return nil
	}
	if out.path != "" {
		return failed(locale.Safe(out.path), export.Replace(out.path, report))
	}
	_, onTerminal := terminal(a.stdout)
	if onTerminal && out.format == export.PNG {
		return locale.Say("a PNG cannot be shown on the terminal: add -o FILE")
	}
	if onTerminal && !out.asked && os.Getenv("TERM") != "dumb" {
		keys, ok := terminal(a.stdin)
		if !ok { // the data may have come through a pipe
			keys, _, _ = tea.OpenTTY()
		}
		if keys != nil {
			look := ui.Look{Dark: out.theme != "light", Ask: out.theme == "auto", Colours: colours(a.stdout)}
			return failed(locale.Text("the terminal"), ui.Run(opening, look, keys, a.stdout))
		}
	}
	return failed(locale.Text("standard output"), report(a.stdout))
}

// colours is what the stream can show. Any NO_COLOR but an empty one turns
// colour off, as no-color.org asks; colorprofile alone wants a boolean.
func colours(w io.Writer) colorprofile.Profile {
	profile := colorprofile.Detect(w, os.Environ())
	if os.Getenv("NO_COLOR") != "" {
		return min(profile, colorprofile.ASCII)
	}
	return profile
}

func (a *app) report(w io.Writer, out output, session lab.Session) error {
	if out.format != export.Text {
		return export.Write(w, out.format, session, out.theme == "dark")
	}
	theme := &term.Theme{}
	if _, ok := terminal(w); ok && out.theme != "auto" { // asking for the background could stall
		theme = term.NewTheme(out.theme == "dark", colours(w))
		w = colorprofile.NewWriter(w, os.Environ())
	}
	_, err := io.WriteString(w, ui.Text(session, out.width, out.height, theme))
	return err
}
