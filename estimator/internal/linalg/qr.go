package linalg

import (
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/lapack/lapack64"
)

// QR is the factorisation X = QR of a least-squares problem Xc ≈ y. Q has
// orthonormal columns, so the c of least ‖y − Xc‖ solves Rc = Qᵀy.
type QR struct {
	R    Triangle
	Z    []float64 // Qᵀy
	Rest float64   // ± the length of the part of y outside Q's columns

	// Q as LAPACK holds it: a product of reflections, each with a scale τ.
	reflections Matrix
	tau         []float64
}

// NewQR factorises X, which may have any shape, and applies Qᵀ to y.
func NewQR(x Matrix, y []float64) QR {
	// With y as one more column, the factorisation leaves Qᵀy in its place.
	// Rows of zeros change no fit, and keep the matrix from being wider than tall.
	n := x.columns
	work := NewMatrix(max(x.rows, n+1), n+1)
	for k := range n {
		copy(work.Column(k), x.Column(k))
	}
	copy(work.Column(n), y)
	tau := make([]float64, n+1)
	scratch := make([]float64, n+1)
	lapack64.Gelqf(work.transposed(), tau, scratch, len(scratch))

	r := NewMatrix(n, n)
	for k := range n {
		copy(r.Column(k), work.Column(k)[:k+1])
	}
	return QR{
		R:           Triangle{r},
		Z:           slices.Clone(work.Column(n)[:n]),
		Rest:        work.Column(n)[n],
		reflections: work.firstColumns(n),
		tau:         tau[:n],
	}
}

// Project is Qᵀy for each of one or more other vectors y.
func (qr QR) Project(ys [][]float64) [][]float64 {
	work := NewMatrix(qr.reflections.rows, len(ys))
	for i, y := range ys {
		copy(work.Column(i), y)
	}
	scratch := make([]float64, len(ys))
	q := qr.reflections.transposed()
	lapack64.Ormlq(blas.Right, blas.Trans, q, qr.tau, work.transposed(), scratch, len(scratch))

	zs := make([][]float64, len(ys))
	for i := range zs {
		zs[i] = work.Column(i)[:qr.R.columns]
	}
	return zs
}
