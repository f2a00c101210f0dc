package estimator

import (
	"math"
	"testing"
)

func TestPeekingAgreesWithListingEverySequence(t *testing.T) {
	const flips, theta = 12, 0.6
	for _, method := range Methods {
		interval := Interval{Method: method, Delta: 0.3, Prior: Beta{A: 2, B: 2}}
		var atEnd, atAnyLook float64
		for sequence := range 1 << flips {
			c, misses, hasMissed := Counts{}, false, false
			for i := range flips {
				c.Heads += int64(sequence >> i & 1)
				c.Tails = int64(i+1) - c.Heads
				misses = interval.Low(c).P > theta || interval.High(c).P < theta
				hasMissed = hasMissed || misses
			}
			chance := math.Exp(c.LogLikelihood(NewProb(theta)))
			atEnd += chance * indicator[misses]
			atAnyLook += chance * indicator[hasMissed]
		}
		once, ever := interval.Peeking(Binomial{N: flips, Theta: Typed(theta)})
		if math.Abs(once[flips-1]-atEnd) > 1e-12 || math.Abs(ever[flips-1]-atAnyLook) > 1e-12 {
			t.Errorf("%s: %v and %v, want %v and %v", method, once[flips-1], ever[flips-1], atEnd, atAnyLook)
		}
	}
}

var indicator = map[bool]float64{true: 1}
