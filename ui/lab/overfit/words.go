package overfit

import (
	"math"

	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

func (r result) Words(lang locale.Lang) lab.Words {
	w := r.source.Words(lang)
	w.Badge = []chart.Phrase{lab.SeedBadge(lang, r.seed), r.thetaBadge(lang)}
	w.Status = [2][]chart.Phrase{r.Tally(lang), r.Formulas(lang)}
	w.Tack, w.Notice = r.Tack(), r.notice(lang)
	w.Notes = append(w.Notes, r.notes(lang)...)
	return w
}

func (r result) thetaBadge(lang locale.Lang) chart.Phrase {
	theta := locale.Exact(r.experiment.Theta.P)
	if r.sample.Record.Len() > 0 {
		return chart.Truth.Mark(lang.T("θ = %s assumed", theta), "θ = "+theta)
	}
	return chart.Truth.Mark("θ = " + theta)
}

func (r result) notice(lang locale.Lang) string {
	if r.experiment.N == 0 {
		return lang.T("No flips yet. Space draws one; h and t set the sample by hand.")
	}
	if r.mle.surprised() {
		return r.surpriseNotice(lang)
	}
	// With a flip or more, both estimates have all their scores.
	train, test, rmse := *r.mle.train, *r.mle.test, *r.mle.rmse
	priorHurts := *r.withPrior.test > test+0.01 && *r.withPrior.rmse > rmse
	lossesAgree := math.Abs(test-train) < 0.02
	switch {
	case priorHurts:
		return lang.T("This prior pulls away from θ, so it hurts: on future flips the MAP loses %s and the MLE only %s.",
			lossText(*r.withPrior.test), lossText(test))
	case lossesAgree && rmse > 0.05:
		return lang.T("The MLE's two losses agree only by luck: at this N it is typically %s from θ. Press n for another sample.",
			locale.Digits(rmse, 2))
	case lossesAgree:
		return lang.T("The gap has closed: the MLE loses %s on the flips seen and %s on future ones. The best possible is %s.",
			lossText(train), lossText(test), lossText(r.bestLoss))
	case test > train:
		return lang.T("The MLE looks better on the flips it saw (%s) than it will do on future ones (%s). More flips close the gap.",
			lossText(train), lossText(test))
	}
	return lang.T("By chance these flips are harder to predict (%s) than future ones will be (%s). On average it is the other way round.",
		lossText(train), lossText(test))
}

// surpriseNotice is for a sample that shows only one side of the tack.
func (r result) surpriseNotice(lang locale.Lang) string {
	unseen, shape := locale.Text("tails"), "β"
	if r.Counts.Heads == 0 {
		unseen, shape = "heads", "α"
	}
	if r.withPrior.surprised() {
		return lang.T("∞: both estimates say that %[1]s can never happen, since the prior imagines no %[1]s either. Raise %[2]s above 1.",
			unseen, shape)
	}
	return lang.T("∞: the MLE fits these flips perfectly by saying that %s can never happen, so the first one is an infinite surprise. The MAP leaves room for it.",
		unseen)
}

func lossText(loss float64) string {
	if loss < 0.001 {
		return locale.Digits(loss, 2)
	}
	return locale.Fixed(loss, 3)
}
