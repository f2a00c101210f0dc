package lab

import (
	"math"
	"strings"

	"thumbtack/estimator"
	"thumbtack/ui/chart"
	"thumbtack/ui/locale"
)

// flipView is the numbers that the Flip screen's text and figures share.
// θ* is in it only once revealed, so that nothing drawn from it can leak.
type flipView struct {
	hoeffding
	sample    sample
	counts    estimator.Counts
	interval  estimator.Interval
	scale     scale
	mle, mode float64
	guess     float64 // undefined if there is none
	truth     float64 // undefined unless revealed
}

func (f *flip) report(w *writer, shared Shared) {
	w.origin(f.origin)
	v := flipView{sample: f.sample(), interval: shared.interval(f.method), scale: f.scale, guess: undefined, truth: undefined}
	c := w.tally(v.sample, f.n)
	formulas := w.estimates(c, shared.prior)
	v.counts, v.mle, v.mode = c, value(c.MLE()), value(c.MAP(shared.prior))

	mle, _ := c.MLE()
	w.digits("log_likelihood", c.LogLikelihood(mle))
	w.estimate("posterior_mean", shared.prior.Update(c).Mean(), c)
	low, high := w.estimate("interval_low", v.interval.Low(c).P, c), w.estimate("interval_high", v.interval.High(c).P, c)
	v.hoeffding = w.hoeffding(f.n, shared)
	halfWidth := w.digits("half_width", estimator.HalfWidth(f.n, shared.delta))

	level := locale.Level(shared.delta)
	interval := chart.Plain.Say(w.T("%s %s: %s to %s", level, methodName(f.method), low, high), w.T("%s: %s to %s", level, low, high), "")
	if f.method == estimator.Hoeffding && f.n > 0 {
		name := "θ*"
		if f.real {
			name = "θ"
		}
		interval = chart.Plain.Say(w.T("%s: %s within ±%s", level, name, halfWidth), level+": ±"+halfWidth, "")
	}
	w.status(append(formulas, interval)...)

	switch {
	case f.real:
		w.r.Badge = []chart.Phrase{chart.Faint.Say(w.T("real flips, θ unknown"), w.T("real flips"), "")}
		w.r.Real, w.r.Record, w.noFile = true, f.record.WriteCSV, f.unsaved() != nil && f.origin.path == ""
		w.note("Real flips have no θ*.")
		if f.n < f.record.Len() {
			w.r.Badge[0].Forms[0] = w.T("%s of %s real flips", locale.Count(f.n), locale.Count(f.record.Len()))
			w.note("Only the first %s of %s flips are shown.", locale.Count(f.n), locale.Count(f.record.Len()))
		}
	case f.revealed:
		v.truth = f.trueTheta()
		w.r.Badge = []chart.Phrase{w.seedBadge(), chart.Truth.Mark("θ* = " + locale.Exact(v.truth))}
	default:
		w.r.Badge = []chart.Phrase{w.seedBadge(), chart.Truth.Say(w.T("θ* hidden"))}
		w.note("θ* is hidden; --reveal shows it.")
	}
	w.number("theta", v.truth, locale.Exact(v.truth))
	if f.guess != unset {
		v.guess = f.guess
		guess := estimator.Typed(f.guess)
		logL := c.LogLikelihood(guess)
		w.number("guess", f.guess, locale.Exact(f.guess))
		w.number("guess_likelihood", math.Exp(logL), locale.FromLog(logL))
		logCount := estimator.Binomial{N: f.n, Theta: guess}.LogProb(c.Heads)
		w.number("guess_count_chance", math.Exp(logCount), locale.FromLog(logCount))
		w.digits("guess_log_likelihood", logL)
		w.digits("guess_slope", v.slope())
		if math.IsInf(logL, 0) {
			w.note("The guess rules out a flip that was seen, so its log-likelihood and slope are infinite.")
		} else if math.IsInf(v.slope(), 0) {
			w.note("The slope at the guess is too steep for a floating-point number.")
		}
	}

	v.notice(f.real)
	w.r.Figures = figures{
		"likelihood": v.likelihood, "estimates": v.estimates, "bound": v.bound, "posterior": v.posterior, "error": v.errors,
	}
}

// slope is that of the log-likelihood at the guess.
func (v flipView) slope() float64 {
	if v.guess == v.mle && v.counts.Heads > 0 && v.counts.Tails > 0 {
		return 0
	}
	return v.counts.Slope(estimator.Typed(v.guess))
}

// distance is how far apart two estimates are, as far as their digits can tell.
func distance(a, b float64) string {
	if a != b && math.Abs(a-b) < 1e-14*max(a, b) {
		return "<1e−14"
	}
	return locale.Digits(math.Abs(a-b), 2)
}

func (v flipView) notice(isRecord bool) {
	w, c := v.w, v.counts
	n, epsilon := locale.Count(v.n), locale.Exact(v.epsilon)
	switch {
	case !math.IsNaN(v.truth):
		v.score()
	case v.n == 0 && v.sample.record.Len() > 0:
		w.notice("No flips yet. Space steps through the record.")
	case v.n == 0 && isRecord:
		w.notice("No flips yet. Record real ones with h and t, or paste them.")
	case v.n == 0:
		w.notice("No flips yet. Press space to flip the tack, guess its θ*, then r to reveal it. New here? Shift+tab opens eight short lessons.")
	case c.Tails == 0:
		w.notice("Only heads so far: the MLE says that tails can never happen.")
	case c.Heads == 0:
		w.notice("Only tails so far: the MLE says that heads can never happen.")
	case math.Abs(v.mle-v.mode) > 0.1:
		w.notice("The prior pulls the MAP %s away from the MLE. More flips will outweigh it.", distance(v.mle, v.mode))
	case v.log >= 0:
		w.notice("%s flips are too few for ±%s: a bound above 1 promises nothing yet.", n, epsilon)
	case v.n < v.needed:
		w.notice("Of experiments fixed at %s flips, at most %s miss θ by %s or more. %s flips bring that down to δ.",
			n, locale.Percent(math.Exp(v.log)), epsilon, v.neededFlips)
	default:
		w.notice("Enough flips for ±%s. The MAP and the MLE differ by %s. Each further digit of θ costs 100 times the flips.",
			epsilon, distance(v.mle, v.mode))
	}
}

// score compares the guess and the estimates with θ*.
func (v flipView) score() {
	w := v.w
	var misses []string
	for _, entry := range []struct {
		name  locale.Text
		value float64
	}{{"guess", v.guess}, {"MLE", v.mle}, {"MAP", v.mode}} {
		if !math.IsNaN(entry.value) {
			misses = append(misses, w.T(entry.name)+" "+distance(entry.value, v.truth))
		}
	}
	truth, level := locale.Exact(v.truth), locale.Level(v.delta)
	switch holds := v.interval.Covering(estimator.Binomial{N: v.n, Theta: estimator.Typed(v.truth)}).Has(v.counts.Heads); {
	case misses == nil:
		w.notice("θ* = %s. There is no estimate to compare it with yet.", truth)
	case holds:
		w.notice("θ* = %s. Off by: %s. The %s interval holds it.", truth, strings.Join(misses, ", "), level)
	default:
		w.notice("θ* = %s. Off by: %s. The %s interval misses θ* this time.", truth, strings.Join(misses, ", "), level)
	}
}
