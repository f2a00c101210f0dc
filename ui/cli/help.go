package cli

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

func dashed(flag *pflag.Flag) string {
	if flag.Shorthand != "" {
		return "-" + flag.Shorthand
	}
	return "--" + flag.Name
}

// flagRows is each flag with its default, and its help.
func flagRows(cmd *cobra.Command) (rows [][2]string) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		name := dashed(flag)
		if flag.NoOptDefVal == "" && flag.DefValue != "" {
			name += " " + flag.DefValue
		} else if flag.NoOptDefVal == "" {
			name += " …"
		}
		rows = append(rows, [2]string{name, flag.Usage})
	})
	return rows
}

// help is cobra's help page in the user's language.
func (a *app) help(cmd *cobra.Command, spell func(string) string) string {
	var b strings.Builder
	table := func(title string, rows [][2]string) {
		const indent = 24
		if len(rows) > 0 {
			b.WriteString("\n" + title + "\n")
		}
		for _, row := range rows {
			name := "  " + spell(row[0])
			b.WriteString(name + strings.Repeat(" ", max(1, indent-ansi.StringWidth(name))))
			b.WriteString(strings.ReplaceAll(ansi.Wrap(spell(row[1]), 79-indent, ""), "\n", "\n"+strings.Repeat(" ", indent)) + "\n")
		}
	}
	b.WriteString(spell(cmd.Short) + "\n\n")
	var commands [][2]string
	for _, sub := range cmd.Commands() {
		if sub.IsAvailableCommand() {
			commands = append(commands, [2]string{sub.Name(), sub.Short})
		}
	}
	if commands != nil {
		b.WriteString(a.T("Usage: %s [command] [flags]", cmd.CommandPath()) + "\n")
	} else {
		b.WriteString(a.T("Usage: %s [flags]", cmd.Parent().CommandPath()+" "+cmd.Use) + "\n")
	}
	table(a.T("Commands:"), commands)
	table(a.T("Flags, with their defaults:"), flagRows(cmd))
	return b.String()
}
