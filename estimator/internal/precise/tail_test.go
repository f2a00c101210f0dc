package precise

import (
	"math"
	"testing"
)

func TestCentralExpansionAgreesWithTheFraction(t *testing.T) {
	for _, shapes := range []struct{ a, b float64 }{{1.1e6, 1.1e6}, {1.1e6, 1e12}, {3e9, 2e6}, {6e11, 4e11}} {
		a, b := shapes.a, shapes.b
		mean := a / (a + b)
		spread := math.Sqrt(a*b/(a+b+1)) / (a + b)
		for z := 0.0; z < centralSpreads; z += 0.37 {
			p := mean - z*spread
			theta := Prob{P: p, Q: 1 - p}
			got := math.Exp(BetaLogCDF(a, b, theta))
			want := math.Exp(LogKernel(a, b, theta)) * tailFraction(a, b, theta, Excess(a, b, theta))
			if agrees := math.Abs(got-want) <= 1e-10*want; !agrees {
				t.Errorf("CDF of Beta(%v, %v) at %v = %.17g, want %.17g", a, b, p, got, want)
			}
		}
	}
}
