package cli

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"

	"thumbtack/ui"
	"thumbtack/ui/lab/screens"
	"thumbtack/ui/locale"
	"thumbtack/ui/page"
)

var update = flag.Bool("update", false, "rewrite the generated parts of the docs")

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil && !*update {
		t.Fatal(err)
	}
	return string(text)
}

func table(header string, rows []page.HelpRow) string {
	text := header + "\n|---|---|\n"
	for _, row := range rows {
		text += "| `" + strings.ReplaceAll(row.Name, "  ", "` `") + "` | " + row.Does + " |\n"
	}
	return text
}

// screenCommands is the root command, and that of each screen.
func screenCommands(t *testing.T) (root *cobra.Command, commands []*cobra.Command) {
	root = (&app{Lang: locale.English}).rootCommand()
	root.DisableAutoGenTag = true
	for _, screen := range screens.All {
		about := screen.About()
		cmd, _, err := root.Find([]string{about.Name})
		if err != nil {
			t.Fatal(err)
		}
		commands = append(commands, cmd)
	}
	return root, commands
}

// flagGroups is the flags that all screens have, then each one's own.
func flagGroups(t *testing.T) (names []string, groups [][]page.HelpRow) {
	_, commands := screenCommands(t)
	shared := func(row page.HelpRow) bool {
		return !slices.ContainsFunc(commands,
			func(cmd *cobra.Command) bool { return !slices.Contains(flagRows(cmd), row) })
	}
	names = []string{"Every screen"}
	groups = append(groups, slices.DeleteFunc(flagRows(commands[0]),
		func(row page.HelpRow) bool { return !shared(row) }))
	for _, cmd := range commands {
		names, groups = append(names, cmd.Name()), append(groups, slices.DeleteFunc(flagRows(cmd), shared))
	}
	return names, groups
}

func jsonKeys() (rows []page.HelpRow) {
	for _, screen := range screens.All {
		about := screen.About()
		_, stdout, _ := run(about.Name+" --format json", "")
		var keys []string
		for _, match := range regexp.MustCompile(`(?m)^  "(\w+)":`).FindAllStringSubmatch(stdout, -1) {
			keys = append(keys, "`"+match[1]+"`")
		}
		rows = append(rows, page.HelpRow{Name: about.Name, Does: strings.Join(keys, " ")})
	}
	return rows
}

func TestGeneratedDocsAreCurrent(t *testing.T) {
	t.Chdir("../..")
	names, groups := flagGroups(t)
	var flags []string
	root, _ := screenCommands(t)
	root.Long = root.Short + ". With no command it opens Flip, whose flags are under OPTIONS.\n\nCommands: "
	for _, screen := range screens.All {
		root.Long += screen.About().Name + ", "
	}
	root.Long += "lesson [ID|FILE.md], kept, completion SHELL."
	definitions := func(title string, rows []page.HelpRow) {
		root.Long += "\n\n# " + strings.ToUpper(title)
		for _, row := range rows {
			root.Long += "\n\n`" + row.Name + "`\n: " + row.Does
		}
	}
	definitions("keys", ui.Keys(locale.English))
	for i, name := range names {
		flags = append(flags, "### "+name+"\n\n"+table("| Flag and default | Meaning and values |", groups[i]))
		if i > 1 {
			definitions("flags of "+name, groups[i])
		}
	}
	root.ResetCommands() // one page holds them all
	var man bytes.Buffer
	if err := doc.GenMan(root, &doc.GenManHeader{Date: &time.Time{}, Source: "thumbtack"}, &man); err != nil {
		t.Fatal(err)
	}

	fill := func(text, name, part string) string {
		before, rest, _ := strings.Cut(text, "<!-- "+name+" -->\n")
		_, after, _ := strings.Cut(rest, "<!-- end -->")
		return fmt.Sprintf("%s<!-- %s -->\n%s<!-- end -->%s", before, name, part, after)
	}
	for path, want := range map[string]string{
		"README.md": fill(read(t, "README.md"), "keys", table("| Keys | Does |", ui.Keys(locale.English))),
		"docs/commands.md": fill(fill(read(t, "docs/commands.md"), "flags", strings.Join(flags, "\n")), "json",
			table("| Screen | Keys |", jsonKeys())),
		"docs/thumbtack.1": strings.Replace(man.String(), "Jan 0001", "", 1),
	} {
		if *update {
			if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
				t.Fatal(err)
			}
		} else if read(t, path) != want {
			t.Errorf("%s is stale: run go test ./ui/cli -update", path)
		}
	}
}

// Each picture in the page on figures is what the command above it gives, as SVG.
func TestTheDocsFiguresAreCurrent(t *testing.T) {
	t.Chdir("../../docs")
	page := read(t, "figures.md")
	commands := regexp.MustCompile(`(?m)^thumbtack (.*) -o (\w+)\.pdf$`).FindAllStringSubmatch(page, -1)
	numbers := regexp.MustCompile(`[-\d.e]+`) // whose last digits differ between platforms
	for _, command := range commands {
		_, svg, _ := run(command[1]+" --format svg", "")
		path := command[2] + ".svg"
		if *update {
			if err := os.WriteFile(path, []byte(svg), 0o644); err != nil {
				t.Fatal(err)
			}
		} else if numbers.ReplaceAllString(read(t, path), "") != numbers.ReplaceAllString(svg, "") {
			t.Errorf("%s is stale: run go test ./ui/cli -update", path)
		}
	}
	if len(commands) == 0 {
		t.Error("no command was found")
	}
}

func TestCommandsInTheDocsRun(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	var all string
	for _, path := range append(pages, "../../README.md") {
		all += read(t, path)
	}
	class := read(t, "testdata/inputs/class.csv")
	t.Chdir(t.TempDir())
	if err := os.WriteFile("class.csv", []byte(class), 0o600); err != nil {
		t.Fatal(err)
	}
	commands := regexp.MustCompile(`(?m)^(?:thumbtack|go run \.) ([^#\n]*)`).FindAllStringSubmatch(all, -1)
	for _, command := range commands {
		status, stdout, stderr := run(command[1], "")
		if status != exitOK || strings.Contains(command[1], "json") && !json.Valid([]byte(stdout)) {
			t.Errorf("%s: %s", command[0], stderr)
		}
	}
	if len(commands) < 10 {
		t.Errorf("only %d commands were found", len(commands))
	}
}
