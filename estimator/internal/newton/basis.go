// Package newton is the basis of polynomials that curves are fitted in.
//
// The powers 1, x, x², … are too nearly alike to fit with: at high degrees most
// digits are lost. These polynomials span the same curves and keep the digits.
package newton

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"thumbtack/estimator/internal/linalg"
)

// Basis is the Newton polynomials φ₀ = 1, φₖ₊₁ = φₖ·(x − nodeₖ)·gainₖ.
//
// Each node is the data point where φₖ is largest (Leja's order), and the gain
// scales the peak of φₖ₊₁ to 1. That keeps the polynomials unlike each other
// however the points are spaced.
type Basis struct {
	node, gain []float64
}

// NewBasis builds size polynomials for the points xs. Column k of values is φₖ
// at the points, and rank is the number of distinct x, up to size.
//
// The polynomials from φ_rank on are 0 at every point, so they have no peak.
// They take origin as their node and 1/span as their gain.
func NewBasis(xs []float64, size int, origin, span float64) (b Basis, values linalg.Matrix, rank int) {
	b = Basis{node: make([]float64, size-1), gain: make([]float64, size-1)}
	values = linalg.NewMatrix(len(xs), size)
	floats.AddConst(1, values.Column(0))
	rank = 1
	node := floats.Min(xs)
	for k := range size - 1 {
		last, next := values.Column(k), values.Column(k+1)
		peak := 0.0
		peakX := origin
		for i, x := range xs {
			next[i] = last[i] * (x - node)
			if height := math.Abs(next[i]); height > peak {
				peak = height
				peakX = x
			}
		}
		gain := 1 / span
		if peak > 0 {
			gain = 1 / peak
			rank++
		}
		floats.Scale(gain, next)
		b.node[k] = node
		b.gain[k] = gain
		node = peakX
	}
	return b, values, rank
}

// At is Σcₖφₖ(x), by Horner's rule.
func (b Basis) At(c []float64, x float64) float64 {
	degree := len(c) - 1
	y := c[degree]
	for k := degree - 1; k >= 0; k-- {
		y = y*(x-b.node[k])*b.gain[k] + c[k]
	}
	return y
}

// Weights rewrites Σcₖφₖ(x) as w₀ + w₁u + w₂u² + …, where x = origin + span·u.
func (b Basis) Weights(c []float64, origin, span float64) []float64 {
	// This is Horner's rule as in At, with the polynomial w in place of the
	// number y, and shift + span·u in place of x − node.
	degree := len(c) - 1
	w := make([]float64, len(c))
	w[0] = c[degree]
	for k := degree - 1; k >= 0; k-- {
		shift := origin - b.node[k]
		for j := degree - k; j > 0; j-- {
			w[j] = (w[j]*shift + w[j-1]*span) * b.gain[k]
		}
		w[0] = w[0]*shift*b.gain[k] + c[k]
	}
	return w
}
