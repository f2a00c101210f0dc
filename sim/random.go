// Package sim makes data from a seed: a tack's flips, repeats of an experiment,
// and noisy points.
//
// A seed gives the same data on every platform and in every release, so nothing
// here may change what it draws. Products that feed a sum are wrapped in
// float64(), which stops the compiler from fusing the two on some processors.
package sim

// MaxFlips is the most flips, or repeats, that a seed supplies.
const MaxFlips = 1_000_000_000_000

// MaxSeed is the largest seed, the last whole number that every JSON reader keeps.
const MaxSeed = 1<<53 - 1

// ShortSeeds is the number of seeds with at most six digits, the ones that the program picks.
const ShortSeeds = 1_000_000

// key names one independent source of random bits. Any part of a stream can be
// drawn without the rest by deriving its key.
type key uint64

// The uses of a seed, each independent of the others.
const (
	useTheta = iota + 1
	useTack
	useSample
	useRepeats
	usePoints
	useNextSeed
)

const golden = 0x9e3779b97f4a7c15 // 2⁶⁴ divided by the golden ratio

func newKey(seed int64, use uint64) key { return key(mix(uint64(seed))).child(use) }

func (k key) child(i uint64) key { return key(mix(uint64(k) ^ mix(i+golden))) }

// Uint64 draws 64 bits and moves on. This is SplitMix64.
func (k *key) Uint64() uint64 {
	*k += golden
	return mix(uint64(*k))
}

// uniform draws a number in (0, 1).
func (k *key) uniform() float64 { return float64(k.Uint64()>>11|1) / (1 << 53) }

func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// HiddenTheta is the θ* of a seed: three decimals, from 0.15 to 0.85.
func HiddenTheta(seed int64) float64 { return float64(150+newKey(seed, useTheta)%701) / 1000 }

// NextSeed is a different seed of at most six digits.
func NextSeed(seed int64) int64 {
	return (seed + 1 + int64(newKey(seed, useNextSeed)%(ShortSeeds-1))) % ShortSeeds
}
