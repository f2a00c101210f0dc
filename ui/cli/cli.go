// Package cli is the command line: its commands, flags, help and exit statuses.
package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"thumbtack/ui"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

// The exit statuses.
const (
	exitOK      = 0
	exitBadFile = 1
	exitBadFlag = 2
)

// version is set by the release script.
var version string

// app is one run of the command.
type app struct {
	locale.Lang
	stdin  io.Reader
	stdout io.Writer
	output outputFlags
}

// Run runs the command and returns its exit status.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &app{Lang: locale.FromEnv(os.Getenv), stdin: stdin, stdout: stdout}
	// Help and errors need the language and the style before the flags are parsed.
	if lang := locale.Lang(peek(args, "--lang")); slices.Contains(locale.Langs, lang) {
		a.Lang = lang
	}
	spell := chart.Style(peek(args, "--plot")).Spell

	cobra.MousetrapHelpText = "" // so that a double click on Windows starts the program
	root := a.root()
	root.SetArgs(append([]string{}, args...))
	root.SetOut(stdout)
	root.SetErr(stderr)
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) { cmd.Print(a.help(cmd, spell)) })
	err := root.Execute()
	if err == nil {
		return exitOK
	}
	_, _ = fmt.Fprintln(stderr, "thumbtack:", spell(a.Error(err)))
	if _, ok := errors.AsType[lab.FileError](err); ok {
		return exitBadFile
	}
	return exitBadFlag
}

// peek is the last value given for a flag.
func peek(args []string, flag string) (value string) {
	for i, arg := range args {
		if rest, ok := strings.CutPrefix(arg, flag+"="); ok {
			value = rest
		} else if arg == flag && i+1 < len(args) {
			value = args[i+1]
		}
	}
	return strings.ToLower(value)
}

func (a *app) root() *cobra.Command {
	root := a.screen(0)
	root.Use, root.Short, root.Version = "thumbtack", a.T("A terminal lab for parameter estimation"), describeBuild()
	root.SilenceErrors, root.SilenceUsage, root.DisableAutoGenTag = true, true, true
	root.PersistentFlags().BoolP("help", "h", false, a.T("show this help"))
	root.PersistentFlags().Bool("version", false, a.T("show the version and the build"))
	root.SetFlagErrorFunc(flagError)
	for i := range lab.Screens() {
		root.AddCommand(a.screen(i))
	}
	root.AddCommand(a.lessons())
	for _, cmd := range root.Commands() {
		cmd.Version = root.Version
	}
	root.SetVersionTemplate("thumbtack {{.Version}}\n")
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		if cmd.Name() == "completion" {
			cmd.Short = a.T("Print a completion script for bash, zsh, fish or powershell")
		}
	}
	return root
}

func (a *app) screen(index int) *cobra.Command {
	about := lab.Screens()[index]
	cmd := &cobra.Command{
		Use: about.Name, Short: a.T(about.Summary), Args: noArgs, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			out, err := a.output.check(cmd.Flags())
			if err != nil {
				return err
			}
			session, err := a.open(index, cmd.Flags())
			if err != nil {
				return err
			}
			return a.show(out, ui.Opening{Session: session}, func(w io.Writer) error { return a.report(w, out, session) })
		},
	}
	a.addFlags(cmd, index, func(lab.Setting) bool { return true })
	return cmd
}

func (a *app) open(screen int, flags *pflag.FlagSet) (lab.Session, error) {
	return lab.Open(screen, flags, lab.Start{Seed: lab.RandomSeed(), Lang: locale.FromEnv(os.Getenv), Stdin: a.stdin})
}

// addFlags gives a command the wanted settings of a screen, and the output flags.
func (a *app) addFlags(cmd *cobra.Command, screen int, wanted func(lab.Setting) bool) {
	all := lab.Flags(screen)
	cmd.Flags().SortFlags = false
	for _, s := range lab.Settings(screen) {
		if wanted(s) {
			cmd.Flags().AddFlag(all.Lookup(s.Flag))
			a.describe(cmd, s)
		}
	}
	for _, s := range a.output.declare(cmd.Flags()) {
		a.describe(cmd, s)
	}
}

// describe gives a flag its help and its completions.
func (a *app) describe(cmd *cobra.Command, s lab.Setting) {
	flag := cmd.Flags().Lookup(s.Flag)
	if flag.Usage = a.T(s.Help); !s.Switch {
		flag.Usage += "; " + a.Error(s.Allowed)
	}
	if s.Flag != "data" && s.Flag != "output" { // these complete to files
		_ = cmd.RegisterFlagCompletionFunc(s.Flag, cobra.FixedCompletions(s.Choices, cobra.ShellCompDirectiveNoFileComp))
	}
}

func noArgs(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if cmd.HasParent() {
		return locale.Say("%s is not a flag; a file goes after --data, and a value with spaces in quotes", locale.Quote(args[0]))
	}
	names := []string{"lesson"}
	for _, about := range slices.Backward(lab.Screens()) {
		names = slices.Insert(names, 0, about.Name)
	}
	return lab.Refuse(locale.Text("the command"), args[0], lab.OneOf(names))
}

func flagError(cmd *cobra.Command, err error) error {
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		name := "--" + e.GetSpecifiedName()
		if e.GetSpecifiedShortnames() != "" {
			name = name[1:]
		}
		return locale.Say("unknown flag %s; %s --help lists them", locale.Quote(name), cmd.CommandPath())
	}
	if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return locale.Say("%s needs a value: %s", dashed(e.GetFlag()), e.GetFlag().Usage)
	}
	return locale.Say("the flags cannot be read: %s", err)
}

func describeBuild() string {
	name := version
	if info, ok := debug.ReadBuildInfo(); ok && name == "" {
		name = info.Main.Version
	}
	return fmt.Sprintf("%s (%s, %s/%s)", name, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
