package term

import (
	"slices"
	"strings"
	"testing"

	"thumbtack/ui/chart"
)

func TestANarrowPeakIsNeverLost(t *testing.T) {
	for _, style := range []chart.Style{chart.StyleLines, chart.StyleDots, chart.StyleASCII} {
		for at := 0.05; at < 0.95; at += 0.013 {
			f := chart.Figure{X: chart.Axis{Max: 1}, Y: chart.Axis{Max: 1}}
			f.Add(chart.Layer{X: []float64{0, at - 1e-9, at, at + 1e-9, 1}, Y: []float64{0, 0, 1, 0, 0}})
			c := NewCanvas(30, 8, style, &Theme{})
			c.Pane(Rect{W: 30, H: 8}, f, chart.Frame)
			if top := []rune(strings.Split(c.String(), "\n")[1]); strings.TrimSpace(string(top[5:29])) == "" {
				t.Fatalf("no peak at %v:\n%s", at, c)
			}
		}
	}
}

func TestWideCharactersAreNeverSplit(t *testing.T) {
	c := NewCanvas(7, 1, chart.StyleLines, &Theme{})
	c.Text(0, 0, chart.Plain, "압정압정")
	c.Text(1, 0, chart.Plain, "ab")
	if got := c.String(); got != " ab 압" {
		t.Errorf("got %q", got)
	}
}

func TestFitShortensBeforeItDropsAndCutsNoNumber(t *testing.T) {
	c := NewCanvas(0, 0, chart.StyleLines, &Theme{})
	row := []chart.Phrase{chart.Plain.Say("MLE 3/5 = 0.600", "MLE 0.600"), chart.Plain.Say("seed 12", "")}
	for width, want := range map[int][]string{
		23: {"MLE 3/5 = 0.600", "seed 12"}, 17: {"MLE 0.600", "seed 12"}, 16: {"MLE 3/5 = 0.600", ""}, 8: {"MLE…", ""},
	} {
		if got, _ := c.Fit(row, width, 1); !slices.Equal(got, want) {
			t.Errorf("in %d: got %q, want %q", width, got, want)
		}
	}
}
