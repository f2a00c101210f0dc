package curve

import (
	"slices"
	"sync"

	"thumbtack/estimator"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/idea"
)

// result has no known truth while blind. Its state still names the function, so check blind before using that.
type result struct {
	state
	xs, ys []float64       // the points shown
	unit   estimator.Unit  // rescales real x to run from 0 to 1; the prior is on the weights for that x
	known  estimator.Truth // the function behind the points, unless blind

	// The rest exist only if there is a point.
	regression  *estimator.Regression
	mle, mapFit fit
	unique      bool // one polynomial of the degree fits best
	bestDegree  int
	overlaid    *overlay // nil unless it is asked for, and the truth shows

	// Few panes need these, so each is worked out when first asked for.
	bySmallerN func() []errorsAt // the errors on the first few points
	choice     func() choice
}

// overlay is the MLE on other samples.
type overlay struct {
	mean   estimator.Polynomial // over all samples
	others []estimator.Polynomial
}

// fit is the MLE or the MAP.
type fit struct {
	name  string
	role  chart.Role
	curve estimator.Polynomial

	weights      []float64 // for x as given
	priorWeights []float64 // for x in the unit that the prior is on

	// The errors at each degree. While blind, the list of test errors ends
	// where leaving a point out leaves no unique fit.
	trainErrors, testErrors []float64
	train                   float64 // at the chosen degree
	test                    *float64
	verdict                 estimator.Verdict

	breakdowns func() []estimator.Breakdown // at each degree; nil while blind
}

// errorsAt is the errors at one degree, or at one number of points.
type errorsAt struct {
	at            int64
	train         float64 // of the MLE
	test, testMAP *float64
}

// overlaySamples is how many other samples the overlay fits.
const overlaySamples = 20

func (s *state) Compute(lab.Shared) lab.Result { return s.compute() }

func (s *state) compute() *result {
	r := &result{state: *s, unit: s.Unit()}
	others := 0
	if s.overlay && !s.blind() {
		others = overlaySamples
	}
	var otherYs [][]float64
	r.xs, r.ys, otherYs = s.Points(s.truth, others)
	if !s.blind() {
		r.known = estimator.NewTruth(s.truth.At, s.Noise)
	}
	if s.N == 0 {
		return r
	}
	r.bySmallerN = sync.OnceValue(r.errorsOnFewer)
	r.choice = sync.OnceValue(r.choose)
	r.fitBoth()
	if others > 0 {
		// A fit is linear in y, so the fit to the true heights is the mean fit.
		samples := slices.Concat([][]float64{r.known.Heights(r.xs)}, otherYs)
		fits := r.regression.FitEach(int(s.degree), samples)
		r.overlaid = &overlay{mean: fits[0], others: fits[1:]}
	}
	if s.Slow() { // a large window shows the size pane unasked, so give it a head start
		go r.bySmallerN()
	}
	return r
}

// fitBoth works out the MLE and the MAP, and judges them.
func (r *result) fitBoth() {
	degree := int(r.degree)
	r.regression = estimator.NewRegression(r.xs, r.ys, estimator.MaxDegree, r.unit)
	r.unique = r.regression.Unique(degree)
	r.mle = r.fit("MLE", chart.MLE, r.regression.Fit(0))
	r.mle.verdict, r.bestDegree = r.regression.Judge(degree, r.mle.testErrors)
	withPrior := r.regression.Fit(r.lambda)
	r.mapFit = r.fit("MAP", chart.MAP, withPrior)
	r.mapFit.verdict = withPrior.JudgeMAP(degree, lab.OrNaN(r.mapFit.test), r.mle.testErrors, r.errorsByLambda)
}

func (r *result) fit(name string, role chart.Role, fits estimator.Fits) fit {
	f := fit{name: name, role: role, curve: fits.Polynomial(int(r.degree))}
	f.weights = f.curve.Weights(estimator.Identity)
	f.priorWeights = f.curve.Weights(r.unit)
	for degree := range estimator.MaxDegree + 1 {
		f.trainErrors = append(f.trainErrors, fits.TrainError(degree))
	}
	if r.blind() {
		f.testErrors = fits.LeaveOneOut()
	} else {
		for degree := range estimator.MaxDegree + 1 {
			f.testErrors = append(f.testErrors, r.known.TestError(fits.Polynomial(degree)))
		}
		f.breakdowns = sync.OnceValue(func() []estimator.Breakdown { return r.known.Breakdowns(fits) })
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
	if r.N == 0 {
		return nil
	}
	return slices.Concat(r.bySmallerN(), []errorsAt{{r.N, r.mle.train, r.mle.test, r.mapFit.test}})
}

// errorsOnFewer is the errors at the chosen degree on the first few points.
func (r *result) errorsOnFewer() []errorsAt {
	var all []errorsAt
	for _, n := range smallerSizes(r.N) {
		regression := estimator.NewRegression(r.xs[:n], r.ys[:n], int(r.degree), r.unit)
		mle, mode := regression.Fit(0), regression.Fit(r.lambda)
		all = append(all, errorsAt{n, mle.TrainError(int(r.degree)), r.testError(mle), r.testError(mode)})
	}
	return all
}

// testError is the error on new points at the chosen degree.
func (r *result) testError(fits estimator.Fits) *float64 {
	if r.blind() {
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
	if r.N > 0 && t.Has(idea.MLE) {
		shown = append(shown, r.mle)
	}
	if r.N > 0 && t.Has(idea.MAP) && (r.lambda > 0 || shown == nil) {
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
