package cli

import (
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	xterm "github.com/charmbracelet/x/term"

	"thumbtack/ui"
	"thumbtack/ui/chart/term"
	"thumbtack/ui/chart/vector"
	"thumbtack/ui/disk"
	"thumbtack/ui/export"
	"thumbtack/ui/kept"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/setting"
	"thumbtack/ui/locale"
)

// live opens the program on the terminal.
func (a *app) live(out *output, opening ui.Opening, host ui.Host) error {
	look := ui.Look{Dark: out.theme != lightTheme, Follow: out.theme == autoTheme, Colours: colours(a.stdout)}
	if host.Window != nil {
		look.Colours = colorprofile.TrueColor
	}
	err := ui.Run(opening, look, kept.NewKeeper(kept.UserFolder()), host)
	if _, isOurs := errors.AsType[locale.Message](err); isOurs {
		return lab.FileError{Message: locale.Say("%s", err)}
	}
	return fileError(locale.Text("the terminal"), err)
}

// write writes one report where the flags say.
func (a *app) write(out *output, report func(io.Writer) error) error {
	if out.toFile() && !out.isStream(a.stdout) {
		return fileError(locale.Safe(out.path), disk.Replace(out.path, report))
	}
	isShown := isTerminal(a.stdout) || a.page != nil
	if isShown && (out.format == export.PNG || out.format == export.PDF) {
		return locale.Say("a %s cannot be shown on the terminal: add -o FILE", strings.ToUpper(string(out.format)))
	}
	return fileError(locale.Text("standard output"), report(a.stdout))
}

// reportOn writes a report on the screen that would have opened. How its data
// were read goes to standard error, unless the report says that itself.
func (a *app) reportOn(out *output, opening ui.Opening) error {
	if opening.Refusal != nil {
		return *opening.Refusal
	}
	session := opening.Session
	isReplaced := func(data lab.Data) bool { return out.replaces(data.Source.Path) }
	if out.toFile() && slices.ContainsFunc(session.AllData(), isReplaced) {
		return setting.Refuse("-o", out.path, locale.Say("a file other than the one that --data reads"))
	}
	if opening.Draft != "" {
		session = a.withDraft(session, opening.Draft)
	}
	var unwritten error
	err := a.write(out, func(w io.Writer) error {
		unwritten = out.report(w, session)
		return unwritten
	})
	switch {
	case errors.Is(unwritten, vector.ErrNoRoom): // the fault is in a flag, not in the file
		return locale.Say("the page has no room for these plots: make --page larger, or add --bare")
	case err != nil:
		return err
	}
	said := session.Readings()
	if said != "" && out.format != export.Text && out.format != export.JSON {
		a.warn(locale.Say("%s", said))
	}
	return nil
}

// withDraft adds kept text to a session if it can be read unasked, and otherwise says that it is left out.
func (a *app) withDraft(session lab.Session, draft string) lab.Session {
	session, outcome := session.Do(lab.Paste(draft))
	if outcome.Stopped || outcome.Asking != nil {
		a.warn(locale.Say("some text that was not yet read is left out; --resume on a terminal opens it"))
	}
	return session
}

// host is where the program opens. It is not ok if a report is to be written instead.
func (a *app) host(out *output) (ui.Host, bool) {
	switch {
	case out.asked:
		return ui.Host{}, false
	case a.page != nil:
		return *a.page, true
	case !isTerminal(a.stdout) || os.Getenv("TERM") == "dumb":
		return ui.Host{}, false
	case isTerminal(a.stdin):
		return ui.Host{Keys: a.stdin, Screen: a.stdout}, true
	}
	keys, _, err := tea.OpenTTY() // the data may have come through a pipe
	return ui.Host{Keys: keys, Screen: a.stdout}, err == nil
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

// isFile reports whether a stream has been sent to a file, as with > in a shell.
func isFile(stream any) bool {
	file, ok := stream.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode().IsRegular()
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
		options := export.Options{
			Dark: o.theme == darkTheme, ToFile: o.toFile() || isFile(w), Bare: o.bare, Page: o.page,
		}
		return export.Write(w, o.format, session, options)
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
