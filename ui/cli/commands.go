package cli

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"slices"

	"github.com/spf13/cobra"

	"thumbtack/ui"
	"thumbtack/ui/export"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/screens"
	"thumbtack/ui/lab/setting"
	"thumbtack/ui/locale"
)

// version is set by the release script.
var version string

// rootCommand is the first screen's command, with all the others below it.
func (a *app) rootCommand() *cobra.Command {
	root := a.screenCommand(0)
	root.Use = "thumbtack"
	root.Short = a.T("A terminal lab for parameter estimation")
	root.Version = describeBuild()
	root.SilenceErrors, root.SilenceUsage = true, true // Run reports errors, in the user's language
	root.PersistentFlags().BoolP("help", "h", false, a.T("show this help"))
	root.PersistentFlags().Bool("version", false, a.T("show the version and the build"))
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) { cmd.Print(a.help(cmd)) })
	root.SetFlagErrorFunc(flagError)

	for i := range screens.All {
		root.AddCommand(a.screenCommand(i))
	}
	root.AddCommand(a.lessonCommand(), a.keptCommand())
	for _, cmd := range root.Commands() {
		cmd.Version = root.Version
	}
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		if cmd.Name() == "completion" {
			cmd.Short = a.T("Print a completion script for bash, zsh, fish or powershell")
		}
	}
	return root
}

func (a *app) screenCommand(screen int) *cobra.Command {
	about := screens.All[screen].About()
	cmd := &cobra.Command{
		Use: about.Name, Short: a.T(about.Summary), Args: noArgs, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error { return a.runScreen(screen, cmd) },
	}
	a.declare(cmd, screenSettings(screen))
	return cmd
}

func (a *app) runScreen(screen int, cmd *cobra.Command) error {
	given, resume := setting.Read(cmd.Flags()), false
	err := given.Apply([]setting.Setting{resumeSetting(&resume)})
	if err != nil {
		return err
	}
	var opening ui.Opening
	if resume {
		name := cmd.Name()
		if !cmd.HasParent() { // any screen will do
			name = ""
		}
		screen, given, opening.Draft, err = a.resumed(name, given)
		if err != nil {
			return err
		}
	}
	out, err := readOutput(given, export.Formats)
	if err != nil {
		return err
	}
	opening.Session, err = a.open(screen, given)
	refusal, isOfFile := errors.AsType[lab.FileError](err)
	canAsk := isOfFile && refusal.Asking != nil && !given.Has("versus")
	if canAsk {
		opening.Refusal, opening.Shown = &refusal, given["n"]
	} else if err != nil {
		return err
	}
	host, isLive := a.host(out)
	if !isLive {
		return a.reportOn(out, opening)
	}
	if hasData := resume || canAsk || opening.Session.Data().ID != nil; !hasData {
		opening.Offer = a.offer()
	}
	return a.live(out, opening, host)
}

func (a *app) open(screen int, given setting.Given) (lab.Session, error) {
	start := lab.Start{Seed: lab.RandomSeed(), Lang: locale.FromEnv(os.Getenv), Files: lab.AnyFiles(a.stdin)}
	return screens.All.Open(screen, given, start)
}

// screenSettings is every flag of a screen's command.
func screenSettings(screen int) []setting.Setting {
	resume := []setting.Setting{resumeSetting(new(bool))}
	return slices.Concat(screens.All.Settings(screen), resume, newOutput(export.Formats).settings())
}

// declare gives a command the flags of the settings, with their completions.
func (a *app) declare(cmd *cobra.Command, settings []setting.Setting) {
	cmd.Flags().SortFlags = false
	setting.Declare(cmd.Flags(), settings, a.Lang)
	for _, s := range settings {
		namesAFile := s.Flag == "data" || s.Flag == "output"
		if s.Flag != "" && !namesAFile {
			choices := cobra.FixedCompletions(s.Value.Choices, cobra.ShellCompDirectiveNoFileComp)
			_ = cmd.RegisterFlagCompletionFunc(s.Flag, choices) // it fails only for a flag that does not exist
		}
	}
}

func noArgs(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if cmd.Flags().Changed("versus") {
		return locale.Say("%s stands alone; the flags after --versus go in quotes, as in --versus '--prior 5,5'", locale.Quote(args[0]))
	}
	if cmd.HasParent() {
		return setting.NotAFlag(args[0])
	}
	commands := append(screens.All.Names(), "lesson", "kept")
	return setting.Refuse(locale.Text("the command"), args[0], setting.OneOf(commands))
}

func flagError(cmd *cobra.Command, err error) error {
	return setting.Reword(err, func(flag string) error {
		return locale.Say("unknown flag %s; %s --help lists them", flag, cmd.CommandPath())
	})
}

func describeBuild() string {
	name := version
	if info, ok := debug.ReadBuildInfo(); ok && name == "" {
		name = info.Main.Version
	}
	return fmt.Sprintf("%s (%s, %s/%s)", name, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
