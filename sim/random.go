package sim

// key names one independent source of random bits, and is the state of that
// source as it is drawn from. Any part of a stream can be drawn without the rest
// by deriving its key.
type key uint64

// The uses of a seed, each independent of the others. Their numbers decide what
// a seed draws, so a new one goes at the end.
const (
	useTheta = iota + 1
	useTack
	useSample
	useRepeats
	usePoints
	useNextSeed
	usePick
)

const golden = 0x9e3779b97f4a7c15 // 2⁶⁴ divided by the golden ratio

// newKey is the key for one use of a seed.
func newKey(seed int64, use uint64) key { return key(mix(uint64(seed))).child(use) }

// child is the i-th key derived from k.
func (k key) child(i uint64) key { return key(mix(uint64(k) ^ mix(i+golden))) }

// Uint64 draws 64 bits and moves on. This is SplitMix64.
func (k *key) Uint64() uint64 {
	*k += golden
	return mix(uint64(*k))
}

// uniform draws a number in (0, 1).
func (k *key) uniform() float64 {
	const lastKeptBit = 1 << droppedBits // setting it rules out 0
	return fraction(k.Uint64() | lastKeptBit)
}

// A float64 holds 53 of 64 random bits.
const (
	floatBits   = 53
	droppedBits = 64 - floatBits
)

// fraction is x/2⁶⁴, rounded down to a number in [0, 1).
func fraction(x uint64) float64 { return float64(x>>droppedBits) / (1 << floatBits) }

// mix scrambles x, so that each bit of x affects every bit of the result.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
