package cli

import (
	"io"
	"os"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	xterm "github.com/charmbracelet/x/term"

	"thumbtack/ui"
	"thumbtack/ui/chart/term"
	"thumbtack/ui/export"
	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

// show opens the program on the terminal, or else writes one report.
func (a *app) show(out *output, opening ui.Opening, report func(io.Writer) error) error {
	if out.toFile() {
		return fileError(locale.Safe(out.path), export.Replace(out.path, report))
	}
	if isTerminal(a.stdout) && out.format == export.PNG {
		return locale.Say("a PNG cannot be shown on the terminal: add -o FILE")
	}
	if keys, ok := a.keyboard(out); ok {
		look := ui.Look{Dark: out.theme != lightTheme, Follow: out.theme == autoTheme, Colours: colours(a.stdout)}
		return fileError(locale.Text("the terminal"), ui.Run(opening, look, keys, a.stdout))
	}
	return fileError(locale.Text("standard output"), report(a.stdout))
}

// keyboard is where keys come from, if the program is to open on the terminal.
func (a *app) keyboard(out *output) (io.Reader, bool) {
	if out.asked || !isTerminal(a.stdout) || os.Getenv("TERM") == "dumb" {
		return nil, false
	}
	if isTerminal(a.stdin) {
		return a.stdin, true
	}
	keys, _, err := tea.OpenTTY() // the data may have come through a pipe
	return keys, err == nil
}

// fileError names the file that an error is about. It is nil if err is.
func fileError(name any, err error) error {
	if err == nil {
		return nil
	}
	return lab.FileError{Message: locale.Say("%s: %s", name, err)}
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && xterm.IsTerminal(file.Fd())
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

// report writes the session's screen in the format asked for.
func (o *output) report(w io.Writer, session lab.Session) error {
	if o.format != export.Text {
		return export.Write(w, o.format, session, o.theme == darkTheme)
	}
	// Without --theme the text is plain, since asking for the background could stall.
	palette := &term.Theme{}
	if isTerminal(w) && o.theme != autoTheme {
		palette = term.NewTheme(o.theme == darkTheme, colours(w))
		w = colorprofile.NewWriter(w, os.Environ())
	}
	_, err := io.WriteString(w, ui.Text(session, o.size, palette))
	return err
}
