package bound

import (
	"math"
	"slices"

	"thumbtack/estimator"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/idea"
	"thumbtack/ui/lab/tack"
	"thumbtack/ui/locale"
)

const noFlips locale.Text = "An experiment without flips has no MLE, so it neither hits nor misses."

func (r result) Words(t lab.Telling) lab.Words {
	w := lab.Words{
		Badge: []chart.Phrase{chart.Truth.Mark("θ* = " + locale.Exact(r.theta()))}, Seeded: true,
		Notices: slices.Insert(r.notices(t), 0, peekingNotice(t.Lang)), Notes: r.notes(t.Lang),
	}
	w.Status[0] = []chart.Phrase{
		lab.SampleSize(r.experiment.N), chart.Plain.Say(t.T("repeats %s", locale.Count(r.repeats.Count))),
	}
	if t.Has(idea.Bound) {
		needed := locale.Count(r.hoeffding.Needed)
		inFull := t.T("±%s at %s needs %s flips", r.epsilon(), r.level(), needed)
		w.Status[0] = append(w.Status[0], chart.Plain.Say(inFull, t.T("%s flips needed", needed), ""))
		w.Status[1] = r.chances(t.Lang)
	}
	return w
}

func (r result) epsilon() string { return locale.Exact(r.hoeffding.Epsilon) }

// level is the intervals' level, such as 95%.
func (r result) level() string { return locale.Level(r.interval.Delta) }

// chances is how often an experiment misses: as observed, exactly, and by the bound.
func (r result) chances(lang locale.Lang) []chart.Phrase {
	observed := chart.Miss.Mark(lang.T("nothing observed yet"))
	if r.observed != nil {
		share := locale.Percent(*r.observed)
		inFull := lang.T("missed by %s or more: %s = %s", r.epsilon(), locale.Count(*r.misses), share)
		observed = chart.Miss.Mark(inFull, lang.T("missed: %s", share))
	}
	return []chart.Phrase{
		observed,
		chart.Plain.Say(lang.T("exact %s", chance(lab.OrNaN(r.logExact)))),
		chart.Bound.Say(lang.T("bound %s", chance(r.hoeffding.Log)), ""),
	}
}

func (r result) notices(t lab.Telling) []lab.Notice {
	n := locale.Count(r.experiment.N)
	switch {
	case r.experiment.N == 0:
		return []lab.Notice{{Text: t.T("An experiment without flips estimates nothing. Raise N.")}}
	case r.repeats.Count == 0:
		return []lab.Notice{{Text: t.T("No repeats yet. Space does the experiment with N = %s once; 3 does it 1,000 times.", n)}}
	}
	coverage := lab.Notice{Pane: "intervals", Text: r.coverageNotice(t.Lang)}
	spread := t.T("Each repeat is a new experiment with N = %s. Their estimates scatter around θ*, and less so as N grows.", n)
	notices := []lab.Notice{coverage, {Pane: "histogram", Text: spread}}
	if t.Has(idea.Bound) {
		promise := r.promiseNotice(t.Lang)
		notices = append([]lab.Notice{{Pane: "histogram", Text: promise}, {Pane: "misses", Text: promise}}, notices...)
	}
	if r.undercovers() {
		return slices.Insert(notices, 0, coverage)
	}
	return notices
}

func (r result) coverageNotice(lang locale.Lang) string {
	covers, method := locale.Percent(r.coverage), tack.MethodNames[r.interval.Method]
	switch {
	case r.interval.Method == estimator.Credible:
		return lang.T("A %s credible interval states a belief. At this θ*, and with this prior, it holds θ* in %s of experiments.",
			r.level(), covers)
	case r.undercovers():
		return lang.T("The %s interval claims %s, but at this N and θ* it holds θ* in only %s of experiments.",
			method, r.level(), covers)
	}
	return lang.T("Each line is one experiment's interval. The %s interval claims %s, and holds θ* in %s of experiments.",
		method, r.level(), covers)
}

func (r result) promiseNotice(lang locale.Lang) string {
	exact := chance(lab.OrNaN(r.logExact))
	switch {
	case r.cannotMiss():
		return lang.T("No outcome is %s or more from θ*, so no experiment can miss.", r.epsilon())
	case r.hoeffding.Vacuous():
		return lang.T("The bound is above 1 and promises nothing. In truth %s of experiments miss θ* by %s or more.",
			exact, r.epsilon())
	}
	return lang.T("The promise holds: the bound allows a miss chance of %s, and the exact chance is only %s.",
		chance(r.hoeffding.Log), exact)
}

// chance is a probability from its log: a percentage while that is easy to read.
func chance(logP float64) string {
	tiny := logP < math.Log(1e-4) && lab.Finite(logP)
	switch {
	case logP > 0 || tiny:
		return locale.FromLog(logP)
	case logP < 0 && lab.Finite(logP):
		return locale.Uncertain(math.Exp(logP))
	}
	return locale.Percent(math.Exp(logP))
}
