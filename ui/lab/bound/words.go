package bound

import (
	"math"

	"thumbtack/estimator"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/tack"
	"thumbtack/ui/locale"
)

const noFlips locale.Text = "An experiment without flips has no MLE, so it neither hits nor misses."

func (r result) Words(lang locale.Lang) lab.Words {
	return lab.Words{
		Badge:  []chart.Phrase{lab.SeedBadge(lang, r.repeats.Seed), chart.Truth.Mark("θ = " + locale.Exact(r.theta()))},
		Status: [2][]chart.Phrase{r.sizes(lang), r.chances(lang)},
		Notice: r.notice(lang),
		Notes:  r.notes(lang),
	}
}

func (r result) epsilon() string { return locale.Exact(r.hoeffding.Epsilon) }

// level is the intervals' level, such as 95%.
func (r result) level() string { return locale.Level(r.interval.Delta) }

func (r result) sizes(lang locale.Lang) []chart.Phrase {
	needed := locale.Count(r.hoeffding.Needed)
	inFull := lang.T("±%s at %s needs %s flips", r.epsilon(), r.level(), needed)
	return []chart.Phrase{
		lab.SampleSize(r.experiment.N),
		chart.Plain.Say(lang.T("repeats %s", locale.Count(r.repeats.Count))),
		chart.Plain.Say(inFull, lang.T("%s flips needed", needed), ""),
	}
}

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
		chart.MLE.Say(lang.T("exact %s", chance(lab.OrNaN(r.logExact)))),
		chart.Bound.Say(lang.T("bound %s", chance(r.hoeffding.Log)), ""),
	}
}

func (r result) notice(lang locale.Lang) string {
	covers, exact := locale.Percent(r.coverage), chance(lab.OrNaN(r.logExact))
	switch {
	case r.experiment.N == 0:
		return lang.T(noFlips)
	case r.repeats.Count == 0:
		return lang.T("No repeats yet. Space does the experiment of %s flips once; 3 does it 1,000 times.",
			locale.Count(r.experiment.N))
	case r.undercovers() && r.interval.Method == estimator.Credible:
		return lang.T("A %s credible interval states a belief. At this θ, and with this prior, it holds θ in %s of experiments.",
			r.level(), covers)
	case r.undercovers():
		return lang.T("The %s interval claims %s, but at this N and θ it holds θ in only %s of experiments.",
			tack.MethodNames[r.interval.Method], r.level(), covers)
	case r.cannotMiss():
		return lang.T("No outcome is %s or more from θ, so no experiment can miss.", r.epsilon())
	case r.hoeffding.Vacuous():
		return lang.T("The bound is above 1 and promises nothing. In truth %s of experiments miss θ by %s or more.",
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
	case logP < 0: // however close to 1, it must not read as 100%
		return locale.Percent(min(math.Exp(logP), 1-1e-15))
	}
	return locale.Percent(math.Exp(logP))
}
