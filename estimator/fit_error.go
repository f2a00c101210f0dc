package estimator

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/integrate/quad"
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

// Truth is a known function f on [0, 1], seen through Gaussian noise.
type Truth struct {
	f         func(float64) float64
	sigma     float64
	x, weight []float64 // a rule for integrals: ∫g = Σ weight·g(x)
	y         []float64 // f(x)
}

// NewTruth is the smooth function f with noise of standard deviation σ.
func NewTruth(f func(float64) float64, sigma float64) Truth {
	const nodes = 32 // Gauss–Legendre, exact to degree 63
	t := Truth{
		f:      f,
		sigma:  sigma,
		x:      make([]float64, nodes),
		weight: make([]float64, nodes),
		y:      make([]float64, nodes),
	}
	quad.Legendre{}.FixedLocations(t.x, t.weight, 0, 1)
	for i, x := range t.x {
		t.y[i] = f(x)
	}
	return t
}

// TestError is the root mean squared error of p on a new point, √(∫(p − f)² + σ²).
func (t Truth) TestError(p Polynomial) float64 { return math.Sqrt(t.distance2(p) + t.sigma*t.sigma) }

// distance2 is ∫(p − f)².
func (t Truth) distance2(p Polynomial) float64 {
	integral := t.integralOfSquare(func(i int) float64 { return p.At(t.x[i]) - t.y[i] })
	if integral < rounding*rounding { // p is f
		return 0
	}
	return integral
}

// integralOfSquare is ∫g², given g at each node of the rule.
func (t Truth) integralOfSquare(g func(node int) float64) float64 {
	integral := 0.0
	for node, weight := range t.weight {
		height := g(node)
		integral += weight * height * height
	}
	return integral
}
