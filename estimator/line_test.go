package estimator

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

var anyLine = rapid.Custom(func(t *rapid.T) Line {
	weight := rapid.Float64Range(-20, 20)
	return Line{W0: weight.Draw(t, "w0"), W1: weight.Draw(t, "w1")}
})

func TestTheLossOfALineIsItsDefinition(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		xs, ys := points(t)
		r, w, lambda := regress(xs, ys), anyLine.Draw(t, "w"), rapid.Float64Range(0, 10).Draw(t, "λ")
		sum := lambda * (w.W0*w.W0 + w.W1*w.W1)
		for i, x := range xs {
			sum += math.Pow(ys[i]-w.OutOf(r.unit).At(x), 2)
		}
		near(t, "1 + loss", 1+r.LineLoss(lambda).At(w), 1+sum/float64(len(xs)), 1e-10)
	})
}

func TestDescentEndsAtTheMAPOnlyAtASafeRate(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, lambda := regress(points(t)), rapid.SampledFrom([]float64{0, 0.5, 3, 100}).Draw(t, "λ")
		if lambda == 0 && !r.Unique(1) {
			return
		}
		const steps = 10_000
		loss, mode, start := r.LineLoss(lambda), r.Fit(lambda).Line(r.unit), anyLine.Draw(t, "start")
		end := loss.Descend(start, rapid.Float64Range(0.3, 0.98).Draw(t, "share")*loss.RateLimit(), steps)[steps]
		near(t, "100 + w0", 100+end.W0, 100+mode.W0, 1e-9)
		near(t, "100 + w1", 100+end.W1, 100+mode.W1, 1e-9)

		beside := Line{W0: mode.W0 + 1, W1: mode.W1}
		end = loss.Descend(beside, 1.01*loss.RateLimit(), 1000)[1000]
		if end.Length() < 1e6 {
			t.Errorf("just above the limit, descent stays at %v", end)
		}
	})
}

func TestAContourHasOneMisfit(t *testing.T) {
	loss := regress([]float64{0, 1, 5}, []float64{2, 1, 4}).LineLoss(1)
	for angle := range 7 {
		near(t, "excess", loss.Excess(loss.Contour(0.3, float64(angle))), 0.3, 1e-12)
	}
}
