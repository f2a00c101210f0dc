package lab

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"thumbtack/estimator"
	"thumbtack/sim"
	"thumbtack/ui/chart"
	"thumbtack/ui/locale"
)

// otherSamples is how many the overlay shows.
const otherSamples = 20

// fitted is the MLE or the MAP, at every degree.
type fitted struct {
	name        string
	role        chart.Role
	fits        estimator.Fits
	train, test []float64 // by degree
	weights     []float64 // at the chosen degree, in the unit that the prior is on
}

// curveView is the numbers that the Curve screen's text and figures share.
type curveView struct {
	curve
	w      *writer
	xs, ys []float64
	unit   estimator.Unit
	known  estimator.Truth // of simulated points
	both   []fitted        // the MLE, then the MAP; none without points
	others []estimator.Polynomial
	growth func() []chart.Layer
}

func (c *curve) report(w *writer, _ Shared) {
	v := &curveView{curve: *c, w: w, unit: estimator.Identity}
	v.growth = sync.OnceValue(v.errorsBySize)
	var samples [][]float64
	if c.points == nil {
		source, count := sim.Points{Seed: c.seed, Truth: c.truth, Noise: c.noise}, 1
		if c.overlay {
			count += otherSamples
		}
		v.xs = source.X(int(c.n))
		samples = source.Y(v.xs, count)
		v.ys, samples, v.known = samples[0], samples[1:], estimator.NewTruth(c.truth.At, c.noise)
		w.r.Badge = []chart.Phrase{w.seedBadge(), chart.Truth.Mark(formulas[c.truth])}
		if c.hide {
			w.r.Badge[1] = chart.Truth.Say(w.T("truth hidden"))
		}
	} else {
		v.xs, v.ys, v.unit = c.points.X[:c.n], c.points.Y[:c.n], estimator.UnitOf(c.points.X)
		w.r.Badge = []chart.Phrase{chart.Faint.Say(w.T("real points"))}
		w.origin(c.origin)
		w.note("For real points the test error is the leave-one-out error.")
		w.r.Real, w.noFile = true, c.origin.path == ""
	}
	w.r.Figures = figures{"fit": v.fit, "degree": v.byDegree, "weights": v.weights, "size": v.bySize}

	degree := int(c.degree)
	head := []chart.Phrase{sampleSize(w.count("n", c.n)),
		chart.Plain.Say(w.T("degree %s", w.count("degree", c.degree))), chart.Plain.Say(w.T("weights %s", locale.Count(c.degree+1)), "")}
	if c.n == 0 {
		for _, key := range strings.Fields("weights_mle train_rmse_mle test_rmse_mle weights_map train_rmse_map test_rmse_map verdict") {
			w.digits(key, undefined)
		}
		w.status(head...)
		w.status(chart.Faint.Say(w.T("No points yet, so nothing is fitted.")))
		w.note("No points yet, so nothing is fitted.")
		w.notice("No points yet. Space adds one; 1 adds ten.")
		return
	}

	regression := estimator.NewRegression(v.xs, v.ys, estimator.MaxDegree, v.unit)
	if len(samples) > 0 {
		v.others = regression.Refit(degree, samples)
	}
	var scores []chart.Phrase
	for _, f := range v.rivals(regression) {
		f.test, f.weights = v.testErrors(f.fits, 0, estimator.MaxDegree), f.fits.Polynomial(degree).Weights(v.unit)
		for d := range f.test {
			f.train = append(f.train, f.fits.TrainError(d))
		}
		v.both, scores = append(v.both, f), append(scores, v.record(f))
	}
	if c.lambda == 0 {
		scores[1] = chart.MAP.Mark(w.T("λ = 0: no prior, MAP = MLE"), "MAP = MLE")
	}
	w.status(append(head, v.judge(regression))...)
	w.status(scores...)
}

var formulas = map[sim.Function]string{sim.Sine: "sin 2πx", sim.Line: "1 − 2x", sim.Cubic: "20x(x−½)(x−1)"}

func (v *curveView) rivals(r *estimator.Regression) []fitted {
	return []fitted{{name: "MLE", role: chart.MLE, fits: r.Fit(0)}, {name: "MAP", role: chart.MAP, fits: r.Fit(v.lambda)}}
}

// testErrors is the error on new points at each degree from low to high.
func (v *curveView) testErrors(fits estimator.Fits, low, high int) (errs []float64) {
	if v.points != nil {
		errs = fits.LeaveOneOut()
		for len(errs) <= high {
			errs = append(errs, undefined)
		}
		return errs[low : high+1]
	}
	for degree := low; degree <= high; degree++ {
		errs = append(errs, v.known.TestError(fits.Polynomial(degree)))
	}
	return errs
}

// record writes a fit's values and returns its errors for the status line.
func (v *curveView) record(f fitted) chart.Phrase {
	w, key := v.w, strings.ToLower(f.name)
	weights := Value{Key: "weights_" + key, List: true, Numbers: f.fits.Polynomial(int(v.degree)).Weights(estimator.Identity)}
	w.r.Values = append(w.r.Values, weights)
	if !weights.Defined() {
		w.note("In this unit of x, the weights of the %s are too large to write.", f.name)
	}
	w.digits("largest_weight_"+key, largest(f.weights))
	train, test := w.digits("train_rmse_"+key, f.train[v.degree]), w.digits("test_rmse_"+key, f.test[v.degree])
	switch {
	case v.overflows(f):
		w.note("The errors of the %s are past what floating point can hold, since the x values are so extreme.", f.name)
	case math.IsNaN(f.test[v.degree]):
		w.note("The %s has no leave-one-out error: without one of the points, the fit is not unique.", f.name)
		test = w.T("undefined")
	}
	if v.points != nil {
		return f.role.Mark(w.T("%s error: train %s, left out %s", f.name, train, test), w.T("%s train %s, left out %s", f.name, train, test), f.name+" "+train+" / "+test)
	}
	return f.role.Mark(w.T("%s error: train %s, test %s", f.name, train, test), w.T("%s train %s, test %s", f.name, train, test), f.name+" "+train+" / "+test)
}

// overflows reports whether an error that exists could not be computed.
func (v *curveView) overflows(f fitted) bool {
	exists := f.role == chart.MAP && v.lambda > 0 || f.fits.Spare(int(v.degree))
	finite := func(x float64) bool { return x <= math.MaxFloat64 }
	return !finite(f.train[v.degree]) || exists && !finite(f.test[v.degree])
}

func largest(weights []float64) float64 { return max(slices.Max(weights), -slices.Min(weights)) }

// verdicts is each verdict as display text.
var verdicts = map[estimator.Verdict]locale.Text{estimator.Underfit: "underfit", estimator.Good: "good", estimator.Overfit: "overfit"}

// judge records the verdict, gives its reason, and returns it for the status line.
func (v *curveView) judge(r *estimator.Regression) chart.Phrase {
	w, degree, mle := v.w, int(v.degree), v.both[0]
	verdict, best := r.Judge(degree, mle.test)
	word := w.T(verdicts[verdict])
	w.r.Values = append(w.r.Values, Value{Key: "verdict", Word: string(verdict), Text: word})
	w.count("best_degree", int64(best))

	train, test := locale.Digits(mle.train[degree], 3), locale.Digits(mle.test[degree], 3)
	lowest, at := locale.Digits(mle.test[best], 3), strconv.Itoa(best)
	switch {
	case !r.Unique(degree):
		w.notice("Overfit: there are more weights than distinct x, so many polynomials fit equally well. The MLE drawn is the one with the smallest weights.")
		w.note("The MLE is not unique, as there are more weights than distinct x; this is the one with the smallest weights.")
	case v.overflows(mle):
		w.notice("Overfit: on x values this extreme, this degree swings past what floating point can hold.")
	case math.IsNaN(mle.test[degree]):
		w.notice("Overfit: the MLE needs every point to fix its weights, so it cannot predict one that is left out.")
	case verdict == estimator.Overfit:
		w.notice("Overfit: too flexible for these few points. The MLE's error is %s on them and %s on new ones, where degree %s gets %s.", train, test, at, lowest)
	case verdict == estimator.Underfit:
		w.notice("Underfit: too stiff to follow the data. The error is %s even on these points and %s on new ones, where degree %s gets %s.", train, test, at, lowest)
	case mle.test[degree] <= mle.test[best]:
		w.notice("Good: the MLE's error is %s on these points and %s on new ones. It is the best degree that they can determine.", train, test)
	default:
		w.notice("Good: the MLE's error is %s on these points and %s on new ones. Little is left to gain: degree %s gets %s.", train, test, at, lowest)
	}
	role := chart.Miss
	if verdict == estimator.Good {
		role = chart.Truth
	}
	return role.Say(w.T("verdict: %s", word), word)
}

// errorsBySize is the errors of the chosen degree on the first few points.
func (v *curveView) errorsBySize() []chart.Layer {
	degree := int(v.degree)
	var ns []int64
	for n := int64(1); n < v.n && (n <= 100 || 2*n <= v.n); n = max(n+1, min(n*n/16, 3*n)) { // each one while that matters
		ns = append(ns, n)
	}
	var train, test, testMAP []float64
	for _, n := range ns {
		both := v.rivals(estimator.NewRegression(v.xs[:n], v.ys[:n], degree, v.unit))
		train = append(train, both[0].fits.TrainError(degree))
		test = append(test, v.testErrors(both[0].fits, degree, degree)...)
		testMAP = append(testMAP, v.testErrors(both[1].fits, degree, degree)...)
	}
	mle, mode := v.both[0], v.both[1]
	return v.errorLines(append(ns, v.n), append(train, mle.train[degree]), append(test, mle.test[degree]), append(testMAP, mode.test[degree]))
}
