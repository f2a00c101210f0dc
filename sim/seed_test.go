package sim

import (
	"fmt"
	"testing"

	"thumbtack/estimator"
)

// pin checks values that replay lines rest on. If one fails, mend the code, never the value.
func pin(t *testing.T, what, want string, values ...any) {
	t.Helper()
	if got := fmt.Sprint(values...); got != want {
		t.Errorf("%s: got %q, want %q", what, got, want)
	}
}

func TestSeedsArePinned(t *testing.T) {
	pin(t, "hidden θ", "0.833 0.521 0.756", HiddenTheta(0), HiddenTheta(4821), HiddenTheta(MaxSeed))
	pin(t, "next seed", "828911", NextSeed(4821))
}

func TestFlipsArePinned(t *testing.T) {
	tack := NewTack(4821, 0.6)
	letters := ""
	for n := range int64(24) {
		if tack.Heads(n+1) > tack.Heads(n) {
			letters += "H"
		} else {
			letters += "T"
		}
	}
	pin(t, "first flips", "THHHHTHHTTHHHTTHTTTTTHTH", letters)
	pin(t, "heads", "618 599723 599975708 599998449408",
		tack.Heads(1000), tack.Heads(1e6), tack.Heads(1e9), tack.Heads(1e12))
	pin(t, "rare heads", "123571", NewTack(1, 0.001).Heads(123456789))
	pin(t, "second tack", "5947", NewSample(1, 0.6).Heads(1e4))
}

func TestRepeatsArePinned(t *testing.T) {
	small := Repeats{7, estimator.Binomial{N: 100, Theta: estimator.Typed(0.6)}, 1000}
	pin(t, "latest of few", "[68 62 64 64 62]", small.Latest(5))
	pin(t, "counts of few", "[20 538 978]", small.AtMost([]int64{50, 60, 69}))

	huge := Repeats{7, estimator.Binomial{N: 1e12, Theta: estimator.Typed(0.6)}, 1e12}
	pin(t, "latest of many", "[600000158634 600000329250]", huge.Latest(2))
	pin(t, "counts of many", "[22281323 500000286543 979386713962]", huge.AtMost([]int64{6e11 - 2e6, 6e11, 6e11 + 1e6}))
}

func TestPointsArePinned(t *testing.T) {
	points := Points{3, Sine, 0.3}
	xs := points.X(3)
	pin(t, "x", "[0.7006662883400231 0.318700277089918 0.9367342658398128]", xs)
	pin(t, "y", "[-1.047997614339453 0.7237604767802563 -0.16984502582865857]", points.Y(xs, 1)[0])

	total := 0.0
	for _, f := range Functions {
		secondSample := Points{3, f, 0.3}.Y(points.X(100_000), 2)[1]
		for _, y := range secondSample {
			total += y
		}
	}
	pin(t, "sum of many y", "-325.46256244399575", total)
}
