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
		copy(row(both, k), row(r.l, k)[:r.rank])
		floats.ScaleTo(row(both, k)[r.size:][:k+1], root, r.powers(k))
	}
	copy(row(both, r.size), row(r.l, r.size)[:r.rank])
	factorise(both)
	return Fits{r, lambda, both}
}

// Polynomial is the fit of the given degree.
func (f Fits) Polynomial(degree int) Polynomial {
	z := slices.Clone(row(f.solved, f.size)[:degree+1])
	blas64.Trsv(blas.Trans, triangle(f.solved, len(z)), vector(z))
	return Polynomial{f.basis, z}
}

// powers is the weights of the k-th basis polynomial.
func (r *Regression) powers(k int) []float64 {
	coef := make([]float64, k+1)
	coef[k] = 1
	return Polynomial{r.basis, coef}.Weights(r.unit)
}

// TrainError is the root mean squared error of that fit on its own points.
func (f Fits) TrainError(degree int) float64 {
	// Along the directions that the degree can reach, the MLE leaves no residual.
	residual := slices.Clone(row(f.l, f.size))
	reached := residual[:min(degree+1, f.rank)]
	if f.lambda == 0 {
		clear(reached)
	} else {
		f.shrinkage(degree, reached)
	}
	return floats.Norm(residual, 2) / math.Sqrt(float64(len(f.xs)))
}

// shrinkage replaces y's coordinates z by the part of them that the MAP leaves.
func (f Fits) shrinkage(degree int, z []float64) {
	fit, size := f.Polynomial(degree), floats.Norm(z, 2)
	for k, c := range fit.coef {
		floats.AddScaled(z, -c, row(f.l, k)[:len(z)])
	}
	if floats.Norm(z, 2) > 1e-5*size {
		return
	}
	// That subtraction left few digits. At the minimum, the residual also
	// balances the pull of the penalty, which gives it without one.
	weights := fit.Weights(f.unit)
	for k := range z {
		z[k] = f.lambda * floats.Dot(f.powers(k), weights[:k+1])
	}
	blas64.Trsv(blas.NoTrans, triangle(f.l, len(z)), vector(z))
}

// Refit is the MLE of the given degree for other heights at the same x.
func (r *Regression) Refit(degree int, samples [][]float64) []Polynomial {
	z := matrix(len(samples), r.q.Cols)
	for i, ys := range samples {
		copy(row(z, i), ys)
	}
	q := r.q
	q.Rows = r.size
	lapack64.Ormlq(blas.Right, blas.Trans, q, r.tau[:r.size], z, make([]float64, z.Rows), z.Rows)
	other := *r
	other.l = clone(r.l)
	fits := make([]Polynomial, len(samples))
	for i := range fits {
		copy(row(other.l, r.size), row(z, i))
		fits[i] = other.Fit(0).Polynomial(degree)
	}
	return fits
}
