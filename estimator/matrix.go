package estimator

import (
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/lapack/lapack64"
)

// Fits call gonum's LAPACK directly, since package mat would build all of Q.

func matrix(rows, cols int) blas64.General {
	return blas64.General{Rows: rows, Cols: cols, Stride: cols, Data: make([]float64, rows*cols)}
}

func row(m blas64.General, k int) []float64 { return m.Data[k*m.Stride:][:m.Cols] }

func clone(m blas64.General) blas64.General {
	m.Data = slices.Clone(m.Data)
	return m
}

func triangle(m blas64.General, n int) blas64.Triangular {
	return blas64.Triangular{Uplo: blas.Lower, Diag: blas.NonUnit, N: n, Stride: m.Stride, Data: m.Data}
}

// factorise overwrites m with its LQ factorisation.
func factorise(m blas64.General) (tau []float64) {
	tau = make([]float64, min(m.Rows, m.Cols))
	lapack64.Gelqf(m, tau, make([]float64, m.Rows), m.Rows)
	return tau
}

func vector(z []float64) blas64.Vector { return blas64.Vector{N: len(z), Inc: 1, Data: z} }
