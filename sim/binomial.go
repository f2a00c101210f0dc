package sim

import (
	"math"
	"math/bits"

	"thumbtack/estimator"
)

// binomial draws the heads in n flips.
//
// A flip is heads if its uniform number is below θ, and the first binary digit
// on which the two differ decides that. At each digit of θ, every undecided flip
// differs with chance ½: it is heads if θ has a 1 there, and tails if a 0.
func (k *key) binomial(n int64, theta float64) (heads int64) {
	if theta == 1 {
		return n
	}
	undecided := n
	digits := theta // those not used yet
	for undecided > 0 && digits > 0 {
		decided := k.fair(undecided)
		undecided -= decided
		digits *= 2
		if digits >= 1 {
			heads += decided
			digits--
		}
	}
	return heads
}

// mostByBits is the most fair flips that are drawn as one random bit each.
const mostByBits = 512

// fair draws the heads in n fair flips.
func (k *key) fair(n int64) int64 {
	if n > mostByBits {
		return k.fairLarge(n)
	}
	heads := 0
	for left := n; left > 0; left -= 64 {
		unused := max(64-left, 0)
		heads += bits.OnesCount64(k.Uint64() >> unused)
	}
	return int64(heads)
}

// fairLarge is Hörmann's transformed rejection with squeeze (BTRS, 1993) at
// p = ½. The constants and the names a, b, u and v are the paper's.
func (k *key) fairLarge(n int64) int64 {
	spread := math.Sqrt(float64(n)) / 2
	b := 1.15 + float64(2.53*spread)
	a := -0.0823 + float64(0.0248*b)
	for {
		// u proposes a count x, and v decides whether to accept it.
		u := k.uniform() - 0.5
		v := k.uniform()
		edge := 0.5 - math.Abs(u)
		x := math.Floor(float64((2*a/edge+b)*u) + float64(n+1)/2)
		if x < 0 || x > float64(n) {
			continue
		}
		surelyUnder := edge >= 0.07 && v <= 0.92-4.2/b
		if surelyUnder {
			return int64(x)
		}
		hat := (2.83 + 5.1/b) * spread / (a/(edge*edge) + b)
		if underFair(n, int64(x), math.Log(v*hat)) {
			return int64(x)
		}
	}
}

// underFair reports whether level ≤ ln(P(x)/P(mode)) for n > mostByBits fair flips.
func underFair(n, x int64, level float64) bool {
	// The normal curve is within slack of that logarithm, so it nearly always decides.
	lead := float64(2*x - n) // heads − tails
	normal := -lead * lead / float64(2*n)
	slack := (1 + normal*normal - 2*normal) / float64(n)
	if math.Abs(level-normal) > slack {
		return level < normal
	}
	exact := estimator.Binomial{N: n, Theta: estimator.NewProb(0.5)}
	return level <= exact.LogProb(x)-exact.LogProb(n/2)
}
