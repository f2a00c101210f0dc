package chart

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestTicksAreRound(t *testing.T) {
	for want, axis := range map[string]Axis{
		"0 0.2 0.4 0.6 0.8 1":        {Max: 1},
		"−10 −8 −6 −4 −2 0":          {Min: -10},
		"0 1 2 3":                    {Max: 3, Whole: true},
		"0.55702 0.55704 0.55706":    {Min: 0.55701, Max: 0.557075},
		"0 2e−9 4e−9 6e−9 8e−9 1e−8": {Max: 1e-8},
		"1 1,000 10⁶ 10⁹ 10¹²":       {Min: 1, Max: 1e12, Log: true},
	} {
		var labels []string
		for _, tick := range axis.Ticks(func(ticks []Tick) bool { return len(ticks) <= 6 }) {
			labels = append(labels, tick.Label)
		}
		if got := strings.Join(labels, " "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestClipMarksEveryExit(t *testing.T) {
	f := Figure{X: Axis{Max: 4}, Y: Axis{Max: 1}}
	for _, c := range []struct {
		ys     []float64
		runs   int
		arrows string
	}{
		{[]float64{0, 1, 0.5, 0, 1}, 1, ""},
		{[]float64{0.5, 2, 0.5, math.NaN(), 0.5}, 3, "↑↑"},
		{[]float64{math.Inf(-1), 0.5, 0.5, 0.5, math.Inf(1)}, 1, "↓↑"},
		{[]float64{9, 9, -9, -9, -9}, 1, "↑↓"},
		{[]float64{9, 9, 9, 9, 9}, 0, "↑"},
	} {
		runs, exits := f.Clip(Layer{X: []float64{0, 1, 2, 3, 4}, Y: c.ys})
		arrows := ""
		for _, exit := range exits {
			arrows += string(exit.Arrow)
		}
		strays := slices.ContainsFunc(slices.Concat(runs...), func(p Point) bool { return p != p.Clamp() })
		if len(runs) != c.runs || arrows != c.arrows || strays {
			t.Errorf("%v: runs %v, arrows %q", c.ys, runs, arrows)
		}
	}
}

func TestAPathIsCutAtEveryEdge(t *testing.T) {
	f := Figure{X: Axis{Max: 1}, Y: Axis{Max: 1}}
	got := f.Runs(Layer{Kind: Path, X: []float64{-1, 0.5, 0.5, 3, 3}, Y: []float64{0.5, 0.5, 2.5, 2, -2}})
	if want := [][]Point{{{0, 0.5}, {0.5, 0.5}, {0.5, 1}}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
