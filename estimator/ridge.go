package estimator

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"thumbtack/estimator/internal/linalg"
	"thumbtack/estimator/internal/newton"
)

// ridge is the equations for the c of least ‖z − Rc‖² + λ‖Wc‖², where w = Wc
// is the weights. That is least squares again, with one more row for each
// weight, which asks it to be 0:
//
//	⎡  R   ⎤ c ≈ ⎡ z ⎤
//	⎣ √λ·W ⎦     ⎣ 0 ⎦
func (r *Regression) ridge(z []float64, lambda float64) system {
	// Only the first rank rows of R and z say anything about c; the others stay 0.
	stacked := linalg.NewMatrix(2*r.size, r.size)
	root := math.Sqrt(lambda)
	for k := range r.size {
		column := stacked.Column(k)
		top, bottom := column[:r.size], column[r.size:]
		copy(top[:r.rank], r.qr.R.Column(k))
		copy(bottom, r.basisWeights[k])
		floats.Scale(root, bottom)
	}
	target := make([]float64, 2*r.size)
	copy(target[:r.rank], z)

	qr := linalg.NewQR(stacked, target)
	return system{r: qr.R, z: qr.Z}
}

// basisWeights is the matrix W, by column: the k+1 weights of each basis polynomial φₖ.
func basisWeights(basis newton.Basis, size int, unit Unit) [][]float64 {
	columns := make([][]float64, size)
	coefficients := make([]float64, size)
	for k := range columns {
		clear(coefficients)
		coefficients[k] = 1
		columns[k] = Polynomial{basis: basis, coefficients: coefficients[:k+1]}.Weights(unit)
	}
	return columns
}

// Penalty is λΣw².
func Penalty(lambda float64, weights []float64) float64 {
	return times(lambda, floats.Dot(weights, weights))
}

// PriorSpread is s = σ/√λ, the standard deviation of the prior that λ stands for.
func PriorSpread(lambda, sigma float64) float64 { return sigma / math.Sqrt(lambda) }
