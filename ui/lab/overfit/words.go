package overfit

import (
	"math"

	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/idea"
	"thumbtack/ui/locale"
)

func (r result) Words(t lab.Telling) lab.Words {
	w := r.source.Words(t.Lang)
	w.Badge, w.Seeded = []chart.Phrase{r.thetaBadge(t.Lang)}, true
	w.Status = [2][]chart.Phrase{r.Tally(t.Lang), r.Formulas(t)}
	w.Tack, w.Notices = r.Tack(), r.notices(t)
	w.Notes = append(w.Notes, r.notes(t.Lang)...)
	return w
}

func (r result) thetaBadge(lang locale.Lang) chart.Phrase {
	theta := locale.Exact(r.experiment.Theta.P)
	if r.sample.Record.Len() > 0 {
		return chart.Truth.Mark(lang.T("θ* = %s assumed", theta), "θ* = "+theta)
	}
	return chart.Truth.Mark("θ* = " + theta)
}

func (r result) notices(t lab.Telling) []lab.Notice {
	shown := r.rivals(t)
	switch {
	case r.experiment.N == 0:
		return []lab.Notice{{Text: t.T("No flips yet. Space draws one; h and t set the sample by hand.")}}
	case r.isImpossible():
		theta := locale.Exact(r.experiment.Theta.P)
		return []lab.Notice{{Text: t.T("A tack with θ* = %s could not have given these flips. Change θ*, or press n for flips that it could.", theta)}}
	case len(shown) == 0:
		return []lab.Notice{{Text: t.T("The loss scores an estimate of θ by how much each flip surprises it. Press > to bring one in.")}}
	}
	// With a flip or more, both estimates have all their scores.
	losses, first := r.lossNotice(t, shown), shown[0]
	return []lab.Notice{
		{Pane: "loss", Text: losses},
		{Pane: "gap", Text: losses},
		{Pane: "spread", Text: t.T("Another sample of this size would give another estimate. The height is the chance of each.")},
		{Pane: "rmse", Text: t.T("Over all samples of this size, the %s is typically %s from θ*.", first.name, lab.Digits(*first.rmse))},
	}
}

// lossNotice is about the first of the estimates shown, unless the prior does harm.
func (r result) lossNotice(t lab.Telling, shown []rival) string {
	v := shown[0]
	if v.surprised() {
		return r.surpriseNotice(t, shown)
	}
	train, test, rmse := *v.train, *v.test, *v.rmse
	priorHurts := len(shown) == 2 && *r.withPrior.test > test+0.01 && *r.withPrior.rmse > rmse
	lossesAgree := math.Abs(test-train) < 0.02
	switch {
	case priorHurts:
		return t.T("This prior pulls away from θ*, so it hurts: on future flips the MAP loses %s and the MLE only %s.",
			lossText(*r.withPrior.test), lossText(test))
	case lossesAgree && rmse > 0.05 && v.role == chart.MAP: // the cause may be the prior, and not luck
		return t.T("The MAP's two losses agree, but that does not make it right: it is typically %s from θ*.", locale.Digits(rmse, 2))
	case lossesAgree && rmse > 0.05:
		return t.T("The %s's two losses agree only by luck: at this N it is typically %s from θ*. Press n for another sample.",
			v.name, locale.Digits(rmse, 2))
	case lossesAgree:
		return t.T("The gap has closed: the %s loses %s on the flips seen and %s on future ones. The best possible is %s.",
			v.name, lossText(train), lossText(test), lossText(r.bestLoss))
	case test > train:
		return t.T("The %s looks better on the flips it saw (%s) than it will do on future ones (%s). More flips close the gap.",
			v.name, lossText(train), lossText(test))
	}
	return t.T("By chance the %s loses more on these flips (%s) than it will on future ones (%s).",
		v.name, lossText(train), lossText(test))
}

// surpriseNotice is for a sample that shows only one side of the tack.
func (r result) surpriseNotice(t lab.Telling, shown []rival) string {
	unseen, shape := locale.Text("tails"), "β"
	if r.Counts.Heads == 0 {
		unseen, shape = "heads", "α"
	}
	if t.Has(idea.MAP) && r.withPrior.surprised() {
		return t.T("∞: even the MAP says that %[1]s can never happen, since the prior imagines no %[1]s either. Raise %[2]s above 1.",
			unseen, shape)
	}
	said := t.T("∞: the MLE fits these flips perfectly by saying that %s can never happen, so the first one is an infinite surprise.", unseen)
	if len(shown) == 1 {
		return said
	}
	return said + " " + t.T("The MAP leaves room for it.")
}

func lossText(loss float64) string {
	if loss < 0.001 {
		return locale.Digits(loss, 2)
	}
	return locale.Fixed(loss, 3)
}
