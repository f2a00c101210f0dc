package estimator

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"thumbtack/estimator/internal/linalg"
	"thumbtack/estimator/internal/newton"
)

// Regression is the least-squares problem for some points: find the
// coefficients c of least ‖y − Xc‖², where column k of X is φₖ at the points.
//
// With X = QR and z = Qᵀy, the answer solves Rc = z. A lower degree uses the
// first columns of X, and so the top left corner of R: one factorisation
// serves every degree.
type Regression struct {
	xs, ys []float64
	unit   Unit
	basis  newton.Basis
	size   int           // the columns of X, one more than the highest degree
	rank   int           // the rank of X: the number of distinct x, up to size
	design linalg.Matrix // X
	qr     linalg.QR

	basisWeights [][]float64 // W, which turns coefficients into weights
}

// NewRegression prepares fits up to the given degree for one or more points.
// The prior, and the choice among equal fits, are on the weights in unit.
func NewRegression(xs, ys []float64, degree int, unit Unit) *Regression {
	size := degree + 1
	basis, design, rank := newton.NewBasis(xs, size, unit.Min, unit.Span)
	qr := linalg.NewQR(design, ys)
	dropRounding(&qr)
	return &Regression{
		xs: xs, ys: ys, unit: unit,
		basis: basis, size: size, rank: rank, design: design, qr: qr,
		basisWeights: basisWeights(basis, size, unit),
	}
}

// rounding is the relative size below which a residual is only rounding error.
const rounding = 2e-15

// dropRounding sets to 0 the parts of y that are only rounding error, so that
// an exact fit has an error of exactly 0.
func dropRounding(qr *linalg.QR) {
	negligible := rounding * length(qr.Z, qr.Rest)
	for k, z := range qr.Z {
		if math.Abs(z) < negligible {
			qr.Z[k] = 0
		}
	}
	if math.Abs(qr.Rest) < negligible {
		qr.Rest = 0
	}
}

// length is √(Σzₖ² + rest²).
func length(z []float64, rest float64) float64 {
	return floats.Norm(slices.Concat(z, []float64{rest}), 2)
}

// Unique reports whether only one polynomial of the degree fits best, which
// takes as many distinct x as weights.
func (r *Regression) Unique(degree int) bool { return degree < r.rank }

// Fits is the polynomials that minimise Σ(y − poly(x))² + λΣw², one for each degree.
type Fits struct {
	*Regression
	lambda float64
	system system
}

// system is the equations Rc = z, which the coefficients of a fit solve.
type system struct {
	r linalg.Triangle
	z []float64
}

// solve is the coefficients of the fit of the given degree.
func (s system) solve(degree int) []float64 { return s.r.Solve(s.z[:degree+1]) }

// Fit gives the MLE for λ = 0, and otherwise the MAP under a prior N(0, σ²/λ)
// on each weight. Where the MLE is not unique it is the one of least Σw².
func (r *Regression) Fit(lambda float64) Fits {
	return Fits{Regression: r, lambda: lambda, system: r.systemFor(r.qr.Z, lambda)}
}

// Polynomial is the fit of the given degree.
func (f Fits) Polynomial(degree int) Polynomial {
	return Polynomial{basis: f.basis, coefficients: f.system.solve(degree)}
}

// FitEach is the MLE of the given degree for each sample of other heights at the same x.
func (r *Regression) FitEach(degree int, samples [][]float64) []Polynomial {
	fits := make([]Polynomial, len(samples))
	for i, z := range r.qr.Project(samples) {
		fits[i] = Polynomial{basis: r.basis, coefficients: r.systemFor(z, 0).solve(degree)}
	}
	return fits
}

// systemFor is the equations of the fit at λ to the heights y with Qᵀy = z.
func (r *Regression) systemFor(z []float64, lambda float64) system {
	if lambda == 0 && r.rank == r.size {
		return system{r: r.qr.R, z: z}
	}
	// Of many equally good fits, a vanishing λ picks the one of least Σw².
	const vanishing = 1e-200
	return r.ridge(z, max(lambda, vanishing))
}
