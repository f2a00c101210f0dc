package tack

import (
	"math"
	"strings"

	"thumbtack/estimator"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/idea"
	"thumbtack/ui/locale"
)

// Estimates is the first N flips of a sample, and what they say about θ.
type Estimates struct {
	Counts           estimator.Counts
	Latest           string // the last few flips, as far as their order is known
	Prior, Posterior estimator.Beta
	MLE, MAP         *float64
}

// latestShown is how many of the latest flips the status shows, as its room shrinks.
var latestShown = []int{40, 30, 20, 15, 10, 5}

// Estimate works them out.
func Estimate(sample Sample, n int64, prior estimator.Beta) Estimates {
	c := sample.Counts(n)
	return Estimates{
		Counts: c, Latest: sample.Latest(n, int64(latestShown[0])),
		Prior: prior, Posterior: prior.Update(c),
		MLE: MLE(c), MAP: MAP(c, prior),
	}
}

// MLE is the maximum likelihood estimate, if there is one.
func MLE(c estimator.Counts) *float64 {
	mle, ok := c.MLE()
	return lab.If(mle.P, ok)
}

// MAP is the maximum a posteriori estimate, if there is one.
func MAP(c estimator.Counts, prior estimator.Beta) *float64 {
	mode, ok := c.MAP(prior)
	return lab.If(mode.P, ok)
}

// Format writes a θ with as many decimals as these flips can tell, and at least three.
func (e Estimates) Format(theta float64) string {
	spread := estimator.Flat.Update(e.Counts).StdDev()
	decimals := int(math.Ceil(-math.Log10(spread)))
	return locale.Chance(theta, max(3, decimals))
}

// Values is the counts and the two estimates.
func (e Estimates) Values() []lab.Value {
	return []lab.Value{
		lab.Count("n", e.Counts.N()),
		lab.Count("heads", e.Counts.Heads),
		lab.Count("tails", e.Counts.Tails),
		lab.Optional("mle", e.MLE, e.Format),
		lab.Optional("map", e.MAP, e.Format),
	}
}

// Tack is how the last flip landed.
func (e Estimates) Tack() lab.Tack {
	switch {
	case strings.HasSuffix(e.Latest, "H"):
		return lab.TackHeads
	case strings.HasSuffix(e.Latest, "T"):
		return lab.TackTails
	}
	return lab.TackHeld
}

// Tally is the first row of the status: N, the counts and the latest flips.
func (e Estimates) Tally(lang locale.Lang) []chart.Phrase {
	heads, tails := locale.Count(e.Counts.Heads), locale.Count(e.Counts.Tails)
	counts := chart.Plain.Say(lang.T("heads %s", heads)+"   "+lang.T("tails %s", tails), "H "+heads+"  T "+tails, "")
	return []chart.Phrase{lab.SampleSize(e.Counts.N()), counts, e.latestPhrase()}
}

func (e Estimates) latestPhrase() chart.Phrase {
	if e.Latest == "" {
		return chart.Plain.Say("")
	}
	var forms []string
	for _, most := range latestShown {
		letters := e.Latest[max(len(e.Latest)-most, 0):]
		form := strings.Join(strings.Split(letters, ""), " ")
		if int64(len(letters)) < e.Counts.N() {
			form = "… " + form
		}
		forms = append(forms, form)
	}
	return chart.Plain.Say(append(forms, "")...)
}

// Formulas is those of the MLE and the MAP that are shown.
// Each has two forms: with the sum that gives it, and without.
func (e Estimates) Formulas(t lab.Telling) []chart.Phrase {
	var phrases []chart.Phrase
	if t.Has(idea.MLE) {
		phrases = append(phrases, chart.MLE.Mark(e.mleForms(t.Lang)...))
	}
	if t.Has(idea.MAP) {
		phrases = append(phrases, chart.MAP.Mark(e.mapForms(t.Lang)...))
	}
	return phrases
}

// mleForms is the MLE with the sum that gives it, and without.
func (e Estimates) mleForms(lang locale.Lang) []string {
	mle := e.Format(lab.OrNaN(e.MLE))
	sum := "MLE " + locale.Count(e.Counts.Heads) + "/" + locale.Count(e.Counts.N()) + " = " + mle
	if e.MLE == nil {
		sum = lang.T("MLE: no flips yet")
	}
	return []string{sum, "MLE " + mle}
}

// mapForms is the MAP with the sum that gives it, and without.
func (e Estimates) mapForms(lang locale.Lang) []string {
	mode, h, n := e.Format(lab.OrNaN(e.MAP)), locale.Count(e.Counts.Heads), locale.Count(e.Counts.N())
	var sum string
	switch {
	case e.Posterior.A > 1 && e.Posterior.B > 1:
		sum = "MAP (" + h + term(e.Prior.A-1) + ")/(" + n + term(e.Prior.A+e.Prior.B-2) + ") = " + mode
	case e.MAP != nil:
		sum = lang.T("MAP %s, at the edge", mode)
	case e.Posterior == estimator.Flat:
		sum = lang.T("MAP: every θ ties")
	default:
		sum = lang.T("MAP: both 0 and 1")
	}
	return []string{sum, "MAP " + mode}
}

// ShareName is what the share of heads is called: the MLE, once that has been brought in.
func ShareName(t lab.Telling) string {
	if t.Has(idea.MLE) {
		return "MLE"
	}
	return "H/N"
}

// Notes says why an estimate is undefined. The lists are a screen's other keys
// that are undefined along with the MLE, and along with the MAP.
func (e Estimates) Notes(lang locale.Lang, withMLE, withMAP []string) []lab.Note {
	var notes []lab.Note
	if e.MLE == nil {
		why := lang.T("No flips yet, so the MLE and all that follows from it are undefined.")
		notes = append(notes, lab.Explain(why, append(withMLE, "mle")...))
	}
	if e.MAP == nil {
		why := lang.T("The posterior rises without limit at both 0 and 1, so no one θ is the MAP.")
		if e.Posterior == estimator.Flat {
			why = lang.T("The posterior is flat, so no one θ is the MAP.")
		}
		notes = append(notes, lab.Explain(why, append(withMAP, "map")...))
	}
	return notes
}

// term is x as a term to add, with its sign.
func term(x float64) string {
	if x < 0 {
		return "−" + tidy(-x)
	}
	return "+" + tidy(x)
}

// tidy is x to 13 digits, which hides the rounding error of the sum that gave it.
func tidy(x float64) string {
	wholeDigits := len(locale.Exact(math.Trunc(x)))
	return locale.Trimmed(x, max(1, 13-wholeDigits))
}

// BetaName is a distribution as it is written, such as Beta(2, 2).
func BetaName(d estimator.Beta) string {
	ungrouped := func(x float64) string { return strings.ReplaceAll(tidy(x), ",", "") }
	return "Beta(" + ungrouped(d.A) + ", " + ungrouped(d.B) + ")"
}
