package overfit

import (
	"math"

	"thumbtack/estimator"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/idea"
	"thumbtack/ui/lab/tack"
)

type result struct {
	tack.Estimates
	sample     tack.Sample
	experiment estimator.Binomial // every sample of this size
	source     lab.Source

	mle, withPrior rival
	bestLoss       float64  // the test loss of θ itself
	extreme        *float64 // the chance of a sample whose MLE is 0 or 1
}

// rival is the MLE or the MAP, with its scores. The MLE is the MAP under a flat prior.
type rival struct {
	name  string
	role  chart.Role
	prior estimator.Beta

	train, test *float64 // the loss per flip on the flips seen, and on future ones
	rmse        *float64 // over all samples of this size
}

func (s *state) Compute(shared lab.Shared) lab.Result {
	theta := estimator.Typed(s.theta)
	r := result{
		sample: s.sample(), experiment: estimator.Binomial{N: s.n, Theta: theta},
		source: s.source, bestLoss: estimator.Loss(theta, theta),
	}
	r.Estimates = tack.Estimate(r.sample, s.n, shared.Prior)
	r.mle = r.score("MLE", chart.MLE, estimator.Flat)
	r.withPrior = r.score("MAP", chart.MAP, shared.Prior)
	if s.n > 0 {
		r.extreme = new(r.experiment.Extreme())
	}
	return r
}

func (r result) score(name string, role chart.Role, prior estimator.Beta) rival {
	return rival{
		name: name, role: role, prior: prior,
		train: trainLoss(r.Counts, prior), test: r.testLoss(r.Counts, prior), rmse: r.rmse(r.experiment.N, prior),
	}
}

// rivals is those that are shown.
func (r result) rivals(t lab.Telling) []rival {
	var shown []rival
	if t.Has(idea.MLE) {
		shown = append(shown, r.mle)
	}
	if t.Has(idea.MAP) {
		shown = append(shown, r.withPrior)
	}
	return shown
}

// isImpossible reports whether the flips given by hand could not come from the θ assumed.
func (r result) isImpossible() bool {
	return math.IsInf(r.Counts.LogLikelihood(r.experiment.Theta), -1)
}

func trainLoss(c estimator.Counts, prior estimator.Beta) *float64 {
	rate, hasFlips := c.MLE()
	estimate, hasEstimate := c.MAP(prior)
	if !hasFlips || !hasEstimate {
		return nil
	}
	return new(estimator.Loss(rate, estimate))
}

func (r result) testLoss(c estimator.Counts, prior estimator.Beta) *float64 {
	estimate, ok := c.MAP(prior)
	if !ok {
		return nil
	}
	return new(estimator.Loss(r.experiment.Theta, estimate))
}

func (r result) rmse(n int64, prior estimator.Beta) *float64 {
	return lab.If(estimator.Binomial{N: n, Theta: r.experiment.Theta}.RMSE(prior))
}

// surprised reports whether the estimate rules out a flip that can happen.
func (v rival) surprised() bool { return v.test != nil && math.IsInf(*v.test, 1) }
