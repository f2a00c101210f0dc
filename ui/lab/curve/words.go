package curve

import (
	"strconv"

	"thumbtack/estimator"
	"thumbtack/sim"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

const noPoints locale.Text = "No points yet, so nothing is fitted."

var (
	formulas = map[sim.Function]string{sim.Sine: "sin 2πx", sim.Line: "1 − 2x", sim.Cubic: "20x(x−½)(x−1)"}
	verdicts = map[estimator.Verdict]locale.Text{
		estimator.Underfit: "underfit", estimator.Good: "good", estimator.Overfit: "overfit",
	}
)

func (r *result) Words(lang locale.Lang) lab.Words {
	w := r.source.Words(lang)
	w.Badge = r.badge(lang)
	w.Notes = append(w.Notes, r.notes(lang)...)
	w.Status[0] = []chart.Phrase{
		lab.SampleSize(r.n),
		chart.Plain.Say(lang.T("degree %s", locale.Count(r.degree))),
		chart.Plain.Say(lang.T("weights %s", locale.Count(r.degree+1)), ""),
	}
	if r.n == 0 {
		w.Status[1] = []chart.Phrase{chart.Faint.Say(lang.T(noPoints))}
		w.Notice = lang.T("No points yet. Space adds one; 1 adds ten.")
		return w
	}
	w.Status[0] = append(w.Status[0], r.verdictPhrase(lang))
	w.Status[1] = []chart.Phrase{r.errorsPhrase(lang, r.mle), r.errorsPhrase(lang, r.mapFit)}
	if r.lambda == 0 {
		w.Status[1][1] = chart.MAP.Mark(lang.T("λ = 0: no prior, MAP = MLE"), "MAP = MLE")
	}
	w.Notice = r.notice(lang)
	return w
}

func (r *result) badge(lang locale.Lang) []chart.Phrase {
	switch {
	case r.real():
		return []chart.Phrase{chart.Faint.Say(lang.T("real points"))}
	case r.hide:
		return []chart.Phrase{lab.SeedBadge(lang, r.Seed), chart.Truth.Say(lang.T("truth hidden"))}
	}
	return []chart.Phrase{lab.SeedBadge(lang, r.Seed), chart.Truth.Mark(formulas[r.truth])}
}

func (r *result) verdictPhrase(lang locale.Lang) chart.Phrase {
	role, word := chart.Miss, lang.T(verdicts[r.verdict])
	if r.verdict == estimator.Good {
		role = chart.Truth
	}
	return role.Say(lang.T("verdict: %s", word), word)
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

// notice gives the reason for the verdict.
func (r *result) notice(lang locale.Lang) string {
	switch {
	case !r.unique:
		return lang.T("Overfit: there are more weights than distinct x, so many polynomials fit equally well. The MLE drawn is the one with the smallest weights.")
	case r.mle.overflows():
		return lang.T("Overfit: on x values this extreme, this degree swings past what floating point can hold.")
	case r.mle.test == nil:
		return lang.T("Overfit: the MLE needs every point to fix its weights, so it cannot predict one that is left out.")
	}
	lowest := r.mle.testErrors[r.bestDegree]
	train, test := lab.Digits(r.mle.train), lab.Digits(*r.mle.test)
	best, bestTest := strconv.Itoa(r.bestDegree), lab.Digits(lowest)
	switch {
	case r.verdict == estimator.Overfit:
		return lang.T("Overfit: too flexible for these few points. The MLE's error is %s on them and %s on new ones, where degree %s gets %s.",
			train, test, best, bestTest)
	case r.verdict == estimator.Underfit:
		return lang.T("Underfit: too stiff to follow the data. The error is %s even on these points and %s on new ones, where degree %s gets %s.",
			train, test, best, bestTest)
	case *r.mle.test <= lowest:
		return lang.T("Good: the MLE's error is %s on these points and %s on new ones. It is the best degree that they can determine.",
			train, test)
	}
	return lang.T("Good: the MLE's error is %s on these points and %s on new ones. Little is left to gain: degree %s gets %s.",
		train, test, best, bestTest)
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
