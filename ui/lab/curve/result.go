package curve

import (
	"slices"
	"sync"

	"thumbtack/estimator"
	"thumbtack/sim"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/idea"
)

type result struct {
	state
	xs, ys []float64       // the points shown
	unit   estimator.Unit  // of x, in which the prior is on the weights
	known  estimator.Truth // the function behind simulated points

	// The rest exist only if there is a point.
	mle, mapFit fit
	unique      bool // one polynomial of the degree fits best
	verdict     estimator.Verdict
	bestDegree  int
	others      []estimator.Polynomial // the overlay: the MLEs of other samples
	onFewer     func() []errorsAt      // errorsOnFewer, computed once
}

// fit is the MLE or the MAP.
type fit struct {
	name  string
	role  chart.Role
	curve estimator.Polynomial

	weights      []float64 // for x as given
	priorWeights []float64 // for x in the unit that the prior is on

	// The errors at each degree. For real points, the list of test errors ends
	// where leaving a point out leaves no unique fit.
	trainErrors, testErrors []float64
	train                   float64 // at the chosen degree
	test                    *float64
}

// errorsAt is the errors at one degree, or at one number of points.
type errorsAt struct {
	at            int64
	train         float64 // of the MLE
	test, testMAP *float64
}

// overlaySamples is how many other samples the overlay fits.
const overlaySamples = 20

func (s *state) Compute(lab.Shared) lab.Result {
	r := result{state: *s}
	var otherYs [][]float64
	if s.real() {
		r.xs, r.ys = s.points.X[:s.n], s.points.Y[:s.n]
		r.unit = estimator.UnitOf(s.points.X)
	} else {
		r.xs, r.ys, otherYs = s.simulate()
		r.unit = estimator.Identity
		r.known = estimator.NewTruth(s.truth.At, s.noise)
	}
	if s.n == 0 {
		return &r
	}

	degree := int(s.degree)
	regression := estimator.NewRegression(r.xs, r.ys, estimator.MaxDegree, r.unit)
	r.mle = r.fit("MLE", chart.MLE, regression.Fit(0))
	r.mapFit = r.fit("MAP", chart.MAP, regression.Fit(s.lambda))
	r.unique = regression.Unique(degree)
	r.verdict, r.bestDegree = regression.Judge(degree, r.mle.testErrors)
	if len(otherYs) > 0 {
		r.others = regression.Refit(degree, otherYs)
	}
	// Only one pane needs the fits to fewer points, so nothing else waits for them.
	r.onFewer = sync.OnceValue(r.errorsOnFewer)
	if s.Slow() {
		go r.onFewer()
	}
	return &r
}

// simulate draws the points and, for the overlay, the heights of other samples.
func (s *state) simulate() (xs, ys []float64, otherYs [][]float64) {
	points, samples := sim.Points{Seed: s.Seed, Truth: s.truth, Noise: s.noise}, 1
	if s.overlay {
		samples += overlaySamples
	}
	xs = points.X(int(s.n))
	all := points.Y(xs, samples)
	return xs, all[0], all[1:]
}

func (r *result) fit(name string, role chart.Role, fits estimator.Fits) fit {
	f := fit{name: name, role: role, curve: fits.Polynomial(int(r.degree))}
	f.weights = f.curve.Weights(estimator.Identity)
	f.priorWeights = f.curve.Weights(r.unit)
	for degree := range estimator.MaxDegree + 1 {
		f.trainErrors = append(f.trainErrors, fits.TrainError(degree))
	}
	if r.real() {
		f.testErrors = fits.LeaveOneOut()
	} else {
		for degree := range estimator.MaxDegree + 1 {
			f.testErrors = append(f.testErrors, r.known.TestError(fits.Polynomial(degree)))
		}
	}
	f.train, f.test = f.trainErrors[r.degree], errorAt(f.testErrors, r.degree)
	return f
}

// errorAt is the error at a degree, if the list reaches it.
func errorAt(errors []float64, degree int64) *float64 {
	if degree >= int64(len(errors)) {
		return nil
	}
	return &errors[degree]
}

// byDegree is the errors at every degree.
func (r *result) byDegree() []errorsAt {
	var all []errorsAt
	for d := range int64(estimator.MaxDegree + 1) {
		test, testMAP := errorAt(r.mle.testErrors, d), errorAt(r.mapFit.testErrors, d)
		all = append(all, errorsAt{d, r.mle.trainErrors[d], test, testMAP})
	}
	return all
}

// bySize is the errors at the chosen degree as points were added.
func (r *result) bySize() []errorsAt {
	if r.n == 0 {
		return nil
	}
	return slices.Concat(r.onFewer(), []errorsAt{{r.n, r.mle.train, r.mle.test, r.mapFit.test}})
}

// errorsOnFewer is the errors at the chosen degree on the first few points.
func (r *result) errorsOnFewer() []errorsAt {
	var all []errorsAt
	for _, n := range smallerSizes(r.n) {
		regression := estimator.NewRegression(r.xs[:n], r.ys[:n], int(r.degree), r.unit)
		mle, mode := regression.Fit(0), regression.Fit(r.lambda)
		all = append(all, errorsAt{n, mle.TrainError(int(r.degree)), r.testError(mle), r.testError(mode)})
	}
	return all
}

// testError is the error on new points at the chosen degree.
func (r *result) testError(fits estimator.Fits) *float64 {
	if r.real() {
		return errorAt(fits.LeaveOneOut(), r.degree)
	}
	return new(r.known.TestError(fits.Polynomial(int(r.degree))))
}

// smallerSizes is sizes below last: every one at first, where a point changes
// much, and then ever fewer, up to three times apart.
func smallerSizes(last int64) []int64 {
	var sizes []int64
	for n := int64(1); n < last; n = max(n+1, min(n*n/16, 3*n)) {
		if costlyAndClose := n > 100 && 2*n > last; costlyAndClose {
			break
		}
		sizes = append(sizes, n)
	}
	return sizes
}

// fits is those that are shown and worth drawing: without a prior the MAP is the MLE.
func (r *result) fits(t lab.Telling) []fit {
	var shown []fit
	if r.n > 0 && t.Has(idea.MLE) {
		shown = append(shown, r.mle)
	}
	if r.n > 0 && t.Has(idea.MAP) && (r.lambda > 0 || shown == nil) {
		shown = append(shown, r.mapFit)
	}
	return shown
}

// largestWeight is the largest size of a weight that the prior is on.
func (f fit) largestWeight() float64 {
	return max(slices.Max(f.priorWeights), -slices.Min(f.priorWeights))
}

// overflows reports whether an error exists but could not be computed.
func (f fit) overflows() bool { return !lab.Finite(f.train) || f.test != nil && !lab.Finite(*f.test) }
