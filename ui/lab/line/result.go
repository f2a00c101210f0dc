package line

import (
	"math"

	"thumbtack/estimator"
	"thumbtack/sim"
	"thumbtack/ui/lab"
)

// result has its lines for x as the plane has it, where real x is rescaled to run from 0 to 1.
// The prior is on those weights.
type result struct {
	state
	xs, ys []float64
	unit   estimator.Unit
	trail  []estimator.Line // the start, and the line after each step

	// The rest exist only if there is a point.
	regression  *estimator.Regression
	loss        estimator.LineLoss
	mle, mapFit estimator.Line
}

func (s *state) Compute(lab.Shared) lab.Result { return s.compute() }

func (s *state) compute() *result {
	r := &result{state: *s, unit: s.Unit(), trail: []estimator.Line{s.start()}}
	r.xs, r.ys, _ = s.Points(sim.Line, 0)
	if s.N == 0 {
		return r
	}
	r.regression = estimator.NewRegression(r.xs, r.ys, 1, r.unit)
	r.mle, r.mapFit = r.fitAt(0), r.fitAt(s.lambda)
	r.loss = r.regression.LineLoss(s.lambda)
	r.trail = r.loss.Descend(s.start(), s.rate, int(s.steps))
	return r
}

func (r *result) fitAt(lambda float64) estimator.Line { return r.regression.Fit(lambda).Line(r.unit) }

// yours is the user's line, where the steps have taken it.
func (r *result) yours() estimator.Line { return r.trail[len(r.trail)-1] }

// yourLoss is 0 where all that is left of it is rounding error.
func (r *result) yourLoss() float64 {
	loss := r.loss.At(r.yours())
	if math.Sqrt(loss) < roundingError*math.Hypot(r.mle.W0, r.mle.W1) {
		return 0
	}
	return loss
}

// roundingError is the share of a line's height that is too small to be anything else.
const roundingError = 1e-12

// hasDescended reports whether the steps have lowered the loss.
func (r *result) hasDescended() bool { return r.loss.At(r.yours()) < r.loss.At(r.trail[0]) }

// yoursAsGiven is that line for x as given.
func (r *result) yoursAsGiven() estimator.Line {
	if len(r.trail) == 1 {
		return r.guess // a change of unit there and back would round it
	}
	return r.yours().OutOf(r.unit)
}

// fitAsGiven is the fit at λ, for x as given.
func (r *result) fitAsGiven(lambda float64) estimator.Line {
	return r.regression.Fit(lambda).Line(estimator.Identity)
}

// overflowed reports whether descent has left the numbers that floating point can hold.
func (r *result) overflowed() bool { return !lab.Finite(r.yourLoss()) }

// diverges reports whether descent has begun at a rate that takes it ever further away.
func (r *result) diverges() bool { return r.steps > 0 && r.rate > r.loss.RateLimit() && !r.arrived() }

// arrived reports whether the loss is within 0.01% of the least, or too near it for the plot to show.
func (r *result) arrived() bool {
	yours, least := r.yourLoss(), r.loss.At(r.mapFit)
	unseen := r.notch() / 1e4
	return yours-least <= max(least/1e4, unseen*unseen)
}

// isInView reports whether any of the user's line is on the plot.
func (r *result) isInView() bool {
	left, right, y := r.yours().At(0), r.yours().At(1), r.yAxis()
	return max(left, right) >= y.Min && min(left, right) <= y.Max
}

func (r *result) trainError(w estimator.Line) float64 { return math.Sqrt(r.loss.Misfit(w)) }

func (r *result) sigma() float64 { return r.Sigma(r.trainError(r.mle)) }

// logL is the log-likelihood of the user's line, for σ > 0.
func (r *result) logL() float64 {
	return -estimator.NegLogLikelihood(int(r.N), r.trainError(r.yours()), r.sigma())
}
