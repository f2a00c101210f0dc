package sim

import "math/rand/v2"

// Points is noisy points from a true curve. The x values and the noise draws
// depend on the seed alone, and more points leave the earlier ones in place.
type Points struct {
	Seed  int64
	Truth Function
	Noise float64 // the standard deviation σ
}

// X is the first n positions. They step by the golden ratio from a seeded
// start, so that any number of them is spread evenly over [0, 1).
func (p Points) X(n int) []float64 {
	xs := make([]float64, n)
	at := uint64(newKey(p.Seed, usePoints))
	for i := range xs {
		xs[i] = fraction(at)
		at += golden // overflow wraps x around from 1 to 0
	}
	return xs
}

// Y is the heights at xs in each of the first few samples. Samples differ only
// in their noise.
func (p Points) Y(xs []float64, samples int) [][]float64 {
	truth := make([]float64, len(xs))
	for i, x := range xs {
		truth[i] = p.Truth.At(x)
	}
	all := make([][]float64, samples)
	for s := range all {
		k := newKey(p.Seed, usePoints).child(uint64(s))
		noise := rand.New(&k)
		all[s] = make([]float64, len(xs))
		for i, y := range truth {
			draw := float32(noise.NormFloat64()) // without the bits that vary by platform
			all[s][i] = y + float64(p.Noise*float64(draw))
		}
	}
	return all
}
