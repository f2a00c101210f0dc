package flip

import (
	"math"
	"slices"
	"strings"

	"thumbtack/estimator"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/idea"
	"thumbtack/ui/locale"
)

// notices has a sentence for each pane, after any that is more pressing.
func (r result) notices(t lab.Telling) []lab.Notice {
	switch {
	case r.truth != nil:
		return []lab.Notice{{Text: r.revealedNotice(t)}}
	case r.n() == 0:
		return []lab.Notice{{Text: r.emptyNotice(t.Lang)}}
	}
	pull := r.pullNotice(t)
	guess := lab.Notice{Pane: "likelihood", Text: r.guessNotice(t)}
	first := lab.Notice{Pane: "bound", Text: r.boundNotice(t)}
	second := lab.Notice{Pane: "estimates", Text: r.estimatesNotice(t)}
	if r.intervalDeniesBound(t) { // beside a wider interval, "enough flips" would seem false
		first, second = second, first
	}
	notices := []lab.Notice{
		{Text: r.oneSidedNotice(t)},
		{Pane: "estimates", Text: pull},
		first,
		second,
		guess,
		{Pane: "likelihood", Text: r.likelihoodNotice(t)},
		{Pane: "posterior", Text: t.T("Posterior ∝ likelihood × prior, and its peak is the MAP.") + " " + pull},
		{Pane: "error", Text: t.T("The error shrinks as 1/√N, so each further digit of θ costs 100 times the flips.")},
	}
	if isAboutLikelihood := !t.Has(idea.MAP | idea.Interval | idea.Bound); isAboutLikelihood {
		return slices.Insert(notices, 0, guess)
	}
	return notices
}

func (r result) emptyNotice(lang locale.Lang) string {
	next := locale.Text("Its true value θ* is hidden. Press space to flip. New here? Shift+tab opens the lessons.")
	switch {
	case r.sample.Record.Len() > 0:
		next = "Space steps through the record."
	case r.real:
		next = "Record real flips with h and t, or paste them."
	}
	return lang.T("θ is the chance that this tack lands point up: heads.") + " " + lang.T(next)
}

// guessNotice says which way from the guess the flips are likelier.
func (r result) guessNotice(t lab.Telling) string {
	if r.guess == nil {
		return ""
	}
	guess := locale.Exact(r.guess.theta)
	switch {
	case r.guess.theta != *r.MLE && r.Format(r.guess.theta) == r.Format(*r.MLE):
		return t.T("To these digits, no θ makes these flips likelier than %s.", guess)
	case r.guess.theta < *r.MLE:
		return t.T("A θ above %s would make these flips likelier. Move the guess to the right.", guess)
	case r.guess.theta > *r.MLE:
		return t.T("A θ below %s would make these flips likelier. Move the guess to the left.", guess)
	case t.Has(idea.MLE):
		return t.T("No θ makes these flips likelier than %s. That is the maximum likelihood estimate, the MLE.", guess)
	}
	return t.T("No θ makes these flips likelier than %s.", guess)
}

func (r result) oneSidedNotice(t lab.Telling) string {
	switch {
	case !t.Has(idea.MLE):
		return ""
	case r.Counts.Tails == 0:
		return t.T("Only heads so far: the MLE says that tails can never happen.")
	case r.Counts.Heads == 0:
		return t.T("Only tails so far: the MLE says that heads can never happen.")
	}
	return ""
}

func (r result) pullNotice(t lab.Telling) string {
	const noticeable = 0.1
	if !t.Has(idea.MLE) || !t.Has(idea.MAP) || r.MAP == nil || math.Abs(*r.MLE-*r.MAP) <= noticeable {
		return ""
	}
	return t.T("The prior pulls the MAP %s away from the MLE. More flips will outweigh it.", distance(*r.MLE, *r.MAP))
}

// intervalDeniesBound reports whether the interval is wider than ±ε although the bound says that N is enough.
func (r result) intervalDeniesBound(t lab.Telling) bool {
	isWider := max(r.high-*r.MLE, *r.MLE-r.low) > r.hoeffding.Epsilon
	return t.Has(idea.Interval) && isWider && r.n() >= r.hoeffding.Needed
}

func (r result) boundNotice(t lab.Telling) string {
	h := r.hoeffding
	n, epsilon := locale.Count(r.n()), locale.Exact(h.Epsilon)
	switch {
	case h.Vacuous():
		return t.T("N = %s is too few flips for ±%s: a bound above 1 promises nothing yet.", n, epsilon)
	case r.n() < h.Needed:
		return t.T("Of experiments fixed at %s flips, at most %s miss θ* by %s or more. %s flips bring that down to δ.",
			n, locale.Percent(math.Exp(h.Log)), epsilon, locale.Count(h.Needed))
	}
	return t.T("Enough flips for ±%s: the bound on the chance of a larger miss is down to δ. Each further digit of θ costs 100 times the flips.",
		epsilon)
}

func (r result) intervalNotice(t lab.Telling) string {
	switch r.interval.Method {
	case estimator.Credible:
		return t.T("By this prior and these flips, θ* lies in the band with probability %s.", r.level())
	case estimator.Anytime:
		return t.T("An anytime interval must hold θ* at every N at once, so it is wider than one for a fixed N.")
	default:
		return t.T("The band is a confidence interval: its method aims to hold θ* in %s of experiments. More flips narrow it.", r.level())
	}
}

func (r result) estimatesNotice(t lab.Telling) string {
	if t.Has(idea.Interval) {
		return r.intervalNotice(t)
	}
	hasBoth := t.Has(idea.MLE) && t.Has(idea.MAP) && r.MAP != nil
	if hasBoth && *r.MAP == *r.MLE {
		return t.T("This prior does not move the estimate from these flips: the MAP is the MLE.")
	}
	if hasBoth {
		return t.T("The prior moves the MAP away from the MLE: now by %s. More flips outweigh it.",
			distance(*r.MLE, *r.MAP))
	}
	if t.Has(idea.MLE) {
		return t.T("The MLE is the θ with the highest likelihood: the share of heads. It settles as N grows.")
	}
	return t.T("The MAP weighs the flips against a prior. It settles as N grows.")
}

func (r result) likelihoodNotice(t lab.Telling) string {
	switch {
	case !t.Has(idea.MLE):
		return t.T("The likelihood says how well each θ explains these flips. Which is best? Type a guess, such as 0.5.")
	case r.scale == negativeScale:
		return t.T("−ln L is a loss: the lower, the better a θ explains these flips. The MLE is at the bottom.")
	}
	return t.T("The likelihood says how well each θ explains these flips. The MLE is at its peak, which narrows as N grows.")
}

// revealedNotice compares the guess and the estimates with θ*.
func (r result) revealedNotice(t lab.Telling) string {
	var misses []string
	compare := func(name locale.Text, estimate float64) {
		misses = append(misses, t.T(name)+" "+distance(estimate, r.truth.theta))
	}
	if r.guess != nil {
		compare("guess", r.guess.theta)
	}
	if r.MLE != nil && t.Has(idea.MLE) {
		compare("MLE", *r.MLE)
	}
	if r.MAP != nil && t.Has(idea.MAP) {
		compare("MAP", *r.MAP)
	}
	theta := locale.Exact(r.truth.theta)
	if len(misses) == 0 {
		return t.T("θ* = %s. There is no estimate to compare it with yet.", theta)
	}
	said := t.T("θ* = %s. Off by: %s.", theta, strings.Join(misses, ", "))
	switch {
	case !t.Has(idea.Interval) || r.n() == 0:
		return said
	case r.truth.covered:
		return said + " " + t.T("The %s interval holds it.", r.level())
	}
	return said + " " + t.T("θ* is outside the %s interval this time.", r.level())
}
