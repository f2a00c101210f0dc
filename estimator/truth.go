package estimator

import (
	"math"

	"gonum.org/v1/gonum/integrate/quad"
)

// Truth is a known function f on [0, 1], seen through Gaussian noise.
type Truth struct {
	f         func(float64) float64
	sigma     float64
	x, weight []float64 // a rule for integrals: ∫g = Σ weight·g(x)
	y         []float64 // f(x)
}

// NewTruth is the smooth function f with noise of standard deviation σ.
func NewTruth(f func(float64) float64, sigma float64) Truth {
	const nodes = 32 // Gauss–Legendre, exact to degree 63
	t := Truth{f: f, sigma: sigma, x: make([]float64, nodes), weight: make([]float64, nodes)}
	quad.Legendre{}.FixedLocations(t.x, t.weight, 0, 1)
	t.y = t.Heights(t.x)
	return t
}

// Heights is f at xs, without noise. A fit is linear in y, so the fit to these is the mean fit.
func (t Truth) Heights(xs []float64) []float64 {
	ys := make([]float64, len(xs))
	for i, x := range xs {
		ys[i] = t.f(x)
	}
	return ys
}

// TestError is the root mean squared error of p on a new point, √(∫(p − f)² + σ²).
func (t Truth) TestError(p Polynomial) float64 { return math.Sqrt(t.distance2(p) + t.sigma*t.sigma) }

// distance2 is ∫(p − f)².
func (t Truth) distance2(p Polynomial) float64 {
	integral := t.integralOfSquare(func(i int) float64 { return p.At(t.x[i]) - t.y[i] })
	if integral < rounding*rounding { // p is f
		return 0
	}
	return integral
}

// integralOfSquare is ∫g², given g at each node of the rule.
func (t Truth) integralOfSquare(g func(node int) float64) float64 {
	integral := 0.0
	for node, weight := range t.weight {
		height := g(node)
		integral += weight * height * height
	}
	return integral
}
