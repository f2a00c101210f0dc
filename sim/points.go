package sim

import (
	"math"
	"math/rand/v2"
)

// Function is a true curve on [0, 1].
type Function string

// The true curves.
const (
	Sine  Function = "sine"  // sin 2πx
	Line  Function = "line"  // 1 − 2x
	Cubic Function = "cubic" // 20x(x − ½)(x − 1)
)

// Functions lists them all.
var Functions = []Function{Sine, Line, Cubic}

// At is the curve's height at x.
func (f Function) At(x float64) float64 {
	switch f {
	case Line:
		return 1 - float64(2*x)
	case Cubic:
		return float64(20 * x * (x - 0.5) * (x - 1))
	default:
		return sine(x)
	}
}

// sine is sin 2πx by its series, since math.Sin's last bit depends on the platform.
func sine(x float64) float64 {
	turn := 0.5 - x
	if math.Abs(turn) > 0.25 {
		turn = math.Copysign(0.5, turn) - turn
	}
	angle := 2 * math.Pi * turn
	sum := 1.0
	for _, ratio := range [...]float64{1. / 420, 1. / 342, 1. / 272, 1. / 210, 1. / 156, 1. / 110, 1. / 72, 1. / 42, 1. / 20, 1. / 6} {
		sum = 1 - float64(angle*angle*ratio*sum)
	}
	return float64(angle * sum)
}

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
	xs, at := make([]float64, n), uint64(newKey(p.Seed, usePoints))
	for i := range xs {
		xs[i] = float64(at>>11) / (1 << 53)
		at += golden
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
