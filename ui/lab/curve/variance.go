package curve

import (
	"math"

	"thumbtack/estimator"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

const biasNeedsTruth locale.Text = "Bias and variance are measured against the true function, which real points do not have."

// varianceFigure is about the first fit that is shown. The captions have the numbers of both.
func (r *result) varianceFigure(q lab.Request) chart.Figure {
	const mostBias = 0.6 // that of a constant, for any of the truths
	top := chart.RoundTo(math.Ceil((mostBias+r.Noise*r.Noise)*5)/5, 0.1)
	f := chart.Figure{
		Title: chart.Strong.Say(q.T("Bias and variance")),
		X:     q.XAxis(degreeAxis(q)),
		Y:     q.YAxis(chart.Axis{Label: q.T("squared error"), Max: top}),
	}
	fits := r.fits(q.Telling)
	switch {
	case r.blind():
		f.Empty = q.T("This needs the truth.")
		return f
	case len(fits) == 0:
		f.Empty = q.T("No points yet.")
		return f
	}
	first := fits[0]
	f.Formula = chart.Plain.Say(q.T("of the %s, averaged over many samples", first.name), first.name)
	line := func(role chart.Role, name string, part func(estimator.Breakdown) float64) chart.Layer {
		l := chart.Layer{Kind: chart.Line, Role: role, Name: name}
		for degree, b := range first.breakdowns() {
			l.Append(float64(degree), part(b))
		}
		return l
	}
	degree, sum := float64(r.degree), q.T("sum: mean test error²")
	f.Add(chart.Vertical(chart.Faint, "", degree),
		chart.Horizontal(chart.Faint, q.T("noise σ²"), r.Noise*r.Noise),
		line(chart.Prior, q.T("bias²"), func(b estimator.Breakdown) float64 { return b.Bias2 }),
		line(chart.Miss, q.T("variance"), func(b estimator.Breakdown) float64 { return b.Variance }),
		line(first.role, sum, estimator.Breakdown.Sum),
		chart.Mark(first.role, sum, degree, first.breakdowns()[r.degree].Sum()))
	for _, fit := range fits {
		f.Captions = append(f.Captions, []chart.Phrase{fit.breakdownPhrase(q.Lang, r.degree)})
	}
	return f
}

func (f fit) breakdownPhrase(lang locale.Lang, degree int64) chart.Phrase {
	b := f.breakdowns()[degree]
	bias2, variance, noise, sum := lab.Digits(b.Bias2), lab.Digits(b.Variance), lab.Digits(b.Noise), lab.Digits(b.Sum())
	return f.role.Mark(lang.T("%s: bias² %s + variance %s + noise %s = %s", f.name, bias2, variance, noise, sum),
		f.name+" "+bias2+" + "+variance+" + "+noise+" = "+sum, f.name+" "+sum)
}

func (r *result) varianceNotice(lang locale.Lang) string {
	switch {
	case r.Real():
		return lang.T(biasNeedsTruth)
	case r.hide:
		return lang.T("Bias is measured against the truth, which is hidden. Press ! to reveal it.")
	}
	return lang.T("Bias is how far the mean fit is from the truth. Variance is how much the fit moves from sample to sample. A higher degree trades one for the other.")
}
