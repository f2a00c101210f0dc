package estimator

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestIntervalsAreOrderedWithinZeroAndOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rule := anyRule.Draw(t, "rule")
		c := anyCounts.Draw(t, "counts")
		low, high := rule.Low(c), rule.High(c)
		ordered := 0 <= low.P && low.P <= high.P && high.P <= 1
		if !ordered {
			t.Errorf("interval from %v to %v", low.P, high.P)
		}
		near(t, "P + Q", low.P+low.Q, 1, 1e-14)
	})
}

func TestAnIntervalHoldsItsOwnEnd(t *testing.T) {
	// Five heads have chance 1/32 = δ/2 at θ = ½, so their interval starts at ½.
	exact := Interval{Method: Exact, Delta: 0.0625}
	if got := exact.Covering(Binomial{5, Typed(0.5)}); got != (Range{0, 5}) {
		t.Errorf("covering = %v", got)
	}
	credible := Interval{Method: Credible, Delta: 1e-12, Prior: Beta{0.01, 2}}
	if got := credible.Covering(Binomial{5, Typed(0)}); got.Has(0) {
		t.Error("a credible interval holds 0 once its lower end underflows")
	}
}

func TestCoveringIsTheCountsWhoseIntervalHolds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rule := anyRule.Draw(t, "rule")
		d := Binomial{rapid.Int64Range(0, 60).Draw(t, "N"), NewProb(0.000123 + 0.999*anyTheta.Draw(t, "θ"))}
		covering := rule.Covering(d)
		for k := range d.N + 1 {
			low, high := rule.Low(d.Counts(k)), rule.High(d.Counts(k))
			holds := low.P <= d.Theta.P && d.Theta.P <= high.P
			if holds != covering.Has(k) {
				t.Errorf("k = %d: holds %v, but covering is %v", k, holds, covering)
			}
		}
	})
}

func TestGuaranteedIntervalsKeepTheirLevel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		method := rapid.SampledFrom([]Method{Hoeffding, Exact, Anytime}).Draw(t, "method")
		rule := Interval{Method: method, Delta: anyDelta.Draw(t, "δ")}
		d := Binomial{anySize.Draw(t, "N"), Typed(anyTheta.Draw(t, "θ"))}
		if missed := math.Exp(d.LogOutside(rule.Covering(d))); missed > rule.Delta*(1+1e-9) {
			t.Errorf("misses with chance %v", missed)
		}
	})
}
