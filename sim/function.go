package sim

import "math"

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
	// By symmetry, find an angle within a quarter turn of 0 that has the same sine.
	turn := 0.5 - x
	if math.Abs(turn) > 0.25 {
		turn = math.Copysign(0.5, turn) - turn
	}
	angle := 2 * math.Pi * turn

	// sin a = a(1 − a²/(2·3)·(1 − a²/(4·5)·(1 − …))), from the inside out.
	sum := 1.0
	for _, ratio := range sineRatios {
		sum = 1 - float64(angle*angle*ratio*sum)
	}
	return float64(angle * sum)
}

var sineRatios = [...]float64{
	1.0 / (20 * 21), 1.0 / (18 * 19), 1.0 / (16 * 17), 1.0 / (14 * 15), 1.0 / (12 * 13),
	1.0 / (10 * 11), 1.0 / (8 * 9), 1.0 / (6 * 7), 1.0 / (4 * 5), 1.0 / (2 * 3),
}
