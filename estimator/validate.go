package estimator

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/floats"
)

// LeaveOneOut is, for each degree, the root mean squared error on each point
// of the fit to all the others. It is NaN where such a fit is not unique.
func (f Fits) LeaveOneOut() []float64 {
	// A point's left-out residual is its residual over 1 − its leverage, and
	// both are running sums along the orthogonal directions.
	directions := clone(f.design)
	directions.Rows = f.size
	blas64.Trsm(blas.Left, blas.NoTrans, 1, triangle(f.solved, f.size), directions)
	residual, leverage := slices.Clone(f.ys), make([]float64, len(f.xs))
	misses, without := make([]float64, len(f.xs)), map[int]Fits{}

	errs := make([]float64, f.size)
	for degree := range errs {
		direction := row(directions, degree)[:len(f.xs)]
		floats.AddScaled(residual, -row(f.solved, f.size)[degree], direction)
		if f.lambda == 0 && !f.Spare(degree) {
			errs[degree] = math.NaN()
			continue
		}
		for i, q := range direction {
			leverage[i] += q * q
			miss := residual[i] / (1 - leverage[i])
			if 1-leverage[i] < 1e-4 { // too few digits are left: really refit
				if _, done := without[i]; !done {
					without[i] = f.leaveOut(i)
				}
				miss = f.ys[i]
				if len(f.xs) > 1 {
					miss -= without[i].Polynomial(degree).At(f.xs[i])
				}
			}
			misses[i] = miss
		}
		if f.TrainError(degree) != 0 { // an exact fit stays exact without any one point
			errs[degree] = floats.Norm(misses, 2) / math.Sqrt(float64(len(f.xs)))
		}
	}
	return errs
}

// leaveOut is the fits without point i, or nothing if it is the only one.
func (f Fits) leaveOut(i int) Fits {
	if len(f.xs) == 1 {
		return Fits{}
	}
	xs, ys := slices.Concat(f.xs[:i], f.xs[i+1:]), slices.Concat(f.ys[:i], f.ys[i+1:])
	fits := NewRegression(xs, ys, f.size-1, f.unit).Fit(f.lambda)
	// Only the small triangle is needed from here on.
	return Fits{&Regression{basis: fits.basis, size: fits.size}, f.lambda, fits.solved}
}

// Spare reports whether the MLE stays unique whichever point is left out.
func (r *Regression) Spare(degree int) bool {
	seen := map[float64]int{}
	for _, x := range r.xs {
		if seen[x]++; len(seen) > degree+1 {
			return true
		}
	}
	for _, times := range seen {
		if times == 1 {
			return false
		}
	}
	return len(seen) == degree+1
}

// Verdict says how a degree suits the data.
type Verdict string

// The three verdicts.
const (
	Underfit Verdict = "underfit"
	Good     Verdict = "good"
	Overfit  Verdict = "overfit"
)

// Judge compares a degree with the best one, given the MLE's test error at each
// degree. A degree that is not close to the best underfits or overfits,
// according to the side on which the best lies. A degree that the points cannot
// fix, or whose error is NaN, overfits.
func (r *Regression) Judge(degree int, test []float64) (verdict Verdict, best int) {
	for d, e := range test {
		if r.Unique(d) && e < test[best] {
			best = d
		}
	}
	switch {
	case r.Unique(degree) && closeTo(test[degree], test[best], test[0]):
		return Good, best
	case degree < best:
		return Underfit, best
	default:
		return Overfit, best
	}
}

// closeTo reports whether an error is close to the best, given that of a
// constant. It must be at most 1.2 times the best, which is telling when noise
// is low, and give up at most a tenth of the variance that the best explains,
// which is telling when noise is high. The hundredths keep trifles from deciding.
func closeTo(err, best, constant float64) bool {
	e, b := err/constant, best/constant
	return err <= best || e <= 1.2*b+0.01 && e*e-b*b <= 0.1*(1-b*b)+0.01*b*b
}

// NegLogLikelihood is Σ(y − poly(x))²/2σ² + N·ln(σ√2π) for n points fitted with
// the given training error, under Gaussian noise σ > 0.
func NegLogLikelihood(n int, trainError, sigma float64) float64 {
	z := trainError / sigma
	return float64(n) * (z*z/2 + math.Log(sigma*math.Sqrt(2*math.Pi)))
}

// Penalty is λΣw².
func Penalty(lambda float64, weights []float64) float64 {
	return times(lambda, floats.Dot(weights, weights))
}

// PriorSpread is s = σ/√λ, the standard deviation of the prior that λ stands for.
func PriorSpread(lambda, sigma float64) float64 { return sigma / math.Sqrt(lambda) }
