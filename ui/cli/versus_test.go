package cli

import (
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"
)

type report = map[string]any

func reportOf(t *testing.T, line, stdin string) report {
	t.Helper()
	status, stdout, stderr := run(line+" --format json", stdin)
	var r report
	if err := json.Unmarshal([]byte(stdout), &r); status != exitOK || err != nil {
		t.Fatalf("%s: %s %v", line, stderr, err)
	}
	return r
}

func TestAVersusIsTheStateWithItsFlagsChanged(t *testing.T) {
	const table = "name,heads,tails\nA,6,4\nB,2,8\nC,5,5\n"
	t.Chdir(t.TempDir())
	if err := os.WriteFile("my class.csv", []byte(table), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ first, versus, alone string }{
		{"flip -n 50", "--prior 5,5", "flip -n 50 --prior 5,5"},
		{"flip -n 50 --reveal --guess 0.3", "-n 5 --reveal=off", "flip -n 5 --guess 0.3"},
		{"flip -n 50 --theta 0.3 --reveal", "--flips HHT", "flip --flips HHT"},
		{"flip --heads 3 --tails 2", "--heads 30", "flip --heads 30 --tails 2"},
		{"flip --flips HHT", "--theta 0.5 --reveal", "flip -n 3 --theta 0.5 --reveal"},
		{"flip --flips HHT --guess 0.4", "flip -n 7", "flip -n 7"},
		{"flip --flips HHT", `--data "my class.csv" --by name`, "flip --data 'my class.csv' --by name"},
		{"flip --data 'my class.csv' --by name", "--flips HT", "flip --flips HT"},
		{"flip --data -", "--lines 2-3", "flip --data - --lines 2-3"},
		{"bound --repeats 50", "--interval wald", "bound --repeats 50 --interval wald"},
		{"overfit", "--seed 3", "overfit --seed 3"},
		{"line --steps 5", "--rate 0.1", "line --steps 5 --rate 0.1"},
		{"curve --noise 1", "--degree 3", "curve --noise 1 --degree 3"},
	} {
		withSeed := func(line string) string { return strings.Replace(line+" ", " ", " --seed 42 ", 1) }
		both := reportOf(t, withSeed(c.first)+" --versus '"+c.versus+"'", table)
		if got, want := both["versus"], []any{reportOf(t, withSeed(c.alone), table)}; !reflect.DeepEqual(got, want) {
			t.Errorf("%s, versus %s:\n%v, want\n%v", c.first, c.versus, got, want)
		}
		replay := strings.TrimPrefix(both["replay"].(string), "thumbtack ")
		if again := reportOf(t, replay, table); !reflect.DeepEqual(again, both) {
			t.Errorf("%s gives another report", replay)
		}
	}
}

func TestARandomSeedIsSharedWithAVersus(t *testing.T) {
	for _, screen := range []string{"flip -n 1000", "overfit"} {
		both := reportOf(t, screen+" --versus '--prior 5,5'", "")
		other := both["versus"].([]any)[0].(report)
		if other["seed"] != both["seed"] || other["heads"] != both["heads"] || other["map"] == both["map"] {
			t.Errorf("%s: %v", screen, both)
		}
	}
}
