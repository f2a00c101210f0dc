package lab

import (
	"math"
	"slices"

	"thumbtack/estimator"
	"thumbtack/sim"
	"thumbtack/ui/chart"
	"thumbtack/ui/locale"
)

// bound is the Bound screen: one experiment of N flips, repeated.
type bound struct {
	common
	n, repeats int64
	theta      float64
	method     estimator.Method
}

func newBound() lab { return &bound{n: 100, repeats: 1000, theta: 0.6, method: estimator.Hoeffding} }

func (b bound) clone() lab { return &b }

func (*bound) about() About {
	return About{
		Name: "bound", Title: "Bound", Summary: "Repeat an experiment to see if the error bound holds", Adds: "repeat",
		Plot: chart.StyleLines,
		Panes: []Place{
			{Name: "histogram", Share: 1},
			{Name: "misses", Share: 1},
			{Name: "intervals", Right: true, Share: 1},
		},
	}
}

func (b *bound) settings(shared *Shared) []Setting {
	n := count(&b.n, sim.MaxFlips).flag("n", "the flips in each experiment").control("N").always()
	n.step = func(direction int) {
		count(&b.n, sim.MaxFlips, estimator.FlipsNeeded(shared.epsilon, shared.delta)).step(direction)
	}
	return slices.Concat([]Setting{n, visibleTheta(&b.theta)}, shared.boundSettings(&b.method),
		[]Setting{count(&b.repeats, sim.MaxFlips).flag("repeats", "how often the experiment is done").control("repeats")},
		shared.priorSettings())
}

func visibleTheta(theta *float64) Setting {
	return number(theta, thetas).flag("theta", "the tack's true θ").control("θ")
}

func (b *bound) add(count int64) error { return grow(&b.repeats, count, sim.MaxFlips, atLimit) }

func (b *bound) renew() {
	b.common.renew()
	b.repeats = 0
}

// boundView is the numbers that the Bound screen's text and figures share.
type boundView struct {
	hoeffding
	repeats        sim.Repeats
	interval       estimator.Interval
	tolerance      estimator.Tolerance
	hits, covering estimator.Range
	observed       float64
}

func (b *bound) report(w *writer, shared Shared) {
	d := estimator.Binomial{N: b.n, Theta: estimator.Typed(b.theta)}
	v := boundView{
		repeats:  sim.Repeats{Seed: b.seed, Experiment: d, Count: b.repeats},
		interval: shared.interval(b.method), tolerance: estimator.NewTolerance(b.theta, shared.epsilon),
	}
	v.hits, v.covering = v.tolerance.Hits(b.n), v.interval.Covering(d)
	size, repeats := w.count("n", b.n), w.count("repeats", b.repeats)
	v.hoeffding = w.hoeffding(b.n, shared)

	misses := b.repeats - v.repeats.Inside(v.hits)
	logExact := d.LogOutside(v.hits)
	v.observed = float64(misses) / float64(b.repeats)
	if b.n == 0 {
		logExact, v.observed = undefined, undefined
		w.digits("misses", undefined)
		w.note("An experiment without flips has no MLE, so it neither hits nor misses.")
	} else {
		w.count("misses", misses)
	}
	exact := w.number("exact", math.Exp(logExact), chance(logExact))
	w.digits("log_exact", logExact)
	observed := w.share("observed", v.observed)
	coverage := d.Inside(v.covering)
	covers := w.share("coverage_exact", coverage)
	w.share("coverage_observed", float64(v.repeats.Inside(v.covering))/float64(b.repeats))
	if b.repeats == 0 {
		w.note("No repeats yet, so nothing has been observed.")
	}
	if math.IsInf(logExact, -1) {
		w.note("No outcome is ε or more from θ, so the chance of a miss is truly 0 and has no log.")
	}

	epsilon, level := locale.Exact(shared.epsilon), locale.Level(shared.delta)
	w.r.Badge = []chart.Phrase{w.seedBadge(), chart.Truth.Mark("θ = " + locale.Exact(b.theta))}
	w.status(sampleSize(size), chart.Plain.Say(w.T("repeats %s", repeats)),
		chart.Plain.Say(w.T("±%s at %s needs %s flips", epsilon, level, v.neededFlips), w.T("%s flips needed", v.neededFlips), ""))
	missed := chart.Miss.Mark(w.T("missed by %s or more: %s = %s", epsilon, w.r.Value("misses").Text, observed), w.T("missed: %s", observed))
	if math.IsNaN(v.observed) {
		missed = chart.Miss.Mark(w.T("nothing observed yet"))
	}
	w.status(missed,
		chart.MLE.Say(w.T("exact %s", exact)), chart.Bound.Say(w.T("bound %s", chance(v.log)), ""))

	switch short := coverage < 1-shared.delta*(1+1e-9); {
	case b.n == 0:
		w.notice("An experiment without flips has no MLE, so it neither hits nor misses.")
	case b.repeats == 0:
		w.notice("No repeats yet. Space does the experiment of %s flips once; 3 does it 1,000 times.", size)
	case short && b.method == estimator.Credible:
		w.notice("A %s credible interval states a belief. At this θ, and with this prior, it holds θ in %s of experiments.", level, covers)
	case short:
		w.notice("The %s interval claims %s, but at this N and θ it holds θ in only %s of experiments.", methodName(b.method), level, covers)
	case math.IsInf(logExact, -1):
		w.notice("No outcome is %s or more from θ, so no experiment can miss.", epsilon)
	case v.log >= 0:
		w.notice("The bound is above 1 and promises nothing. In truth %s of experiments miss θ by %s or more.", exact, epsilon)
	default:
		w.notice("The promise holds: the bound allows a miss chance of %s, and the exact chance is only %s.", chance(v.log), exact)
	}
	w.r.Figures = figures{"histogram": v.histogram, "misses": v.misses, "intervals": v.intervals}
}

// chance is a probability from its log: a percentage while that is easy to read.
func chance(logP float64) string {
	switch {
	case logP > 0 || logP < math.Log(1e-4) && !math.IsInf(logP, -1):
		return locale.FromLog(logP)
	case logP < 0:
		return locale.Percent(min(math.Exp(logP), 1-1e-15))
	}
	return locale.Percent(math.Exp(logP))
}
