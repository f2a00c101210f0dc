package curve

import (
	"strconv"

	"thumbtack/estimator"
	"thumbtack/sim"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/idea"
	"thumbtack/ui/locale"
)

const noPoints locale.Text = "No points yet, so nothing is fitted."

var (
	formulas = map[sim.Function]string{sim.Sine: "sin 2πx", sim.Line: "1 − 2x", sim.Cubic: "20x(x−½)(x−1)"}
	verdicts = map[estimator.Verdict]locale.Text{
		estimator.Underfit: "underfit", estimator.Good: "good", estimator.Overfit: "overfit",
	}
)

func (r *result) Words(t lab.Telling) lab.Words {
	w := r.source.Words(t.Lang)
	w.Badge, w.Seeded = r.badge(t.Lang), !r.real()
	w.Notes = append(w.Notes, r.notes(t.Lang)...)
	w.Notices = r.notices(t)
	w.Status[0] = []chart.Phrase{
		lab.SampleSize(r.n),
		chart.Plain.Say(t.T("degree %s", locale.Count(r.degree))),
		chart.Plain.Say(t.T("weights %s", locale.Count(r.degree+1)), ""),
	}
	if r.n == 0 {
		w.Status[1] = []chart.Phrase{chart.Faint.Say(t.T(noPoints))}
		return w
	}
	for _, fit := range r.fits(t) {
		w.Status[1] = append(w.Status[1], r.errorsPhrase(t.Lang, fit))
	}
	if t.Has(idea.MLE) {
		w.Status[0] = append(w.Status[0], r.verdictPhrase(t.Lang))
	}
	if r.lambda == 0 && t.Has(idea.MLE) && t.Has(idea.MAP) {
		w.Status[1] = append(w.Status[1], chart.MAP.Mark(t.T("λ = 0: no prior, MAP = MLE"), "MAP = MLE"))
	}
	return w
}

func (r *result) badge(lang locale.Lang) []chart.Phrase {
	switch {
	case r.real():
		return []chart.Phrase{chart.Faint.Say(lang.T("real points"))}
	case r.hide:
		return []chart.Phrase{chart.Truth.Say(lang.T("truth hidden"))}
	}
	return []chart.Phrase{chart.Truth.Mark(formulas[r.truth])}
}

func (r *result) verdictPhrase(lang locale.Lang) chart.Phrase {
	role, word := chart.Miss, lang.T(verdicts[r.verdict])
	if r.verdict == estimator.Good {
		role = chart.Truth
	}
	return role.Say(lang.T("verdict on the MLE: %s", word), "MLE: "+word)
}

func (r *result) errorsPhrase(lang locale.Lang, f fit) chart.Phrase {
	train, test := lab.Digits(f.train), lab.Digits(lab.OrNaN(f.test))
	if f.test == nil && !f.overflows() {
		test = lang.T("undefined")
	}
	var long, short locale.Text = "%s error: train %s, test %s", "%s train %s, test %s"
	if r.real() {
		long, short = "%s error: train %s, left out %s", "%s train %s, left out %s"
	}
	return f.role.Mark(lang.T(long, f.name, train, test), lang.T(short, f.name, train, test),
		f.name+" "+train+" / "+test)
}

func (r *result) notices(t lab.Telling) []lab.Notice {
	fits := r.fits(t)
	switch {
	case r.n == 0:
		return []lab.Notice{{Text: t.T("No points yet. Space adds one; 1 adds ten.")}}
	case len(fits) == 0:
		return []lab.Notice{{Text: t.T("Which curve would you draw through these points? Press > to bring in a fit.")}}
	}
	judgement := t.T("The MAP trades misfit against small weights, by the strength λ of its prior.")
	switch {
	case t.Has(idea.MLE):
		judgement = r.judgement(t.Lang)
	case r.lambda == 0:
		judgement = t.T("At λ = 0 there is no prior, so nothing keeps the weights small. Raise λ.")
	}
	weights := t.T("The largest weight of the %s is %s.", fits[0].name, locale.Brief(fits[0].largestWeight()))
	if len(fits) == 2 {
		weights += " " + t.T("Under the prior, that of the MAP is %s.", locale.Brief(fits[1].largestWeight()))
	}
	return []lab.Notice{
		{Pane: "fit", Text: judgement},
		{Pane: "degree", Text: judgement},
		{Pane: "weights", Text: weights},
		{Pane: "size", Text: t.T("The same degree, fitted to the first N points. With enough of them, its errors on those and on new ones meet.")},
	}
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
	train, test, lowest := lab.Digits(r.mle.train), lab.Digits(*r.mle.test), r.mle.testErrors[r.bestDegree]
	errors := lang.T("The MLE's error is %s on these points and %s on new ones.", train, test)
	judge := locale.Text("Checked against the truth")
	if r.real() {
		errors = lang.T("The MLE's error is %s on these points and %s on one left out.", train, test)
		judge = "By leaving one out"
	}
	best, bestTest := strconv.Itoa(r.bestDegree), lab.Digits(lowest)
	switch {
	case r.n == 1:
		return errors + " " + lang.T("One point can fix only a constant, so there is no other degree to compare.")
	case r.verdict == estimator.Overfit:
		return errors + " " + lang.T("%s, a simpler curve does better: degree %s gets %s.", judge, best, bestTest)
	case r.verdict == estimator.Underfit:
		return errors + " " + lang.T("%s, a richer curve does better: degree %s gets %s.", judge, best, bestTest)
	case *r.mle.test <= lowest:
		return errors + " " + lang.T("%s, no other degree does better.", judge)
	}
	return errors + " " + lang.T("%s, little is left to gain: degree %s gets %s.", judge, best, bestTest)
}

// squares is Σr², the sum of a fit's squared residuals.
func (r *result) squares(f fit) string { return lab.Digits(float64(r.n) * f.train * f.train) }

// mleObjective is what the MLE minimises.
func (r *result) mleObjective(lang locale.Lang) chart.Phrase {
	sigma, assumed := r.noise, ""
	if r.real() {
		sigma, assumed = r.mle.train, " "+lang.T("at σ = train error")
	}
	squares := r.squares(r.mle)
	if hasNoise := sigma > 0; !hasNoise {
		return chart.MLE.Mark(lang.T("Σr² = %s; −ln L needs noise σ > 0", squares), "Σr² = "+squares)
	}
	value := lab.Digits(estimator.NegLogLikelihood(int(r.n), r.mle.train, sigma))
	long, short := "−ln L = Σr²/2σ² + N ln(σ√2π) = "+value+assumed, "−ln L = "+value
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
	if r.real() || r.noise == 0 {
		return chart.MAP.Say(formula + lambda)
	}
	spread := lab.Digits(estimator.PriorSpread(r.lambda, r.noise))
	return chart.MAP.Say(formula+locale.Exact(r.noise)+"²/"+spread+"² = "+lambda, formula+lambda)
}
