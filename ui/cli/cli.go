// Package cli is the command line: its commands, flags, help and exit statuses.
package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"thumbtack/ui"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/setting"
	"thumbtack/ui/locale"
)

// The exit statuses.
const (
	exitOK      = 0
	exitBadFile = 1
	exitBadFlag = 2
)

// app is one run of the command.
type app struct {
	locale.Lang                // of the help and the errors
	style          chart.Style // in which they are spelt
	stdin          io.Reader
	stdout, stderr io.Writer
	page           *ui.Host // nil unless the command is in a web page
}

// Run runs the command and returns its exit status.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &app{stdin: stdin, stdout: stdout, stderr: stderr}
	root := a.command(args)
	root.SetVersionTemplate("thumbtack {{.Version}}\n") // only here, since templates make a page's download larger
	return a.execute(root)
}

// RunInWindow runs the command in a web page's address.
func RunInWindow(command string, page ui.Host) {
	a := &app{stdin: strings.NewReader(""), stdout: page.Screen, stderr: page.Screen, page: &page}
	args, err := setting.Words(strings.TrimPrefix(command, "thumbtack"))
	if err != nil {
		a.Lang = locale.FromEnv(os.Getenv)
		a.warn(err)
		return
	}
	a.execute(a.command(args))
}

// command is the root command, ready to run some arguments.
func (a *app) command(args []string) *cobra.Command {
	// Help and errors need the language and the style before the flags are parsed.
	a.Lang, a.style = locale.FromEnv(os.Getenv), chart.Style(peek(args, "--plot"))
	if lang := locale.Lang(peek(args, "--lang")); slices.Contains(locale.Langs, lang) {
		a.Lang = lang
	}

	cobra.MousetrapHelpText = "" // so that a double click on Windows starts the program
	root := a.rootCommand()
	root.SetArgs(append([]string{}, args...)) // given nil, cobra would read os.Args
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	return root
}

func (a *app) execute(root *cobra.Command) int {
	err := root.Execute()
	if err == nil {
		return exitOK
	}
	a.warn(err)
	if _, ok := errors.AsType[lab.FileError](err); ok {
		return exitBadFile
	}
	return exitBadFlag
}

// warn writes a message to standard error.
func (a *app) warn(message error) {
	_, _ = fmt.Fprintln(a.stderr, "thumbtack:", a.style.Spell(a.Error(message)))
}

// peek is the last value given for a flag.
func peek(args []string, flag string) string {
	value := ""
	for i, arg := range args {
		if rest, ok := strings.CutPrefix(arg, flag+"="); ok {
			value = rest
		} else if arg == flag && i+1 < len(args) {
			value = args[i+1]
		}
	}
	return strings.ToLower(value)
}
