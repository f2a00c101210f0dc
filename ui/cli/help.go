package cli

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"thumbtack/ui/lab/setting"
	"thumbtack/ui/page"
)

func dashed(flag *pflag.Flag) string {
	return setting.Setting{Flag: flag.Name, Short: flag.Shorthand}.Dashed()
}

// flagRows is each flag with its default, and its help.
func flagRows(cmd *cobra.Command) []page.HelpRow {
	var rows []page.HelpRow
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		name, isSwitch := dashed(flag), flag.NoOptDefVal != ""
		switch {
		case isSwitch:
		case flag.DefValue == "":
			name += " …"
		default:
			name += " " + flag.DefValue
		}
		rows = append(rows, page.HelpRow{Name: name, Does: flag.Usage})
	})
	return rows
}

// help is a command's help page, in the user's language.
func (a *app) help(cmd *cobra.Command) string {
	var commands []page.HelpRow
	for _, sub := range cmd.Commands() {
		if sub.IsAvailableCommand() {
			commands = append(commands, page.HelpRow{Name: sub.Name(), Does: sub.Short})
		}
	}
	text := a.style.Spell(cmd.Short) + "\n\n"
	if len(commands) > 0 {
		text += a.T("Usage: %s [command] [flags]", cmd.CommandPath()) + "\n"
	} else {
		text += a.T("Usage: %s [flags]", cmd.Parent().CommandPath()+" "+cmd.Use) + "\n"
	}
	return text + a.table(a.T("Commands:"), commands) + a.table(a.T("Flags, with their defaults:"), flagRows(cmd))
}

// table is two columns under a title, or nothing if there are no rows.
func (a *app) table(title string, rows []page.HelpRow) string {
	const indent, width = 24, 79
	if len(rows) == 0 {
		return ""
	}
	text := "\n" + title + "\n"
	for _, row := range rows {
		name := "  " + a.style.Spell(row.Name)
		padding := strings.Repeat(" ", max(1, indent-ansi.StringWidth(name)))
		does := ansi.Wrap(a.style.Spell(row.Does), width-indent, "")
		text += name + padding + strings.ReplaceAll(does, "\n", "\n"+strings.Repeat(" ", indent)) + "\n"
	}
	return text
}
