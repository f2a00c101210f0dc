package estimator

import (
	"flag"
	"math"
	"os"
	"testing"

	"pgregory.net/rapid"

	"thumbtack/estimator/internal/precise"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the same cases on every run
	_ = flag.Set("rapid.checks", "300")
	os.Exit(m.Run())
}

func near(t rapid.TB, what string, got, want, tolerance float64) {
	t.Helper()
	if got != want && !(math.Abs(got-want) <= tolerance*math.Abs(want)) {
		t.Errorf("%s = %.17g, want %.17g", what, got, want)
	}
}

// anySize is spread evenly over the digits from 0 to 10¹²/2.
var anySize = rapid.Map(rapid.IntRange(0, 1169), func(i int) int64 { return int64(math.Pow(10, float64(i)/100)) - 1 })

var (
	anyCounts = rapid.Custom(func(t *rapid.T) Counts { return Counts{anySize.Draw(t, "H"), anySize.Draw(t, "T")} })
	anyShape  = rapid.SampledFrom([]float64{0.01, 0.5, 1, 1.5, 2, 20, 1e6})
	anyPrior  = rapid.Custom(func(t *rapid.T) Beta { return Beta{anyShape.Draw(t, "α"), anyShape.Draw(t, "β")} })
	anyDelta  = rapid.SampledFrom([]float64{1e-12, 1e-6, 0.05, 0.5, 0.999})
	anyTheta  = rapid.Map(rapid.IntRange(0, 1000), func(i int) float64 { return float64(i) / 1000 })
	anyRule   = rapid.Custom(func(t *rapid.T) Interval {
		return Interval{rapid.SampledFrom(Methods).Draw(t, "method"), anyDelta.Draw(t, "δ"), anyPrior.Draw(t, "prior")}
	})
)

func TestFlatPriorGivesTheMLE(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := anyCounts.Draw(t, "counts")
		mle, hasMLE := c.MLE()
		if mode, hasMAP := c.MAP(Flat); mode != mle || hasMAP != hasMLE {
			t.Errorf("MAP %v %v, MLE %v %v", mode, hasMAP, mle, hasMLE)
		}
	})
}

func TestHeadsAndTailsMirror(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, prior, theta := anyCounts.Draw(t, "counts"), anyPrior.Draw(t, "prior"), Typed(anyTheta.Draw(t, "θ"))
		mode, _ := c.MAP(prior)
		mirrored, _ := c.Mirror().MAP(prior.Mirror())
		near(t, "mirrored MAP", mirrored.Q, mode.P, 1e-15)
		near(t, "mirrored ln L", c.Mirror().LogLikelihood(theta.Not()), c.LogLikelihood(theta), 1e-15)
		near(t, "mirrored slope", -c.Mirror().Slope(theta.Not()), c.Slope(theta), 1e-12)
	})
}

func TestDropAndSlopeFollowFromTheLogLikelihood(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := Counts{rapid.Int64Range(1, 50).Draw(t, "H"), rapid.Int64Range(0, 50).Draw(t, "T")}
		theta := 0.01 + 0.98*anyTheta.Draw(t, "θ")
		mle, _ := c.MLE()
		at := func(x float64) float64 { return c.LogLikelihood(NewProb(x)) }
		near(t, "1 + drop", 1+c.Drop(NewProb(theta)), 1+c.LogLikelihood(mle)-at(theta), 1e-12)
		if got, want := c.Slope(NewProb(theta)), (at(theta+1e-6)-at(theta-1e-6))/2e-6; math.Abs(got-want) > 1e-3 {
			t.Errorf("slope %v, want %v", got, want)
		}
	})
}

func TestQuantileInvertsTheCDF(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d, p := anyPrior.Draw(t, "prior").Update(anyCounts.Draw(t, "counts")), anyDelta.Draw(t, "δ")/2
		if q := d.Quantile(p); q.P > 0 && q.Q > 0 {
			near(t, "CDF(quantile)", math.Exp(d.LogCDF(q)), p, 1e-8) // one bit of θ moves it this much at 10¹²
		}
	})
}

func TestProbabilitiesSumToTheCDF(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := Binomial{rapid.Int64Range(0, 150).Draw(t, "N"), Typed(anyTheta.Draw(t, "θ"))}
		sum := math.Inf(-1)
		for k := range d.N + 1 {
			sum = precise.LogAdd(sum, d.LogProb(k))
			near(t, "1 − ln P(K ≤ k)", 1-d.LogAtMost(k), 1-sum, 1e-12)
		}
	})
}

func TestIntervalsAreOrderedWithinZeroAndOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rule, c := anyRule.Draw(t, "rule"), anyCounts.Draw(t, "counts")
		low, high := rule.Low(c), rule.High(c)
		if !(0 <= low.P && low.P <= high.P && high.P <= 1) {
			t.Errorf("interval from %v to %v", low.P, high.P)
		}
		near(t, "P + Q", low.P+low.Q, 1, 1e-14)
	})
}

func TestCoveringIsTheCountsWhoseIntervalHolds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rule := anyRule.Draw(t, "rule")
		d := Binomial{rapid.Int64Range(0, 60).Draw(t, "N"), NewProb(0.000123 + 0.999*anyTheta.Draw(t, "θ"))}
		covering := rule.Covering(d)
		for k := range d.N + 1 {
			if holds := rule.Low(d.Counts(k)).P <= d.Theta.P && d.Theta.P <= rule.High(d.Counts(k)).P; holds != covering.Has(k) {
				t.Errorf("k = %d: holds %v, but covering is %v", k, holds, covering)
			}
		}
	})
}

func TestGuaranteedIntervalsKeepTheirLevel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rule := Interval{Method: rapid.SampledFrom([]Method{Hoeffding, Exact, Anytime}).Draw(t, "method"), Delta: anyDelta.Draw(t, "δ")}
		d := Binomial{anySize.Draw(t, "N"), Typed(anyTheta.Draw(t, "θ"))}
		if missed := math.Exp(d.LogOutside(rule.Covering(d))); missed > rule.Delta*(1+1e-9) {
			t.Errorf("misses with chance %v", missed)
		}
	})
}

func TestExactMissChanceNeverPassesTheBound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, theta := 1+anySize.Draw(t, "N"), anyTheta.Draw(t, "θ")
		epsilon := rapid.SampledFrom([]float64{1e-7, 1e-4, 0.01, 0.1, 0.25, 0.9}).Draw(t, "ε")
		exact := Binomial{n, Typed(theta)}.LogOutside(NewTolerance(theta, epsilon).Hits(n))
		if bound := LogBound(n, epsilon); !(exact <= min(0, bound)) {
			t.Errorf("ln exact %v, ln bound %v", exact, bound)
		}
	})
}

func TestRMSEIsTheSumOverAllSamples(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d, prior := Binomial{rapid.Int64Range(1, 400).Draw(t, "N"), Typed(anyTheta.Draw(t, "θ"))}, anyPrior.Draw(t, "prior")
		sum := 0.0
		for k := range d.N + 1 {
			mode, _ := d.Counts(k).MAP(prior)
			sum += math.Exp(d.LogProb(k)) * math.Pow(mode.Minus(d.Theta), 2)
		}
		rmse, _ := d.RMSE(prior)
		near(t, "RMSE", rmse, math.Sqrt(sum), 1e-9)
	})
}
