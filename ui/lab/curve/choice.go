package curve

import (
	"thumbtack/estimator"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

const noneToLeaveOut locale.Text = "With one point, none can be left out to choose a degree or λ."

// choice is the MAP's errors at each of estimator.Lambdas, and the degree that the points alone pick.
type choice struct {
	train, leftOut []float64
	test           []float64 // nil while blind
	degree         *int      // nil with one point, which cannot be left out
}

func (r *result) choose() choice {
	degree := int(r.degree)
	c := choice{leftOut: r.regression.LeaveOneOutByLambda(degree)}
	for _, lambda := range estimator.Lambdas() {
		fits := r.regression.Fit(lambda)
		c.train = append(c.train, fits.TrainError(degree))
		if !r.blind() {
			c.test = append(c.test, r.known.TestError(fits.Polynomial(degree)))
		}
	}
	byDegree := r.mle.testErrors
	if !r.blind() {
		byDegree = r.regression.Fit(0).LeaveOneOut()
	}
	if len(byDegree) > 0 {
		c.degree = new(estimator.Least(byDegree))
	}
	return c
}

// errorsByLambda is the MAP's test errors at each of estimator.Lambdas.
func (r *result) errorsByLambda() []float64 {
	if r.blind() {
		return r.choice().leftOut
	}
	return r.choice().test
}

// pick is the λ with the least of the errors, and that error.
func pick(errors []float64) (lambda, least float64) {
	i := estimator.Least(errors)
	return estimator.Lambdas()[i], errors[i]
}

func (r *result) lambdaFigure(q lab.Request) chart.Figure {
	lambdas := estimator.Lambdas()
	axis := chart.Axis{Label: "λ", Min: lambdas[0], Max: lambdas[len(lambdas)-1], Log: true}
	f := r.errorFrame(q, q.T("Error against λ"), axis)
	f.Formula, f.Draggable = chart.Plain.Say(q.T("the MAP of degree %s", locale.Count(r.degree))), true
	if r.N == 0 {
		return f
	}
	c := r.choice()
	line := func(role chart.Role, name string, errors []float64) chart.Layer {
		return chart.Layer{Kind: chart.Line, Role: role, Name: name, X: lambdas, Y: errors}
	}
	f.Add(chart.Vertical(chart.Guess, q.T("your λ"), r.lambda).Aside(q.T("your λ")))
	f.Add(line(chart.MAP, q.T("train"), c.train).Dash(), line(chart.LeftOut, q.T("leave-one-out"), c.leftOut))
	var marks []chart.Layer
	addPicks := func(role chart.Role, judge locale.Text, degree int, errors []float64) {
		lambda, least := pick(errors)
		f.Captions = append(f.Captions, picks(q, role, judge, degree, lambda))
		marks = append(marks, chart.Mark(role, q.T(judge), lambda, least).Aside(""))
	}
	if c.degree == nil {
		f.Captions = [][]chart.Phrase{{chart.LeftOut.Say(q.T(noneToLeaveOut))}}
	} else {
		addPicks(chart.LeftOut, "leave-one-out picks:", *c.degree, c.leftOut)
	}
	switch {
	case r.Hiding():
		f.Captions = append(f.Captions, []chart.Phrase{chart.Truth.Say(q.T("the truth's picks are hidden"))})
	case !r.Real():
		f.Add(line(chart.MAP, q.T("test"), c.test))
		addPicks(chart.Truth, "the truth picks:", r.bestDegree, c.test)
	}
	f.Add(marks...)
	return f
}

// picks is a caption with a judge's choices: λ at this degree, and a degree for the MLE.
func picks(q lab.Request, role chart.Role, judge locale.Text, degree int, lambda float64) []chart.Phrase {
	strength, best := "λ = "+locale.Digits(lambda, 2), q.T("degree %s", locale.Count(int64(degree)))
	return []chart.Phrase{
		role.Mark(q.T(judge)),
		role.Say(q.T("%s at this degree", strength), strength),
		role.Say(q.T("or %s with no prior", best), best),
	}
}

func (r *result) lambdaNotice(lang locale.Lang) string {
	switch {
	case r.Hiding():
		return lang.T("Leave-one-out tests each fit on a point that it has not seen. Choose a degree and a λ by it, then press ! to see what the truth picks.")
	case r.Real():
		return lang.T("Training error always favours a small λ. Leave-one-out tests each fit on a point that it has not seen, so choose λ where that error is least.")
	}
	return lang.T("Training error always favours a small λ. Leave-one-out tests each fit on a point that it has not seen, so it can choose λ without the truth.")
}
