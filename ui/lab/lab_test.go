package lab

import (
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"thumbtack/ui/chart"
	"thumbtack/ui/locale"
)

func reportOf(t *testing.T, seed int64, line string) Report {
	t.Helper()
	s, err := Parse(line, Start{Seed: seed, Lang: locale.English})
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return s.Report()
}

func (r Report) number(key string) float64 { return r.Value(key).Numbers[0] }

func TestCounts(t *testing.T) {
	const refused = -1
	for text, want := range map[string]int64{
		"1000000": 1e6, "1e6": 1e6, "1,000,000": 1e6, "2.5E3": 2500, "\u00a012": 12, "１２": 12, "-0": 0, "1e12": 1e12,
		"1,00": refused, "0,100": refused, "1.000": refused, "1.5": refused, "-3": refused, "2e12": refused,
		"0x10": refused, "1_000": refused, "inf": refused, "NaN": refused, "": refused, "1e1,000": refused, "1,5e3": refused,
	} {
		if got, ok := parseCount(text, 1e12); ok != (want != refused) || ok && got != want {
			t.Errorf("%q gives %d %v, want %d", text, got, ok, want)
		}
	}
}

func TestVerdictsOverAHundredSeeds(t *testing.T) {
	for line, want := range map[string]string{"curve": "overfit", "curve -n 500": "good", "curve -n 50 --degree 1": "underfit",
		"curve -n 2000 --noise 2 --degree 1": "underfit", "curve -n 2000 --noise 2 --degree 5": "good"} {
		right := 0
		for seed := range int64(100) {
			r := reportOf(t, seed, line)
			if r.Value("verdict").Word == want && (want != "overfit" || r.number("test_rmse_map") < r.number("test_rmse_mle")) {
				right++
			}
		}
		if t.Logf("%s: %s on %d seeds", line, want, right); right < 90 {
			t.Errorf("%s is %s on only %d seeds", line, want, right)
		}
	}
}

func TestOverfitPicksItsSampleOnlyWhenLeftTo(t *testing.T) {
	var given []float64
	for seed := range int64(20) {
		picked := reportOf(t, seed, "overfit")
		if again := reportOf(t, 0, strings.TrimPrefix(picked.Replay, "thumbtack ")); picked.number("heads") != 3 || again.number("heads") != 3 {
			t.Errorf("%s is not HHH", picked.Replay)
		}
		given = append(given, reportOf(t, 0, fmt.Sprint("overfit --seed ", seed)).number("heads"))
	}
	if slices.Min(given) == 3 {
		t.Error("given seeds all have HHH")
	}
}

func TestEveryPaneOfBoundShowsTheSameRepeats(t *testing.T) {
	for _, line := range []string{"bound -n 40 --repeats 50", "bound -n 1e9 --epsilon 0.00001 --repeats 50 --interval wald --delta 0.5"} {
		r := reportOf(t, 1, line)
		var bars []float64
		for _, l := range r.Figures["histogram"](80, 20).Layers {
			if sum := 0.0; l.Kind == chart.Bars {
				for _, y := range l.Y {
					sum += y
				}
				bars = append(bars, sum)
			}
		}
		holding := len(r.Figures["intervals"](80, 50).Layers[0].X)
		if !slices.Equal(bars, []float64{50, r.number("misses")}) || float64(holding)/50 != r.number("coverage_observed") {
			t.Errorf("%s: bars %v and %d intervals that hold θ, against %v", line, bars, holding, r.Values)
		}
	}
}

func TestEveryUndefinedValueHasANote(t *testing.T) {
	for line, want := range map[string]string{
		"flip --prior 1,1 --reveal": "flat", "flip -n 1 --theta 0.5": "withheld", "bound -n 0": "no MLE", "bound --repeats 0": "No repeats",
		"bound --theta 0": "truly 0", "overfit": "infinite", "curve -n 0": "No points", "curve -n 3": "not unique",
	} {
		if notes := reportOf(t, 1, line).Notes; !strings.Contains(strings.Join(notes, " "), want) {
			t.Errorf("%s: no %q in %q", line, want, notes)
		}
	}
}

func TestQuotedWordsSurviveTheShell(t *testing.T) {
	if got, want := quote(`my data,1.csv`, "windows")+quote(`it's $x`, "windows"), `"my data,1.csv"'it''s $x'`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	bash, err := exec.LookPath("bash")
	if err != nil {
		t.Skip("no bash")
	}
	for _, word := range []string{"", "a b", "it's", "$(echo x)`y`", "압정.csv", "~/*", "a\nb\x1b[0m'\\", "\xff", "!x;y", "a=b#c"} {
		quoted := quote(word, "linux")
		if out, err := exec.Command(bash, "-c", "printf %s "+quoted).Output(); err != nil || string(out) != word || strings.ContainsAny(quoted, "\n\x1b") {
			t.Errorf("%q as %s comes back as %q", word, quoted, out)
		}
	}
}

func TestNoticesFitTheNumbers(t *testing.T) {
	for line, want := range map[string]string{
		"overfit --flips HHTHT": "by luck", "overfit --flips HT": "by luck", "overfit -n 1e5": "has closed",
		"overfit --flips HHTHT --prior 2,20": "hurts", "overfit --flips HHH --prior 1,1": "Raise β",
		"flip -n 3000 --epsilon 0.01": "too few for ±0.01", "flip --flips HHT --prior 2,20": "prior pulls",
		"bound -n 20 --interval wald": "only 92.8%", "bound -n 5": "promises nothing", "bound": "promise holds",
	} {
		if got := reportOf(t, 1, line).Notice; !strings.Contains(got, want) {
			t.Errorf("%s: %s", line, got)
		}
	}
}
