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

// HiddenTheta is the θ* of a seed: three decimals, from 0.15 to 0.85.
func HiddenTheta(seed int64) float64 {
	const lowest, highest = 150, 850
	thousandths := lowest + newKey(seed, useTheta)%(highest-lowest+1)
	return float64(thousandths) / 1000
}

// NextSeed is a different seed of at most six digits.
func NextSeed(seed int64) int64 {
	step := 1 + int64(newKey(seed, useNextSeed)%(ShortSeeds-1)) // never 0 or a full circle
	return (seed + step) % ShortSeeds
}

// Pick is the index-th of a seed's whole numbers from low to high, for a lesson's own choices.
func Pick(seed, low, high int64, index int) int64 {
	drawn := newKey(seed, usePick).child(uint64(low)).child(uint64(high)).child(uint64(index))
	return low + int64(drawn%key(high-low+1))
}
