package sim

import (
	"math"
	"math/bits"

	"thumbtack/estimator"
)

// binomial draws the heads in n flips. A flip is heads if its uniform number is
// below θ, which the first binary digit on which they differ decides.
func (k *key) binomial(n int64, theta float64) (heads int64) {
	if theta == 1 {
		return n
	}
	for n > 0 && theta > 0 {
		differ := k.fair(n)
		n -= differ
		if theta += theta; theta >= 1 {
			heads += differ
			theta--
		}
	}
	return heads
}

// fair draws the heads in n fair flips.
func (k *key) fair(n int64) int64 {
	if n > 512 {
		return k.fairLarge(n)
	}
	heads := 0
	for ; n > 0; n -= 64 {
		heads += bits.OnesCount64(k.Uint64() >> max(64-n, 0))
	}
	return int64(heads)
}

// fairLarge is Hörmann's transformed rejection with squeeze (BTRS, 1993) at p = ½.
func (k *key) fairLarge(n int64) int64 {
	spread := math.Sqrt(float64(n)) / 2
	b := 1.15 + float64(2.53*spread)
	a := -0.0823 + float64(0.0248*b)
	for {
		u, v := k.uniform()-0.5, k.uniform()
		edge := 0.5 - math.Abs(u)
		x := math.Floor(float64((2*a/edge+b)*u) + float64(n+1)/2)
		if x < 0 || x > float64(n) {
			continue
		}
		if edge >= 0.07 && v <= 0.92-4.2/b {
			return int64(x)
		}
		hat := (2.83 + 5.1/b) * spread / (a/(edge*edge) + b)
		if underFair(n, int64(x), math.Log(v*hat)) {
			return int64(x)
		}
	}
}

// underFair reports whether level ≤ ln(P(x)/P(mode)) for n > 512 fair flips.
func underFair(n, x int64, level float64) bool {
	// The normal curve is within slack of the truth, and nearly always decides.
	d := float64(2*x - n)
	normal := -d * d / float64(2*n)
	if slack := (1 + normal*normal - 2*normal) / float64(n); math.Abs(level-normal) > slack {
		return level < normal
	}
	exact := estimator.Binomial{N: n, Theta: estimator.NewProb(0.5)}
	return level <= exact.LogProb(x)-exact.LogProb(n/2)
}
