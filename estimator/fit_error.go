package estimator

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// TrainError is √(Σ(y − poly(x))²/N), the root mean squared error of the fit of
// the given degree on its own points.
func (f Fits) TrainError(degree int) float64 {
	// Q keeps lengths, so ‖y − Xc‖² = ‖z − Rc‖² + rest². The fit can change only
	// the first rows of z − Rc, and the MLE makes those 0.
	residual := slices.Clone(f.qr.Z)
	rows := min(degree+1, f.rank)
	if f.lambda == 0 {
		clear(residual[:rows])
	} else {
		copy(residual, f.ridgeResidual(degree, rows))
	}
	return length(residual, f.qr.Rest) / math.Sqrt(float64(len(f.xs)))
}

// ridgeResidual is the first rows of z − Rc for the MAP of the given degree.
func (f Fits) ridgeResidual(degree, rows int) []float64 {
	fit := f.Polynomial(degree)
	z := f.qr.Z[:rows]
	residual := slices.Clone(z)
	for k, c := range fit.coefficients {
		floats.AddScaled(residual, -c, f.qr.R.Column(k)[:rows])
	}
	const cancelled = 1e-5 // a difference this much smaller than z has lost five digits
	if floats.Norm(residual, 2) > cancelled*floats.Norm(z, 2) {
		return residual
	}

	// The gradient is 0 at the minimum, so Rᵀ(z − Rc) = λWᵀw. That gives the
	// residual without a subtraction.
	weights := fit.Weights(f.unit)
	pull := make([]float64, rows)
	for k := range pull {
		pull[k] = f.lambda * floats.Dot(f.basisWeights[k], weights[:k+1])
	}
	return f.qr.R.SolveTransposed(pull)
}

// NegLogLikelihood is Σ(y − poly(x))²/2σ² + N·ln(σ√2π) for n points fitted with
// the given training error, under Gaussian noise σ > 0.
func NegLogLikelihood(n int, trainError, sigma float64) float64 {
	z := trainError / sigma
	return float64(n) * (z*z/2 + math.Log(sigma*math.Sqrt(2*math.Pi)))
}

// NoiseDensity is the height of the Gaussian with standard deviation σ > 0 at a
// residual. The likelihood is the product of these heights.
func NoiseDensity(residual, sigma float64) float64 {
	return math.Exp(-NegLogLikelihood(1, residual, sigma))
}
