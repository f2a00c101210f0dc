package estimator

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestModeAtTheEdges(t *testing.T) {
	modes := map[Beta]float64{{3, 2}: 2.0 / 3, {1, 2}: 0, {0.5, 1}: 0, {0.5, 3}: 0, {2, 1}: 1, {1, 0.5}: 1}
	for d, want := range modes {
		if mode, ok := d.Mode(); !ok || mode.P != want {
			t.Errorf("mode of %v = %v %v, want %v", d, mode.P, ok, want)
		}
	}
	for _, d := range []Beta{{1, 1}, {0.5, 0.9}} {
		if mode, ok := d.Mode(); ok {
			t.Errorf("mode of %v = %v, want none", d, mode.P)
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

func TestQuantileInvertsTheCDF(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := anyPrior.Draw(t, "prior").Update(anyCounts.Draw(t, "counts"))
		p := anyDelta.Draw(t, "δ") / 2
		if q := d.Quantile(p); q.P > 0 && q.Q > 0 {
			near(t, "CDF(quantile)", math.Exp(d.LogCDF(q)), p, 1e-8) // one bit of θ moves it this much at 10¹²
		}
	})
}

func BenchmarkQuantile(b *testing.B) {
	for b.Loop() {
		Beta{6001, 4001}.Quantile(0.025)
	}
}
