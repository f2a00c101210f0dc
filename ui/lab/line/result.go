package line

import (
	"math"

	"thumbtack/estimator"
	"thumbtack/sim"
	"thumbtack/ui/lab"
)

// result has its lines in the unit of the plane, which is the one that the prior is on.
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
func (r *result) overflowed() bool { return !lab.Finite(r.loss.At(r.yours())) }

// diverges reports whether descent has begun at a rate that takes it ever further away.
func (r *result) diverges() bool { return r.steps > 0 && r.rate > r.loss.RateLimit() && !r.arrived() }

// arrived reports whether the loss is within 0.01% of the least, or too near it for the plot to show.
func (r *result) arrived() bool {
	yours, least := r.loss.At(r.yours()), r.loss.At(r.mapFit)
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
