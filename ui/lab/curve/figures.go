package curve

import (
	"math"
	"slices"

	"thumbtack/estimator"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/idea"
	"thumbtack/ui/locale"
)

var panes = lab.Panes[*result]{{
	Place:  lab.Place{Name: "fit", Title: "fit", Share: 2},
	Figure: (*result).fitFigure,
}, {
	Place:  lab.Place{Name: "degree", Title: "degree", Right: true, Share: 1, Needs: idea.Estimates},
	Figure: (*result).degreeFigure,
}, {
	Place: lab.Place{
		Name: "weights", Title: "weights", Right: true, Share: 1, From: lab.Medium, Needs: idea.Estimates,
	},
	Figure: (*result).weightsFigure,
}, {
	Place:  lab.Place{Name: "size", Title: "size", Share: 1, From: lab.Medium, Needs: idea.Estimates},
	Figure: (*result).sizeFigure,
}, {
	Place:  lab.Place{Name: "lambda", Title: "lambda", Share: 1, From: lab.Never, Needs: idea.MAP},
	Figure: (*result).lambdaFigure,
}, {
	Place:  lab.Place{Name: "variance", Title: "variance", Share: 1, From: lab.Never, Needs: idea.Estimates},
	Figure: (*result).varianceFigure,
}}

func (r *result) Figure(pane string, q lab.Request) chart.Figure { return panes.Figure(pane, r, q) }

func (r *result) fitFigure(q lab.Request) chart.Figure {
	f := chart.Figure{
		Title: chart.Strong.Say(q.T("Fits of degree %s", locale.Count(r.degree))),
		X:     q.XAxis(r.XAxis()),
		Y:     q.YAxis(r.YAxis()),
	}
	xs := f.X.Spread(2 * q.Steps)
	hasOverlay := r.overlaid != nil && q.Has(idea.MLE)
	if hasOverlay {
		for _, other := range r.overlaid.others {
			f.Add(chart.Curve(chart.Frame, q.T("MLE of other samples"), xs, other.At))
		}
	}
	if !r.blind() {
		f.Add(chart.Curve(chart.Truth, q.T("truth"), xs, r.truth.At))
	}
	if hasOverlay {
		f.Add(chart.Curve(chart.Plain, q.T("mean fit"), xs, r.overlaid.mean.At).Dash())
	}
	if r.N <= 50 { // a steep curve must be seen to pass through its points
		xs = slices.Concat(xs, r.xs)
		slices.Sort(xs)
	}
	for _, fit := range slices.Backward(r.fits(q.Telling)) {
		f.Add(chart.Curve(fit.role, fit.name, xs, fit.curve.At))
	}
	f.Add(chart.Layer{Kind: chart.Points, Role: chart.Data, Name: q.T("points"), X: r.xs, Y: r.ys})
	if q.Narrow { // the curves need the rows more
		return f
	}
	for _, fit := range r.fits(q.Telling) {
		objective := r.mleObjective
		if fit.role == chart.MAP {
			objective = r.mapObjective
		}
		f.Captions = append(f.Captions, []chart.Phrase{objective(q.Lang)})
	}
	return f
}

func degreeAxis(q lab.Request) chart.Axis {
	return chart.Axis{Label: q.T("degree"), Max: estimator.MaxDegree, Whole: true}
}

func (r *result) degreeFigure(q lab.Request) chart.Figure {
	f := r.errorFrame(q, q.T("Error against degree"), degreeAxis(q))
	if r.N > 0 {
		f.Add(r.errorLayers(q, r.byDegree(), r.degree)...)
	}
	return f
}

func (r *result) sizeFigure(q lab.Request) chart.Figure {
	f := r.errorFrame(q, q.T("Error against N"), lab.SizeAxis(r.N))
	if r.N > 0 {
		f.Add(r.errorLayers(q, r.bySize(), r.N)...)
	}
	return f
}

// errorFrame is a figure for errors, with room for that of a constant.
func (r *result) errorFrame(q lab.Request, title string, x chart.Axis) chart.Figure {
	errors := chart.Axis{Label: q.T("error (RMSE)"), Max: max(1, math.Ceil(r.Noise+0.6))}
	if r.Real() {
		y := r.YAxis()
		errors.Max = lab.RoomFor((y.Max - y.Min) / 3)
	}
	f := chart.Figure{Title: chart.Strong.Say(title), X: q.XAxis(x), Y: q.YAxis(errors)}
	if r.N == 0 {
		f.Empty = q.T("No points yet.")
	}
	return f
}

// errorLayers is lines for the errors, and a marker for each fit at the current x.
func (r *result) errorLayers(q lab.Request, errors []errorsAt, current int64) []chart.Layer {
	line := func(role chart.Role, name string, y func(errorsAt) float64) chart.Layer {
		l := chart.Layer{Kind: chart.Line, Role: role, Name: name}
		for _, e := range errors {
			l.Append(float64(e.at), y(e))
		}
		return l
	}
	train := line(chart.MLE, q.T("train"), func(e errorsAt) float64 { return e.train })
	test := line(chart.MLE, r.testName(q, r.mle), func(e errorsAt) float64 { return lab.OrNaN(e.test) })
	testMAP := line(chart.MAP, r.testName(q, r.mapFit), func(e errorsAt) float64 { return lab.OrNaN(e.testMAP) })

	layers := []chart.Layer{chart.Vertical(chart.Faint, "", float64(current))}
	for _, fit := range slices.Backward(r.fits(q.Telling)) {
		if fit.role == chart.MAP {
			layers = append(layers, testMAP)
		} else {
			layers = append(layers, train.Dash(), test)
		}
	}
	for _, fit := range r.fits(q.Telling) {
		layers = append(layers, chart.Mark(fit.role, r.testName(q, fit), float64(current), lab.OrNaN(fit.test)))
	}
	return layers
}

func (r *result) testName(q lab.Request, f fit) string {
	if r.blind() {
		return q.T("%s left out", f.name)
	}
	return q.T("%s test", f.name)
}

func (r *result) weightsFigure(q lab.Request) chart.Figure {
	f := chart.Figure{
		Title: chart.Strong.Say(q.T("Weights")),
		X:     q.XAxis(chart.Axis{Label: q.T("power"), Min: -0.5, Max: float64(max(r.degree, 9)) + 0.5, Whole: true}),
		Y:     q.YAxis(r.weightAxis(q)),
	}
	if r.N == 0 {
		f.Empty = q.T("No points yet.")
	}
	if q.Has(idea.MAP) {
		f.Formula = r.lambdaFormula()
	}
	for _, fit := range r.fits(q.Telling) {
		name := q.T("%s max %s", fit.name, locale.Brief(fit.largestWeight()))
		stems := chart.Layer{Kind: chart.Stems, Role: fit.role, Name: name}
		for power, weight := range fit.priorWeights {
			stems.Append(float64(power), math.Abs(weight))
		}
		f.Add(stems)
	}
	return f
}

// weightAxis grows by hundreds until the MLE's weights fit.
func (r *result) weightAxis(q lab.Request) chart.Axis {
	axis := chart.Axis{Label: "|w|", Min: 0.01, Max: 1e6, Log: true}
	if r.N == 0 {
		return axis
	}
	if r.Real() {
		axis.Label = q.T("|w| for x in 0–1")
	}
	for r.mle.largestWeight() > axis.Max && axis.Max < 1e300 {
		axis.Max *= 100
	}
	return axis
}
