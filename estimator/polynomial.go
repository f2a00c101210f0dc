package estimator

import (
	"math"

	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/integrate/quad"
)

// MaxDegree is the highest degree that can be fitted.
const MaxDegree = 15

// Unit is the change of variable u = (x − Min)/Span.
type Unit struct {
	Min, Span float64
}

// Identity leaves x as it is.
var Identity = Unit{0, 1}

// UnitOf maps the range of xs onto [0, 1]. If all are equal, u is 0.
func UnitOf(xs []float64) Unit {
	if len(xs) == 0 {
		return Identity
	}
	low, high := floats.Min(xs), floats.Max(xs)
	if low == high {
		return Unit{low, 1}
	}
	return Unit{low, high - low}
}

// basis is the Newton polynomials φ₀ = 1, φₖ₊₁ = φₖ·(x − nodeₖ)·gainₖ.
//
// Powers of x are too nearly alike to fit with. Here each node is the data
// point where φₖ is largest (Leja's order) and the gain scales that peak to 1,
// which keeps the columns apart however the points are spaced.
type basis struct {
	node, gain []float64
}

// newBasis builds size polynomials for xs and writes their values, one
// polynomial a row, into values. Rank of them are not zero on every point.
func newBasis(xs []float64, size int, unit Unit, values blas64.General) (b basis, rank int) {
	values.Cols = len(xs)
	floats.AddConst(1, row(values, 0))
	node, rank := floats.Min(xs), 1
	for k := 1; k < size; k++ {
		last, next := row(values, k-1), row(values, k)
		peak, at := 0.0, unit.Min
		for i, x := range xs {
			next[i] = last[i] * (x - node)
			if height := math.Abs(next[i]); height > peak {
				peak, at = height, x
			}
		}
		if peak > 0 {
			rank++
		} else {
			peak = unit.Span
		}
		floats.Scale(1/peak, next)
		b.node, b.gain = append(b.node, node), append(b.gain, 1/peak)
		node = at
	}
	return b, rank
}

// Polynomial is a fitted curve.
type Polynomial struct {
	basis
	coef []float64
}

// At is the curve's height at x.
func (p Polynomial) At(x float64) float64 {
	y := p.coef[len(p.coef)-1]
	for k := len(p.coef) - 2; k >= 0; k-- {
		y = y*(x-p.node[k])*p.gain[k] + p.coef[k]
	}
	return y
}

// Weights is w in w₀ + w₁u + w₂u² + …, for the given unit of x.
func (p Polynomial) Weights(unit Unit) []float64 {
	w := make([]float64, len(p.coef))
	w[0] = p.coef[len(w)-1]
	for k := len(w) - 2; k >= 0; k-- { // At, with a polynomial for y
		shift := unit.Min - p.node[k]
		for j := len(w) - 1 - k; j > 0; j-- {
			w[j] = (w[j]*shift + w[j-1]*unit.Span) * p.gain[k]
		}
		w[0] = w[0]*shift*p.gain[k] + p.coef[k]
	}
	return w
}

// Truth is a known function on [0, 1], seen through Gaussian noise.
type Truth struct {
	noise        float64
	x, weight, y []float64 // the function at the nodes of a quadrature rule
}

// NewTruth is the smooth function f with noise of standard deviation σ.
func NewTruth(f func(float64) float64, sigma float64) Truth {
	const nodes = 32 // Gauss–Legendre, exact to degree 63
	t := Truth{sigma, make([]float64, nodes), make([]float64, nodes), make([]float64, nodes)}
	quad.Legendre{}.FixedLocations(t.x, t.weight, 0, 1)
	for i, x := range t.x {
		t.y[i] = f(x)
	}
	return t
}

// TestError is the root mean squared error of p on a new point, √(∫(p − f)² + σ²).
func (t Truth) TestError(p Polynomial) float64 {
	sum := 0.0
	for i, x := range t.x {
		miss := p.At(x) - t.y[i]
		sum += t.weight[i] * miss * miss
	}
	if sum < rounding*rounding {
		return t.noise
	}
	return math.Sqrt(sum + t.noise*t.noise)
}
