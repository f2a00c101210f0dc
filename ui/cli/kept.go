package cli

import (
	"fmt"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"thumbtack/ui/kept"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/screens"
	"thumbtack/ui/lab/setting"
	"thumbtack/ui/locale"
)

// timeLayout is how the time of a kept state is written.
const timeLayout = "2006-01-02 15:04"

func resumeSetting(resume *bool) setting.Setting {
	return setting.Setting{
		Flag: "resume", Help: "bring back the latest data that you typed, recorded or pasted",
		Value: setting.Toggle(resume),
	}
}

var resumeOrData = setting.Clash{
	These: []string{"resume"}, Those: lab.RecordFlags, Why: "give the data in one way",
}

// latest is the last state kept of the screen with a name, or of any if that is empty.
// It hands the error of each damaged file on the way to unread.
func latest(name string, unread func(error)) (kept.State, error) {
	folder, err := kept.UserFolder()
	if err != nil {
		return kept.State{}, err
	}
	for state, err := range folder.States {
		if err != nil {
			unread(err)
		} else if name == "" || state.Screen == name {
			return state, nil
		}
	}
	return kept.State{}, locale.Say("nothing has been typed, recorded or pasted there yet")
}

// resumed is the latest kept state's screen and draft, and its flags under those given.
func (a *app) resumed(name string, given setting.Given) (screen int, flags setting.Given, draft string, err error) {
	if err := given.Check(resumeOrData); err != nil {
		return 0, nil, "", err
	}
	state, err := latest(name, a.warn)
	if err != nil {
		return 0, nil, "", fileError("--resume", err)
	}
	screen = slices.Index(screens.All.Names(), state.Screen)
	if screen < 0 {
		return 0, nil, "", fileError("--resume", locale.Say("it was written by another release"))
	}
	known := screenSettings(screen)
	for flag := range given {
		if !slices.ContainsFunc(known, func(s setting.Setting) bool { return s.Flag == flag }) {
			return 0, nil, "", locale.Say("the latest data are for %s, which has no %s", state.Screen, "--"+flag)
		}
	}
	flags = setting.Given{}
	maps.Copy(flags, state.Flags)
	maps.Copy(flags, given)
	return screen, flags, state.Draft, nil
}

// offer says that there is a state to resume, if there is.
func (a *app) offer() *locale.Message {
	state, err := latest("", func(error) {})
	if err != nil {
		return nil
	}
	when := state.Time.Format(timeLayout)
	if a.page != nil {
		return new(locale.Say("Your data from %s are kept: end the address with #--resume to bring them back.", when))
	}
	return new(locale.Say("Your data from %s are kept: thumbtack --resume brings them back.", when))
}

func (a *app) keptCommand() *cobra.Command {
	return &cobra.Command{
		Use: "kept", Short: a.T("List all the data that you typed, recorded or pasted, as replay lines"),
		Args: noArgs, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error { return a.listKept() },
	}
}

func (a *app) listKept() error {
	folder, err := kept.UserFolder()
	if err != nil {
		return fileError("kept", err)
	}
	var damaged int64
	for state, err := range folder.States {
		if err != nil {
			a.warn(err)
			damaged++
			continue
		}
		line := state.Time.Format(timeLayout) + "  " + locale.Safe(state.Replay)
		if state.Draft != "" {
			file, start := locale.Safe(state.File), locale.Quote(state.Draft)
			line += "  # " + a.T("with text not yet read, whole in %s: %s", file, start)
		}
		if _, err := fmt.Fprintln(a.stdout, line); err != nil {
			return fileError(locale.Text("standard output"), err)
		}
	}
	if damaged > 0 {
		return fileError("kept", locale.Say("files that could not be read: %s", locale.Count(damaged)))
	}
	return nil
}
