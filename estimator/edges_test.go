package estimator

import (
	"math"
	"testing"
)

// Reference values here are from mpmath at 60 digits or more, or are exact.

func TestModeAtTheEdges(t *testing.T) {
	const none = -1
	for d, want := range map[Beta]float64{
		{3, 2}: 2.0 / 3, {1, 2}: 0, {0.5, 1}: 0, {0.5, 3}: 0, {2, 1}: 1, {1, 0.5}: 1, {1, 1}: none, {0.5, 0.9}: none,
	} {
		if mode, ok := d.Mode(); ok != (want != none) || ok && mode.P != want {
			t.Errorf("mode of %v = %v %v, want %v", d, mode.P, ok, want)
		}
	}
}

func TestDensityAtTheEnds(t *testing.T) {
	for d, want := range map[Beta]float64{{0.5, 2}: math.Inf(1), {1, 3}: 3, {2, 2}: 0} {
		near(t, "density at 0", d.Density(NewProb(0)), want, 0)
		near(t, "density at 1", d.Mirror().Density(NewProb(1)), want, 0)
	}
	near(t, "density at ½", Beta{2, 2}.Density(NewProb(0.5)), 1.5, 1e-14)
}

func TestTiesCountAsMisses(t *testing.T) {
	if hits := NewTolerance(0.6, 0.1).Hits(10); hits != (Range{6, 6}) {
		t.Errorf("hits = %v; 5 and 7 are exactly ε away", hits)
	}
	if hits := NewTolerance(0.6, 1e-7).Hits(1e12); hits != (Range{6e11 - 99_999, 6e11 + 99_999}) {
		t.Errorf("hits = %v", hits)
	}
}

func TestAnIntervalHoldsItsOwnEnd(t *testing.T) {
	// Five heads have chance 1/32 = δ/2 at θ = ½, so their interval starts at ½.
	if got := (Interval{Method: Exact, Delta: 0.0625}).Covering(Binomial{5, Typed(0.5)}); got != (Range{0, 5}) {
		t.Errorf("covering = %v", got)
	}
	if got := (Interval{Credible, 1e-12, Beta{0.01, 2}}).Covering(Binomial{5, Typed(0)}); got.Has(0) {
		t.Error("a credible interval holds 0 once its lower end underflows")
	}
}

func TestFlipsNeededIsExactToSixteenDigits(t *testing.T) {
	for _, c := range []struct {
		epsilon, delta float64
		want           int64
	}{{0.1, 0.05, 185}, {1e-7, 0.05, 184443972705697}, {1e-7, 1e-12, 1416208414824425}, {0.9, 0.9, 1}} {
		if got := FlipsNeeded(c.epsilon, c.delta); got != c.want {
			t.Errorf("FlipsNeeded(%v, %v) = %d, want %d", c.epsilon, c.delta, got, c.want)
		}
	}
}

func TestChancesNearOneKeepTheirDigits(t *testing.T) {
	theta := Typed(0.999999999999)
	near(t, "1 − θ", theta.Q, 1e-12, 0)
	near(t, "loss", Loss(theta, theta), 1e-12*(1+12*math.Ln10), 1e-11)
	near(t, "chance of all heads", Binomial{1e12, theta}.Extreme(), math.Exp(-1), 1e-11)
}

func BenchmarkQuantile(b *testing.B) {
	for b.Loop() {
		Beta{6001, 4001}.Quantile(0.025)
	}
}
