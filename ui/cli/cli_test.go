package cli

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"thumbtack/ui/lesson"
)

func TestMain(m *testing.M) {
	_ = os.Setenv("LC_ALL", "C")
	config, _ := os.MkdirTemp("", "thumbtack")
	defer os.RemoveAll(config)                                            //nolint:errcheck // a leftover does no harm
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} { // never the real user's
		_ = os.Setenv(name, config)
	}
	m.Run()
}

var word = regexp.MustCompile(`'[^']*'|\S+`)

// run runs a command line whose words may be in single quotes.
func run(line, stdin string) (status int, stdout, stderr string) {
	args := word.FindAllString(line, -1)
	for i := range args {
		args[i] = strings.Trim(args[i], "'")
	}
	var out, errs bytes.Buffer
	status = Run(args, strings.NewReader(stdin), &out, &errs)
	return status, out.String(), errs.String()
}

func agrees(got, want any, tolerance float64) bool {
	switch want := want.(type) {
	case float64:
		x, ok := got.(float64)
		return ok && math.Abs(x-want) <= max(tolerance, 1e-9)*math.Abs(want)
	case []any:
		list, _ := got.([]any)
		return slices.EqualFunc(list, want, func(g, w any) bool { return agrees(g, w, tolerance) })
	}
	return got == want
}

// referenceCase is a command line with the values that it must give, or a
// pattern that its refusal must match. With both, it may do either.
type referenceCase struct {
	Args, Refuses string
	Want          map[string]any
	Tol           float64
}

func (c referenceCase) check(t *testing.T) {
	status, stdout, stderr := run(c.Args+" --format json", "")
	if status != exitOK || c.Want == nil {
		refused := status != exitOK && stdout == "" && c.Refuses != ""
		if !refused || !regexp.MustCompile("(?is)"+c.Refuses).MatchString(stderr) {
			t.Errorf("%s: status %d, %s", c.Args, status, stderr)
		}
		return
	}
	var got map[string]any
	if err := json.Unmarshal([]byte(stdout), &got); err != nil {
		t.Errorf("%s: %v", c.Args, err)
	}
	for key, want := range c.Want {
		if value, ok := got[key]; !ok || !agrees(value, want, c.Tol) {
			t.Errorf("%s: %s is %v, want %v", c.Args, key, value, want)
		}
	}
}

// The answers in cases.jsonl were computed with mpmath at 60 digits.
func TestReferenceCases(t *testing.T) {
	t.Chdir("testdata")
	cases, err := os.ReadFile("cases.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(cases) {
		var c referenceCase
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		c.check(t)
	}
}

var refusals = []struct {
	line   string
	status int
	says   string
}{
	{"flop", exitBadFlag, `"flop": give one of flip, bound, overfit, line, curve, lesson`},
	{"flip mine.csv", exitBadFlag, "after --data"},
	{"bound --degree 3", exitBadFlag, `"--degree"; thumbtack bound --help`},
	{"--theta", exitBadFlag, "--theta needs a value"},
	{"--delta 1", exitBadFlag, `--delta cannot be "1": give a number from 1e-12 to below 1`},
	{"--delta 1 --lang ko", exitBadFlag, "미만"},
	{"--theta 0,5", exitBadFlag, `"0,5"`},
	{"--theta \x1b[2J", exitBadFlag, `"\x1b[2J"`},
	{"--prior 0,1 --plot ascii", exitBadFlag, "alpha,beta"},
	{"--flips HT --heads 2", exitBadFlag, "--flips cannot go with --heads"},
	{"--heads 3 -n 10", exitBadFlag, "at most 3"},
	{"--heads 1e12 --tails 1", exitBadFlag, "in all"},
	{"--column 2", exitBadFlag, "needs --data"},
	{"curve --data mine.csv --noise 1", exitBadFlag, "--noise cannot go with --data"},
	{"curve -n 100001", exitBadFlag, "100,000"},
	{"--pane fit", exitBadFlag, "likelihood, estimates"},
	{"--size 10x5", exitBadFlag, "40x12"},
	{"--format eps", exitBadFlag, "png, pdf"},
	{"-o out.eps", exitBadFlag, ".svg"},
	{"--bare", exitBadFlag, "--bare is for a figure"},
	{"--page 160 -o a.pdf", exitBadFlag, "160x100"},
	{"--page 40x40 -o a.pdf", exitBadFlag, "no room"},
	{"--versus '--degree 3'", exitBadFlag, `--versus "--degree 3": "--degree" is not one of`},
	{"--versus '-n 5' --versus '--delta 2'", exitBadFlag, `--versus "--delta 2": --delta cannot be "2"`},
	{"--versus '--pane bound'", exitBadFlag, `--versus "--pane bound"`},
	{"--versus '--versus x'", exitBadFlag, `"--versus" is not one of`},
	{"--versus '-h'", exitBadFlag, `--versus "-h": "--help" is not one of`},
	{"--versus --prior 5,5", exitBadFlag, "go in quotes"},
	{"--versus '--data mine.csv' -o mine.csv", exitBadFlag, "other than the one that --data reads"},
	{"--versus 5", exitBadFlag, `"5" is not a flag`},
	{"--versus ''", exitBadFlag, "flags in quotes"},
	{`--versus '--data "a'`, exitBadFlag, "a quote is not closed"},
	{"--versus '--flips H --heads 1'", exitBadFlag, "--flips cannot go with --heads"},
	{"--versus -n1 --versus -n2 --versus -n3 --versus -n4", exitBadFlag, `"-n4": at most three`},
	{"--versus '--data absent.csv'", exitBadFile, `--versus "--data absent.csv": absent.csv: no such file`},
	{"--data mine.csv -o ./mine.csv", exitBadFlag, "other than the one that --data reads"},
	{"lesson 13", exitBadFlag, "five-flips"},
	{"lesson --format svg", exitBadFlag, "text, json"},
	{"lesson --format md", exitBadFlag, "name one lesson"},
	{"lesson homework --format csv", exitBadFlag, "add --answers"},
	{"lesson homework --seeds 5-2", exitBadFlag, "1-120,305"},
	{"lesson homework --seeds 1-1e9", exitBadFlag, "10,000"},
	{"lesson homework --seeds 1 --seed 2", exitBadFlag, "--seeds cannot go with --seed"},
	{"lesson absent.md", exitBadFile, "absent.md: no such file"},
	{"--data absent.csv", exitBadFile, "absent.csv: no such file"},
	{"-o absent/out.svg", exitBadFile, "absent/out.svg: no such file"},
}

func TestRefusals(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("mine.csv", []byte("HHT"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range refusals {
		if status, stdout, stderr := run(c.line, ""); status != c.status || stdout != "" ||
			!strings.Contains(stderr, c.says) {
			t.Errorf("%s: status %d, %s", c.line, status, stderr)
		}
	}
}

func TestTextEndsWithAReplayLineThatGivesItAgain(t *testing.T) {
	for _, line := range []string{"", "-n 50 --reveal --theta 0.3 --lang ko", "bound --pane misses", "overfit",
		"curve --overlay --plot ascii", "--heads 4", "--flips ''"} {
		_, first, _ := run(line, "")
		lines := strings.Split(strings.TrimSuffix(first, "\n"), "\n")
		if _, again, _ := run(strings.TrimPrefix(lines[len(lines)-1], "thumbtack "), ""); len(lines) != 24 ||
			again != first {
			t.Errorf("%s gives\n%s\nand its replay line\n%s", line, first, again)
		}
	}
}

func TestSavedFlipsLoadBackWhole(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, input := range []string{"HHTHTT", "heads,tails\n1,2\n3,4\n5,6\n"} {
		if status, _, stderr := run("--data - --rows each -n 3 -o saved.csv", input); status != exitOK {
			t.Fatal(stderr)
		}
		_, want, _ := run("--data - --rows each --format csv", input)
		if _, got, stderr := run("--data saved.csv --format csv", ""); got != want || strings.Count(got, "\n") < 4 {
			t.Errorf("got %q, want %q; %s", got, want, stderr)
		}
	}
}

func TestASCIIThroughout(t *testing.T) {
	lines := []string{"--help", "curve --help", "lesson", "lesson --format json", "--format json",
		"bound --format csv", "curve --format svg"}
	for _, id := range lesson.IDs {
		lines = append(lines, "lesson --answers "+id)
	}
	for _, line := range lines {
		status, stdout, stderr := run(line+" --plot ascii", "")
		if i := strings.IndexFunc(stdout, func(r rune) bool { return r > '~' }); status != exitOK || i >= 0 {
			t.Errorf("%s: %s%.40s", line, stderr, stdout[max(i, 0):])
		}
	}
}

func TestJSONSaysWhyItHasNoReplayLine(t *testing.T) {
	_, stdout, _ := run("-n 1 --theta 0.5 --format json", "")
	if !strings.Contains(stdout, `"replay": null`) || !strings.Contains(stdout, "withheld") {
		t.Error(stdout)
	}
}

func TestStudentsNamesStayAsWritten(t *testing.T) {
	const table = "name,heads,tails\nΣοφία,6,4\nหนึ่ง,3,7\n"
	_, stdout, stderr := run("--data - --by name --pane class --plot ascii --format text", table)
	if !strings.Contains(stdout, "Σοφία") || !strings.Contains(stdout, "หนึ่ง") {
		t.Error(stdout, stderr)
	}
}

func TestTheReplayLineKeepsItsLanguage(t *testing.T) {
	t.Setenv("LC_ALL", "ko_KR.UTF-8")
	for line, want := range map[string]string{"--lang en": "--lang en\n", "": "--lang ko\n"} {
		if _, stdout, _ := run(line, ""); !strings.HasSuffix(stdout, want) {
			t.Errorf("%q: %s", line, stdout)
		}
	}
}

func TestExtremePointsGiveNoMadeUpError(t *testing.T) {
	for points, want := range map[string]string{
		"1,1e-200\n2,3e-200\n3,2e-200\n4,5e-200\n": `"test_rmse_mle": [1-9][.0-9]*e-200`,
		"0,1\n1e-310,3\n2e-310,2\n3e-310,5\n":      `"test_rmse_mle": null(?s:.*)floating point`,
	} {
		if _, stdout, stderr := run("curve --data - --degree 1 --format json",
			"x,y\n"+points); !regexp.MustCompile(want).MatchString(stdout) {
			t.Errorf("%q: %s%s", points, stdout, stderr)
		}
	}
}
