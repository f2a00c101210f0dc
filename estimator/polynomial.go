package estimator

import (
	"gonum.org/v1/gonum/floats"

	"thumbtack/estimator/internal/newton"
)

// MaxDegree is the highest degree that can be fitted.
const MaxDegree = 15

// Unit is the change of variable u = (x − Min)/Span.
type Unit struct {
	Min, Span float64
}

// Identity leaves x as it is.
var Identity = Unit{Min: 0, Span: 1}

// Of is the u of an x.
func (unit Unit) Of(x float64) float64 { return (x - unit.Min) / unit.Span }

// UnitOf maps the range of xs onto [0, 1]. If all are equal, u is 0.
func UnitOf(xs []float64) Unit {
	if len(xs) == 0 {
		return Identity
	}
	low, high := floats.Min(xs), floats.Max(xs)
	if low == high {
		return Unit{Min: low, Span: 1}
	}
	return Unit{Min: low, Span: high - low}
}

// Polynomial is a fitted curve, Σcₖφₖ(x). Each basis polynomial φₖ has degree k
// and stands in for the textbook's xᵏ, with which a fit would lose its digits.
type Polynomial struct {
	basis        newton.Basis
	coefficients []float64
}

// At is the curve's height at x.
func (p Polynomial) At(x float64) float64 { return p.basis.At(p.coefficients, x) }

// Weights is w in w₀ + w₁u + w₂u² + …, for the given unit of x.
func (p Polynomial) Weights(unit Unit) []float64 {
	return p.basis.Weights(p.coefficients, unit.Min, unit.Span)
}
