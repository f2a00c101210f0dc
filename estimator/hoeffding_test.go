package estimator

import (
	"testing"

	"pgregory.net/rapid"
)

func TestTiesCountAsMisses(t *testing.T) {
	if hits := NewTolerance(0.6, 0.1).Hits(10); hits != (Range{6, 6}) {
		t.Errorf("hits = %v; 5 and 7 are exactly ε away", hits)
	}
	if hits := NewTolerance(0.6, 1e-7).Hits(1e12); hits != (Range{6e11 - 99_999, 6e11 + 99_999}) {
		t.Errorf("hits = %v", hits)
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

func TestExactMissChanceNeverPassesTheBound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := 1 + anySize.Draw(t, "N")
		theta := anyTheta.Draw(t, "θ")
		epsilon := rapid.SampledFrom([]float64{1e-7, 1e-4, 0.01, 0.1, 0.25, 0.9}).Draw(t, "ε")
		exact := Binomial{n, Typed(theta)}.LogOutside(NewTolerance(theta, epsilon).Hits(n))
		bound := LogBound(n, epsilon)
		if bounded := exact <= min(0, bound); !bounded {
			t.Errorf("ln exact %v, ln bound %v", exact, bound)
		}
	})
}
