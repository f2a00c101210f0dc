package linalg

import (
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/lapack/lapack64"
	"gonum.org/v1/gonum/mat"
)

// SVD is the part of X = USVᵀ that fitted heights depend on. If X is not taller
// than it is wide, U has more rows, as if X ended in rows of zeros.
type SVD struct {
	U Matrix
	S []float64
}

// NewSVD factorises a finite X, by way of X = QR and the SVD of the small R. It
// keeps as many columns as the rank of X, since any further ones are rounding error.
func NewSVD(x Matrix, rank int) SVD {
	qr := NewQR(x, nil)
	var small mat.SVD
	var smallU mat.Dense
	converged := small.Factorize(mat.NewDense(x.columns, x.columns, qr.R.data).T(), mat.SVDThinU)
	if !converged {
		panic("the SVD of a finite matrix did not converge")
	}
	small.UTo(&smallU)

	u := NewMatrix(qr.reflections.rows, rank)
	for k := range rank {
		mat.Col(u.Column(k)[:x.columns], k, &smallU)
	}
	scratch := make([]float64, x.columns)
	lapack64.Ormlq(blas.Right, blas.NoTrans, qr.reflections.transposed(), qr.tau, u.transposed(), scratch, len(scratch))
	return SVD{U: u, S: small.Values(nil)[:rank]}
}

// Split is Uᵀy, and the rest of y, which lies outside U's columns.
func (d SVD) Split(y []float64) (z, rest []float64) {
	rest = slices.Concat(y, make([]float64, d.U.rows-len(y)))
	z = make([]float64, d.U.columns)
	for k := range z {
		z[k] = floats.Dot(d.U.Column(k), rest)
		floats.AddScaled(rest, -z[k], d.U.Column(k))
	}
	return z, rest
}
