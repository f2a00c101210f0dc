package estimator

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/lapack/lapack64"
)

// rounding is the relative size below which a residual is only rounding error.
const rounding = 2e-15

// Regression is the least-squares problem for some points, factorised once to
// serve every degree up to a limit and every λ.
//
// Matrices hold one basis polynomial a row, with y as the last, so the
// factorisation is LQ: the transpose of the textbook's QR.
type Regression struct {
	xs, ys []float64
	unit   Unit
	basis  basis
	size   int            // basis polynomials
	rank   int            // distinct x, up to size
	design blas64.General // the basis and y at the points
	l, q   blas64.General // the triangle, and LAPACK's form of the whole
	tau    []float64
}

// NewRegression prepares fits up to the given degree for one or more points.
// The prior, and the choice among equal fits, are on the weights in unit.
func NewRegression(xs, ys []float64, degree int, unit Unit) *Regression {
	r := &Regression{xs: xs, ys: ys, unit: unit, size: degree + 1}
	r.design = matrix(r.size+1, max(len(xs), r.size+1))
	r.basis, r.rank = newBasis(xs, r.size, unit, r.design)
	copy(row(r.design, r.size), ys)
	r.q = clone(r.design)
	r.tau = factorise(r.q)
	r.l = matrix(r.size+1, r.size+1)
	for k := range r.size + 1 {
		copy(row(r.l, k), row(r.q, k)[:k+1])
	}
	// Parts of y that are only rounding error are 0, so an exact fit is exact.
	z := row(r.l, r.size)
	noise := rounding * floats.Norm(z, 2)
	for k := range z {
		if math.Abs(z[k]) < noise {
			z[k] = 0
		}
	}
	return r
}

// Unique reports whether only one polynomial of the degree fits best, which
// takes as many distinct x as weights.
func (r *Regression) Unique(degree int) bool { return degree < r.rank }

// Fits is the polynomials that minimise Σ(y − poly(x))² + λΣw², one a degree.
type Fits struct {
	*Regression
	lambda float64
	solved blas64.General // the triangle with the penalty in it
}

// Fit gives the MLE for λ = 0, and otherwise the MAP under a prior N(0, σ²/λ)
// on each weight. Where the MLE is not unique it is the one of least Σw².
func (r *Regression) Fit(lambda float64) Fits {
	if lambda == 0 && r.rank == r.size {
		return Fits{r, 0, r.l}
	}
	// The penalty is more points, each asking for one weight to be 0. A
	// vanishing λ leaves the fit alone and settles only what the data do not.
	root := math.Sqrt(max(lambda, 1e-200))
	both := matrix(r.size+1, 2*r.size)
	for k := range r.size {
		coef := make([]float64, k+1)
		coef[k] = root
		copy(row(both, k), row(r.l, k)[:r.rank])
		copy(row(both, k)[r.size:], Polynomial{r.basis, coef}.Weights(r.unit))
	}
	copy(row(both, r.size), row(r.l, r.size)[:r.rank])
	factorise(both)
	return Fits{r, lambda, both}
}

// Polynomial is the fit of the given degree.
func (f Fits) Polynomial(degree int) Polynomial {
	return f.solve(slices.Clone(row(f.solved, f.size)[:degree+1]))
}

// solve turns y's coordinates along the orthogonal directions into a curve.
func (f Fits) solve(z []float64) Polynomial {
	blas64.Trsv(blas.Trans, triangle(f.solved, len(z)), blas64.Vector{N: len(z), Inc: 1, Data: z})
	return Polynomial{f.basis, z}
}

// TrainError is the root mean squared error of that fit on its own points.
func (f Fits) TrainError(degree int) float64 {
	residual := slices.Clone(row(f.l, f.size))
	if f.lambda == 0 {
		clear(residual[:min(degree+1, f.rank)])
	} else {
		for k, c := range f.Polynomial(degree).coef {
			floats.AddScaled(residual, -c, row(f.l, k))
		}
	}
	return floats.Norm(residual, 2) / math.Sqrt(float64(len(f.xs)))
}

// Refit is the MLE of the given degree for other heights at the same x.
func (r *Regression) Refit(degree int, samples [][]float64) []Polynomial {
	z := matrix(len(samples), r.q.Cols)
	for i, ys := range samples {
		copy(row(z, i), ys)
	}
	q := r.q
	q.Rows = min(degree+1, r.rank)
	lapack64.Ormlq(blas.Right, blas.Trans, q, r.tau[:q.Rows], z, make([]float64, z.Rows), z.Rows)
	// At a vanishing λ the penalty turns no direction that the data fix, but it
	// can reverse one.
	mle := r.Fit(0)
	fits := make([]Polynomial, len(samples))
	for i := range fits {
		coords := make([]float64, degree+1)
		for k := range q.Rows {
			coords[k] = row(z, i)[k] * row(mle.solved, k)[k] / row(r.l, k)[k]
		}
		fits[i] = mle.solve(coords)
	}
	return fits
}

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
