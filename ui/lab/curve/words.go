package curve

import (
	"strconv"

	"thumbtack/estimator"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/idea"
	"thumbtack/ui/lab/scatter"
	"thumbtack/ui/locale"
)

func (r *result) Words(t lab.Telling) lab.Words {
	badge := chart.Truth.Mark(scatter.Formulas[r.truth])
	if r.hide {
		badge = chart.Truth.Say(t.T("truth hidden"))
	}
	w := r.Origin(t.Lang, badge)
	w.Notes = append(w.Notes, r.notes(t.Lang)...)
	w.Notices = r.notices(t)
	w.Status[0] = []chart.Phrase{
		lab.SampleSize(r.N),
		chart.Plain.Say(t.T("degree %s", locale.Count(r.degree))),
		chart.Plain.Say(t.T("weights %s", locale.Count(r.degree+1)), ""),
	}
	if r.N == 0 {
		w.Status[1] = []chart.Phrase{chart.Faint.Say(t.T(scatter.NoPoints))}
		return w
	}
	for _, fit := range r.fits(t) {
		w.Status[0] = append(w.Status[0], fit.verdictPhrase(t.Lang))
		w.Status[1] = append(w.Status[1], r.errorsPhrase(t.Lang, fit))
	}
	if r.lambda == 0 && t.Has(idea.MLE) && t.Has(idea.MAP) {
		w.Status[1] = append(w.Status[1], chart.MAP.Mark(t.T("λ = 0: no prior, MAP = MLE"), "MAP = MLE"))
	}
	return w
}

func (f fit) verdictPhrase(lang locale.Lang) chart.Phrase {
	role := chart.Miss
	if f.verdict == estimator.Good {
		role = chart.Truth
	}
	return role.Say(f.name + ": " + lang.Word(string(f.verdict)))
}

func (r *result) errorsPhrase(lang locale.Lang, f fit) chart.Phrase {
	train, test := lab.Digits(f.train), lab.Digits(lab.OrNaN(f.test))
	if f.test == nil && !f.overflows() {
		test = lang.T("undefined")
	}
	var long, short locale.Text = "%s error: train %s, test %s", "%s train %s, test %s"
	if r.blind() {
		long, short = "%s error: train %s, left out %s", "%s train %s, left out %s"
	}
	return f.role.Mark(lang.T(long, f.name, train, test), lang.T(short, f.name, train, test),
		f.name+" "+train+" / "+test)
}

func (r *result) notices(t lab.Telling) []lab.Notice {
	fits := r.fits(t)
	switch {
	case r.N == 0:
		return []lab.Notice{{Text: t.T("No points yet. Space adds one; 1 adds ten.")}}
	case len(fits) == 0:
		return []lab.Notice{{Text: t.T("Which curve would you draw through these points? Press > to bring in a fit.")}}
	}
	judgement := r.judgement(t.Lang)
	onlyMAPFails := r.mle.verdict == estimator.Good && r.mapFit.verdict != estimator.Good
	if t.Has(idea.MAP) && (onlyMAPFails || !t.Has(idea.MLE)) {
		judgement = r.mapJudgement(t.Lang)
	}
	weights := t.T("The largest weight of the %s is %s.", fits[0].name, locale.Brief(fits[0].largestWeight()))
	if len(fits) == 2 {
		weights += " " + t.T("Under the prior, that of the MAP is %s.", locale.Brief(fits[1].largestWeight()))
	}
	size := t.T("The same degree, fitted to the first N points. With enough of them, its errors on those and on new ones meet.")
	if !t.Has(idea.MLE) { // no training error is drawn
		size = t.T("The same degree and prior, fitted to the first N points. The line is the error on points that the fit has not seen.")
	}
	return []lab.Notice{
		{Pane: "fit", Text: r.overlayNotice(t)},
		{Pane: "fit", Text: judgement},
		{Pane: "degree", Text: judgement},
		{Pane: "lambda", Text: r.lambdaNotice(t.Lang)},
		{Pane: "variance", Text: r.varianceNotice(t.Lang)},
		{Pane: "weights", Text: weights},
		{Pane: "size", Text: size},
	}
}

// overlayNotice says why an overlay that is on does not show.
func (r *result) overlayNotice(t lab.Telling) string {
	if r.overlay && r.Hiding() && t.Has(idea.MLE) {
		return t.T("Other samples would give the truth away, so the overlay waits. Press r to reveal it.")
	}
	return ""
}

// judgement gives the reason for the verdict, which compares the MLE with that of the best degree.
func (r *result) judgement(lang locale.Lang) string {
	switch {
	case !r.unique:
		return lang.T("There are more weights than distinct x, so many polynomials fit equally well. The MLE drawn is the one with the smallest weights.")
	case r.mle.overflows():
		return lang.T("The MLE overfits: on x values this extreme, this degree swings past what floating point can hold.")
	case r.mle.test == nil:
		return lang.T("The MLE overfits: it needs every point to fix its weights, so it cannot predict one that is left out.")
	}
	errors, lowest := r.errorsSentence(lang, r.mle), r.mle.testErrors[r.bestDegree]
	judge := locale.Text("Checked against the truth")
	if r.blind() {
		judge = "By leaving one out"
	}
	best, bestTest := strconv.Itoa(r.bestDegree), lab.Digits(lowest)
	switch {
	case r.N == 1:
		return errors + " " + lang.T("One point can fix only a constant, so there is no other degree to compare.")
	case r.mle.verdict == estimator.Overfit:
		return errors + " " + lang.T("%s, a simpler curve does better: degree %s gets %s.", judge, best, bestTest)
	case r.mle.verdict == estimator.Underfit:
		return errors + " " + lang.T("%s, a richer curve does better: degree %s gets %s.", judge, best, bestTest)
	case *r.mle.test <= lowest:
		return errors + " " + lang.T("%s, no other degree does better.", judge)
	}
	return errors + " " + lang.T("%s, little is left to gain: degree %s gets %s.", judge, best, bestTest)
}

// errorsSentence gives the errors of a fit that has both.
func (r *result) errorsSentence(lang locale.Lang, f fit) string {
	train, test := lab.Digits(f.train), lab.Digits(*f.test)
	if r.blind() {
		return lang.T("The %s's error is %s on these points and %s on one left out.", f.name, train, test)
	}
	return lang.T("The %s's error is %s on these points and %s on new ones.", f.name, train, test)
}

// mapJudgement gives the reason for the verdict on the MAP.
func (r *result) mapJudgement(lang locale.Lang) string {
	switch {
	case r.lambda == 0:
		return lang.T("At λ = 0 there is no prior, so nothing keeps the weights small. Raise λ.")
	case len(r.mle.testErrors) == 0 || r.mapFit.overflows():
		return lang.T("The MAP trades misfit against small weights, by the strength λ of its prior.")
	}
	errors := r.errorsSentence(lang, r.mapFit)
	degreeIsTooLow := r.mle.verdict == estimator.Underfit
	beatsEveryMLE := *r.mapFit.test <= r.mle.testErrors[r.bestDegree]
	if degreeIsTooLow || beatsEveryMLE {
		best, bestTest := strconv.Itoa(r.bestDegree), lab.Digits(r.mle.testErrors[r.bestDegree])
		return errors + " " + lang.T("With no prior, the best is degree %s, which gets %s.", best, bestTest)
	}
	reason := locale.Text("At this degree the best λ is %s, which gets %s.")
	switch r.mapFit.verdict {
	case estimator.Underfit:
		reason = "It is too stiff: a weaker prior, λ = %s, gets %s."
	case estimator.Overfit:
		reason = "It fits the noise: a stronger prior, λ = %s, gets %s."
	}
	lambda, least := pick(r.errorsByLambda())
	return errors + " " + lang.T(reason, locale.Digits(lambda, 2), lab.Digits(least))
}

// squares is Σr², the sum of a fit's squared residuals.
func (r *result) squares(f fit) string { return lab.Digits(float64(r.N) * f.train * f.train) }

// mleObjective is what the MLE minimises.
func (r *result) mleObjective(lang locale.Lang) chart.Phrase {
	sigma := r.Sigma(r.mle.train)
	squares := r.squares(r.mle)
	if hasNoise := sigma > 0; !hasNoise {
		return chart.MLE.Mark(lang.T("Σr² = %s; −ln L needs noise σ > 0", squares), "Σr² = "+squares)
	}
	long, short := r.NegLogLikelihood(lang, r.mle.train, sigma)
	return chart.MLE.Mark(long+",  Σr² = "+squares, long, short+",  Σr² = "+squares, short)
}

// mapObjective is what the MAP minimises.
func (r *result) mapObjective(lang locale.Lang) chart.Phrase {
	penalty := estimator.Penalty(r.lambda, r.mapFit.priorWeights)
	sum := "Σr² + λΣw² = " + r.squares(r.mapFit) + " + " + lab.Digits(penalty)
	return chart.MAP.Mark(lang.T("%s (misfit + penalty)", sum), sum)
}

// lambdaFormula is λ, with the noise and the prior's spread that give it where they are known.
func (r *result) lambdaFormula() chart.Phrase {
	if r.lambda == 0 {
		return chart.MAP.Say("λ = 0")
	}
	const formula = "λ = σ²/s² = "
	lambda := lab.Digits(r.lambda)
	if r.Real() || r.Noise == 0 {
		return chart.MAP.Say(formula + lambda)
	}
	spread := lab.Digits(estimator.PriorSpread(r.lambda, r.Noise))
	return chart.MAP.Say(formula+locale.Exact(r.Noise)+"²/"+spread+"² = "+lambda, formula+lambda)
}
