package term

import (
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"

	"thumbtack/ui/chart"
)

func TestANarrowPeakIsNeverLost(t *testing.T) {
	for _, style := range []chart.Style{chart.StyleLines, chart.StyleDots, chart.StyleASCII} {
		for at := 0.05; at < 0.95; at += 0.013 {
			f := chart.Figure{X: chart.Axis{Max: 1}, Y: chart.Axis{Max: 1}}
			f.Add(chart.Layer{X: []float64{0, at - 1e-9, at, at + 1e-9, 1}, Y: []float64{0, 0, 1, 0, 0}})
			c := NewCanvas(30, 8, style, &Theme{})
			c.Pane(Rect{W: 30, H: 8}, f, chart.Frame)
			topRow := []rune(strings.Split(c.String(), "\n")[1])
			insideAxes := string(topRow[5:29])
			if strings.TrimSpace(insideAxes) == "" {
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
	row := []chart.Phrase{chart.Plain.Say("MLE 3/5 = 0.600", "MLE 0.600"), chart.Plain.Say("seed 12", "")}
	for width, want := range map[int][]string{
		23: {"MLE 3/5 = 0.600", "seed 12"},
		17: {"MLE 0.600", "seed 12"},
		16: {"MLE 3/5 = 0.600", ""},
		8:  {"MLE…", ""},
	} {
		if got, _ := (Ruler{}).Fit(row, width, 1); !slices.Equal(got, want) {
			t.Errorf("in %d: got %q, want %q", width, got, want)
		}
	}
}

func TestPlaceSaysWhereRowWrites(t *testing.T) {
	row := []chart.Phrase{chart.MLE.Say("θ"), chart.Faint.Say("far too long to fit", ""), chart.MAP.Say("압정")}
	want := []Placed{
		{Rect: Rect{X: 1, Y: 1, W: 5, H: 1}, Index: 0, Role: chart.MLE, Text: "θ"},
		{Rect: Rect{X: 8, Y: 1, W: 4, H: 1}, Index: 2, Role: chart.MAP, Text: "압정"},
	}
	if got := (Ruler{chart.StyleASCII}).Place(1, 1, 15, 2, row); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	c := NewCanvas(16, 2, chart.StyleASCII, &Theme{})
	end := c.Row(1, 1, 15, 2, row)
	if got := c.String(); got != "\n theta  압정" || end != 12 {
		t.Errorf("got %q, ending at %d", got, end)
	}
}

func TestTakingRowsLeavesTheRest(t *testing.T) {
	r := Rect{X: 1, Y: 2, W: 3, H: 10}
	top := r.TakeTop(2)
	bottom := r.TakeBottom(3)
	got := []Rect{top, r, bottom}
	if want := []Rect{{1, 2, 3, 2}, {1, 4, 3, 5}, {1, 9, 3, 3}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestDetailGrowsWithThePane(t *testing.T) {
	for r, want := range map[Rect]chart.Detail{
		{W: 12, H: 10}:  {Coarse: true, Steps: 12, Bars: 10, Entries: 10, Narrow: true, Height: chart.Low},
		{W: 63, H: 11}:  {Coarse: true, Steps: 63, Bars: 56, Entries: 11, Narrow: true, Height: chart.Middling},
		{W: 64, H: 15}:  {Coarse: true, Steps: 64, Bars: 57, Entries: 15, Height: chart.Middling},
		{W: 80, H: 16}:  {Coarse: true, Steps: 80, Bars: 60, Entries: 16, Height: chart.Tall},
		{W: 200, H: 70}: {Coarse: true, Steps: 200, Bars: 60, Entries: 60, Height: chart.Tall},
	} {
		if got := new(Canvas).Detail(r); got != want {
			t.Errorf("%v: got %+v, want %+v", r, got, want)
		}
	}
}

func TestRolesThatMeetDifferOnSixteenColours(t *testing.T) {
	for _, dark := range []bool{true, false} {
		theme, seen := NewTheme(dark, colorprofile.ANSI), map[string]chart.Role{}
		roles := []chart.Role{chart.Faint, chart.MLE, chart.MAP, chart.Truth, chart.Guess, chart.Bound, chart.Miss}
		for _, role := range roles {
			if other, taken := seen[theme.ink[role]]; taken || strings.Contains(theme.ink[role], ";") {
				t.Errorf("role %d is %q, like role %d or in many colours", role, theme.ink[role], other)
			}
			seen[theme.ink[role]] = role
		}
	}
}
