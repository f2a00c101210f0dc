package line

import (
	"math"
	"strings"

	"thumbtack/estimator"
	"thumbtack/sim"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/idea"
	"thumbtack/ui/lab/scatter"
	"thumbtack/ui/locale"
)

const notUnique locale.Text = "All the points have one x, so many lines fit equally well. The one marked has the smallest weights."

func (r *result) Words(t lab.Telling) lab.Words {
	w := r.Origin(t.Lang, chart.Truth.Say(t.T("truth %s", scatter.Formulas[sim.Line]), ""))
	w.Notes = append(w.Notes, r.notes(t.Lang)...)
	w.Status[0] = []chart.Phrase{lab.SampleSize(r.N), r.yourPhrase(t.Lang)}
	w.Brief = w.Status[0][1:]
	if r.N == 0 {
		w.Notices = []lab.Notice{{Text: t.T("No points yet. Raise N, or paste some.")}}
		return w
	}
	w.Status[1], w.Notices = r.fitPhrases(t), r.notices(t)
	return w
}

// trimmed is a number to some digits, without zeros at the end of its decimals.
func trimmed(x float64, digits int) string {
	text := locale.Digits(x, digits)
	if strings.Contains(text, ".") && !strings.Contains(text, "e") {
		return strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	return text
}

// written is a line's weights, with enough digits to give its heights to three. Where x
// is far from 0, as years are, that takes more. Rounding error is written as 0.
func written(w estimator.Line, unit estimator.Unit) (w0, w1 string) {
	const mostDigits = 13
	ends := w.In(unit)
	height, digits := max(math.Abs(ends.At(0)), math.Abs(ends.At(1))), 3
	if !lab.Finite(height) {
		return trimmed(w.W0, digits), trimmed(w.W1, digits)
	}
	for reach := 2 * height; math.Abs(w.W0) > reach && digits < mostDigits; reach *= 10 {
		digits++
	}
	if math.Abs(w.W0) < roundingError*height {
		w.W0 = 0
	}
	if math.Abs(ends.W1) < roundingError*height {
		w.W1 = 0
	}
	return trimmed(w.W0, digits), trimmed(w.W1, digits)
}

// equation is such as y = 1 − 2x.
func (r *result) equation(w estimator.Line) string {
	w0, w1 := written(w, r.unit)
	if size, isNegative := strings.CutPrefix(w1, "−"); isNegative {
		return "y = " + w0 + " − " + size + "x"
	}
	return "y = " + w0 + " + " + w1 + "x"
}

func (r *result) yourPhrase(lang locale.Lang) chart.Phrase {
	line := r.equation(r.yoursAsGiven())
	switch {
	case r.N == 0:
		return chart.Guess.Mark(lang.T("your line") + " " + line)
	case r.overflowed():
		return chart.Guess.Mark(lang.T("your line is past what floating point can hold"), lang.T("overflow"))
	}
	value, formula := lab.Digits(r.yourLoss()), "Σr²/N = "
	if r.lambda > 0 {
		formula = "(Σr²+λΣw²)/N = "
	}
	inFull, loss := lang.T("loss %s", formula+value), lang.T("loss %s", value)
	name := lang.T("your line")
	if r.steps > 0 {
		name = lang.T("step %s:", locale.Count(r.steps))
	}
	return chart.Guess.Mark(name+" "+line+"   "+inFull, name+" "+line+"   "+loss, line+"  "+loss, loss)
}

// fitPhrases is the MLE and the MAP. The one that minimises the loss comes with it.
func (r *result) fitPhrases(t lab.Telling) []chart.Phrase {
	least := t.T("least loss %s", lab.Digits(r.loss.At(r.mapFit)))
	phrase := func(role chart.Role, name string, lambda float64) chart.Phrase {
		line := name + " " + r.equation(r.fitAsGiven(lambda))
		if lambda != r.lambda {
			return role.Mark(line, "")
		}
		return role.Mark(line+"   "+least, line)
	}
	var phrases []chart.Phrase
	if t.Has(idea.MLE) {
		phrases = append(phrases, phrase(chart.MLE, "MLE", 0))
	}
	if r.showsMAP(t) {
		phrases = append(phrases, phrase(chart.MAP, "MAP", r.lambda))
	}
	return phrases
}

// showsMAP is false without a prior, where the MAP is the MLE.
func (r *result) showsMAP(t lab.Telling) bool { return t.Has(idea.MAP) && r.lambda > 0 }

func (r *result) notices(t lab.Telling) []lab.Notice {
	plane := t.T("Each point of this plane is a line. A ring joins lines that fit equally well, and the best is at the centre.")
	if t.Has(idea.MAP) {
		plane = t.T("Each point here is a line, and a ring joins lines that fit equally well. As λ grows, the prior pulls the MAP from their centre to the origin.")
	}
	fit := t.T("Each bell is the noise around your line. Its heights at the points multiply to L, so the least Σr² is likeliest. Drag the line, or press space to descend.")
	switch {
	case !r.isInView():
		fit = t.T("Your line is off the plot. Click among the points to bring it there, or press space to descend.")
	case r.sigma() == 0:
		fit = t.T("A residual r is a point's height above your line. Drag the line to make the loss small, or press space to descend.")
	}
	return []lab.Notice{{Text: r.descentNotice(t)}, {Pane: "fit", Text: fit}, {Pane: "plane", Text: plane}}
}

// descentNotice says how the descent is going, or that it has no one goal.
func (r *result) descentNotice(t lab.Telling) string {
	switch {
	case r.diverges():
		return r.divergenceNotice(t.Lang)
	case !r.regression.Unique(1) && r.lambda == 0:
		return t.T(notUnique)
	case r.arrived() && r.showsMAP(t):
		return t.T("Your line has reached the least loss, at the MAP: there a ring of equal misfit just touches a circle of the prior.")
	case r.arrived() && r.lambda == 0 && t.Has(idea.MLE):
		return t.T("Your line has reached the least loss. The line of least squares is the likeliest one: the MLE.")
	case r.arrived():
		return t.T("Your line has reached the least loss.")
	case r.hasDescended():
		from, to := lab.Digits(r.loss.At(r.trail[0])), lab.Digits(r.yourLoss())
		return t.T("Each step moves the weights downhill, by rate × the slope of the loss. The loss has gone from %s to %s.", from, to)
	}
	return ""
}

func (r *result) divergenceNotice(lang locale.Lang) string {
	// The limit is rounded down, so that the rate is above it as written.
	limit := r.loss.RateLimit()
	unit := chart.Decade(limit) / 1000
	fate := locale.Text("Descent diverges")
	if r.hasDescended() {
		fate = "Descent will diverge"
	}
	return lang.T("%s: at any rate above about %s, each step overshoots by more than the last. Lower the rate.",
		fate, trimmed(math.Floor(limit/unit)*unit, 3))
}
