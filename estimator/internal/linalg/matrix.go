// Package linalg is the linear algebra of least squares, in the textbook's
// terms: X = QR, and Rc = Qᵀy.
//
// It calls gonum's LAPACK directly, since package mat would build all of Q.
// Matrices are stored a column at a time and gonum reads them a row at a time,
// so gonum sees every matrix transposed: our QR is its LQ.
package linalg

import (
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
)

// Matrix is a dense matrix. Copies share their elements.
type Matrix struct {
	rows, columns int
	data          []float64
}

// NewMatrix is a matrix of zeros.
func NewMatrix(rows, columns int) Matrix {
	return Matrix{rows: rows, columns: columns, data: make([]float64, rows*columns)}
}

// Column is column k. Writing to it changes the matrix.
func (m Matrix) Column(k int) []float64 { return m.data[k*m.rows : (k+1)*m.rows] }

// firstColumns is the first n columns, which it shares with m.
func (m Matrix) firstColumns(n int) Matrix {
	return Matrix{rows: m.rows, columns: n, data: m.data[:n*m.rows]}
}

// transposed is m as gonum sees it.
func (m Matrix) transposed() blas64.General {
	return blas64.General{Rows: m.columns, Cols: m.rows, Stride: m.rows, Data: m.data}
}

// TimesInverse is m·R⁻¹.
func (m Matrix) TimesInverse(r Triangle) Matrix {
	product := Matrix{rows: m.rows, columns: m.columns, data: slices.Clone(m.data)}
	blas64.Trsm(blas.Left, blas.NoTrans, 1, r.transposedCorner(m.columns), product.transposed())
	return product
}

// Triangle is a square matrix R with zeros below its diagonal.
type Triangle struct {
	Matrix
}

// Solve is the c with Rc = z. A short z uses only the top left corner of R.
func (r Triangle) Solve(z []float64) []float64 {
	c := slices.Clone(z)
	blas64.Trsv(blas.Trans, r.transposedCorner(len(c)), vector(c))
	return c
}

// SolveTransposed is the c with Rᵀc = z. A short z uses only the top left corner of R.
func (r Triangle) SolveTransposed(z []float64) []float64 {
	c := slices.Clone(z)
	blas64.Trsv(blas.NoTrans, r.transposedCorner(len(c)), vector(c))
	return c
}

// transposedCorner is the top left n×n corner of R as gonum sees it.
func (r Triangle) transposedCorner(n int) blas64.Triangular {
	return blas64.Triangular{Uplo: blas.Lower, Diag: blas.NonUnit, N: n, Stride: r.rows, Data: r.data}
}

func vector(v []float64) blas64.Vector { return blas64.Vector{N: len(v), Inc: 1, Data: v} }
