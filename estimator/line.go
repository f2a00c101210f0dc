package estimator

import (
	"math"

	"gonum.org/v1/gonum/stat"
)

// Line is y = W0 + W1·x.
type Line struct {
	W0, W1 float64
}

// At is the line's height at x.
func (w Line) At(x float64) float64 { return w.W0 + w.W1*x }

// Length is √(W0² + W1²), the distance of the weights from the origin.
func (w Line) Length() float64 { return math.Hypot(w.W0, w.W1) }

// In is the same line as a function of u.
func (w Line) In(unit Unit) Line { return Line{W0: w.At(unit.Min), W1: w.W1 * unit.Span} }

// OutOf is the inverse of In.
func (w Line) OutOf(unit Unit) Line {
	slope := w.W1 / unit.Span
	return Line{W0: w.W0 - slope*unit.Min, W1: slope}
}

// Line is the fit of degree 1, for the given unit of x.
func (f Fits) Line(unit Unit) Line {
	w := f.Polynomial(1).Weights(unit)
	return Line{W0: w[0], W1: w[1]}
}

// LineLoss is J(w) = (Σr² + λΣw²)/N, for a line in the unit that the prior is on.
// It is a bowl around the MLE, so a few numbers give it whatever N is.
type LineLoss struct {
	mle            Line
	leastMisfit    float64
	mean, variance float64 // of u
	pull           float64 // λ/N
}

// LineLoss is the loss at λ. The regression must reach degree 1.
func (r *Regression) LineLoss(lambda float64) LineLoss {
	us := make([]float64, len(r.xs))
	for i, x := range r.xs {
		us[i] = r.unit.Of(x)
	}
	mean, variance := stat.PopMeanVariance(us, nil)
	fits := r.Fit(0)
	train := fits.TrainError(1)
	return LineLoss{
		mle: fits.Line(r.unit), leastMisfit: train * train,
		mean: mean, variance: variance, pull: lambda / float64(len(us)),
	}
}

// fromMLE is how w differs from the MLE: in its height at the mean of u, and in its slope.
func (j LineLoss) fromMLE(w Line) (height, slope float64) {
	slope = w.W1 - j.mle.W1
	return w.W0 - j.mle.W0 + slope*j.mean, slope
}

// Excess is how far the misfit of w is above the least: height² + Var(u)·slope².
func (j LineLoss) Excess(w Line) float64 {
	height, slope := j.fromMLE(w)
	return height*height + j.variance*slope*slope
}

// Misfit is Σr²/N.
func (j LineLoss) Misfit(w Line) float64 { return j.leastMisfit + j.Excess(w) }

// At is J(w).
func (j LineLoss) At(w Line) float64 { return j.Misfit(w) + Penalty(j.pull, []float64{w.W0, w.W1}) }

// Gradient is ∇J(w).
func (j LineLoss) Gradient(w Line) Line {
	height, slope := j.fromMLE(w)
	return Line{
		W0: 2 * (height + j.pull*w.W0),
		W1: 2 * (height*j.mean + j.variance*slope + j.pull*w.W1),
	}
}

// Descend is the start and the line after each step of w ← w − rate·∇J(w).
func (j LineLoss) Descend(start Line, rate float64, steps int) []Line {
	trail := append(make([]Line, 0, steps+1), start)
	w := start
	for range steps {
		uphill := j.Gradient(w)
		w = Line{W0: w.W0 - rate*uphill.W0, W1: w.W1 - rate*uphill.W1}
		trail = append(trail, w)
	}
	return trail
}

// RateLimit is the rate above which descent diverges: 2 over the curvature of J in
// its steepest direction, which is the larger eigenvalue of its Hessian.
func (j LineLoss) RateLimit() float64 {
	// Half the Hessian is [1 ū; ū mean(u²)], plus λ/N on the diagonal.
	meanSquare := j.variance + j.mean*j.mean
	larger := (1+meanSquare)/2 + math.Hypot((1-meanSquare)/2, j.mean)
	return 1 / (larger + j.pull)
}

// Contour is the line at an angle around the ellipse of those with a given Excess.
func (j LineLoss) Contour(excess, angle float64) Line {
	variance := j.variance
	if variance == 0 { // all x are equal, so the contours are parallel lines: draw a very long ellipse
		variance = 1e-4
	}
	sin, cos := math.Sincos(angle)
	height, slope := math.Sqrt(excess)*cos, math.Sqrt(excess/variance)*sin
	return Line{W0: j.mle.W0 + height - slope*j.mean, W1: j.mle.W1 + slope}
}
