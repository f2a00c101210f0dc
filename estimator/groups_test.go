package estimator

import (
	"math"
	"slices"
	"testing"
)

func TestGroupError(t *testing.T) {
	// The MLEs 0.6, 0.7 and 0.3 are held to 0.5, 0.45 and 0.65.
	class := []Counts{{Heads: 6, Tails: 4}, {}, {Heads: 7, Tails: 3}, {Heads: 3, Tails: 7}}
	for prior, want := range map[Beta]float64{Flat: math.Sqrt(0.195 / 3), {A: 2, B: 2}: 0.22669117514559073} {
		if got, ok := GroupError(class, prior); !ok || math.Abs(got-want) > 1e-15 {
			t.Errorf("under %v: %v, want %v", prior, got, want)
		}
	}
	if _, ok := GroupError(class[:2], Flat); ok {
		t.Error("one group with flips has a score")
	}
}

func TestMisses(t *testing.T) {
	// Ten flips give ±0.429, which leaves out 0.5 only after 0 or 10 heads.
	class := []Counts{{Heads: 10}, {Heads: 9, Tails: 1}, {Heads: 5, Tails: 5}}
	missed, expected := Interval{Method: Hoeffding, Delta: 0.05}.Misses(class, NewProb(0.5))
	if !slices.Equal(missed, []bool{true, false, false}) || math.Abs(expected-3*2.0/1024) > 1e-15 {
		t.Error(missed, expected)
	}
}
