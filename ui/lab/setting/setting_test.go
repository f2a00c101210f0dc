package setting

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"thumbtack/ui/locale"
)

func TestCountsAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]int64{
		"1000000": 1e6, "1e6": 1e6, "1,000,000": 1e6, "2.5E3": 2500, "\u00a012": 12, "１２": 12, "-0": 0, "1e12": 1e12,
	} {
		if got, ok := parseCount(text, 1e12); !ok || got != want {
			t.Errorf("%q gives %d %v, want %d", text, got, ok, want)
		}
	}
	for _, text := range []string{
		"1,00", "0,100", "1.000", "1.5", "-3", "2e12", "0x10", "1_000", "inf", "NaN", "", ".", "1e1,000", "1,5e3",
	} {
		if got, ok := parseCount(text, 1e12); ok {
			t.Errorf("%q gives %d, want a refusal", text, got)
		}
	}
}

func TestAFlagReachesItsVariableAndTheReplayLine(t *testing.T) {
	declare := func(n *int64, on *bool) []Setting {
		return []Setting{{Flag: "n", Short: "n", Value: Count(n, 5000)}, {Flag: "on", Value: Toggle(on)}}
	}
	var n int64
	var on bool
	settings := declare(&n, &on)
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	Declare(flags, settings, locale.English)
	if err := flags.Parse([]string{"--on", "-n", "1,000"}); err != nil {
		t.Fatal(err)
	}
	if err := Read(flags).Apply(settings); err != nil || n != 1000 || !on {
		t.Fatalf("n = %d, on = %v, %v", n, on, err)
	}
	if got := Spell(Changed(settings, declare(new(int64), new(bool)))); got != " -n 1000 --on" {
		t.Errorf("the replay line ends in %q", got)
	}
}

func TestQuotingOnWindows(t *testing.T) {
	for word, want := range map[string]string{
		`data\a.csv`: `data\a.csv`, `my data,1.csv`: `"my data,1.csv"`, `it's $x`: `'it''s $x'`,
	} {
		if got := quote(word, "windows"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestQuotedWordsSurviveTheShell(t *testing.T) {
	bash, err := exec.LookPath("bash")
	if err != nil {
		t.Skip("no bash")
	}
	for _, word := range []string{
		"", "a b", "it's", "$(echo x)`y`", "압정.csv", "~/*", "a\nb\x1b[0m'\\", "\xff", "!x;y", "a=b#c",
	} {
		quoted := quote(word, "linux")
		out, err := exec.Command(bash, "-c", "printf %s "+quoted).Output()
		if err != nil || string(out) != word || strings.ContainsAny(quoted, "\n\x1b") {
			t.Errorf("%q as %s comes back as %q", word, quoted, out)
		}
	}
}
