package lab

import (
	"cmp"
	"math"
	"slices"

	"thumbtack/estimator"
	"thumbtack/ui/chart"
	"thumbtack/ui/locale"
)

// distinct is the fits worth drawing: without a prior the MAP is the MLE.
func (v *curveView) distinct() []fitted {
	if v.lambda == 0 {
		return v.both[:min(len(v.both), 1)]
	}
	return v.both
}

// frame is the fit's axes. They depend on the noise or on the whole file, and
// never on the curves.
func (v *curveView) frame() (x, y chart.Axis) {
	if v.points == nil {
		top := max(2, math.Ceil(1+3*v.noise))
		return chart.Axis{Label: "x", Max: 1}, chart.Axis{Min: -top, Max: top}
	}
	return padded(cmp.Or(v.points.XName, "x"), v.points.X, 0.02), padded(cmp.Or(v.points.YName, "y"), v.points.Y, 0.25)
}

// padded is an axis for values, with a margin that is a part of their range.
func padded(label string, values []float64, part float64) chart.Axis {
	low, high := slices.Min(values), slices.Max(values)
	margin := max((high-low)*part, max(high, -low)*1e-12)
	if low == high {
		margin = max(1, math.Abs(low)/10)
	}
	return chart.Axis{Label: label, Min: low - margin, Max: high + margin}
}

func (v *curveView) fit(columns, _ int) chart.Figure {
	w, degree := v.w, int(v.degree)
	f := chart.Figure{Title: chart.Strong.Say(w.T("Fits of degree %s", locale.Count(v.degree)))}
	f.X, f.Y = v.frame()
	xs := f.X.Spread(2 * columns)
	for _, other := range v.others {
		f.Add(chart.Curve(chart.Frame, w.T("MLE of other samples"), xs, other.At))
	}
	if v.points == nil && !v.hide {
		f.Add(chart.Curve(chart.Truth, w.T("truth"), xs, v.truth.At))
	}
	if v.n <= 50 { // a steep curve must be seen to pass through its points
		xs = slices.Concat(xs, v.xs)
		slices.Sort(xs)
	}
	for _, fit := range slices.Backward(v.distinct()) {
		f.Add(chart.Curve(fit.role, fit.name, xs, fit.fits.Polynomial(degree).At))
	}
	f.Add(chart.Layer{Kind: chart.Points, Role: chart.Data, Name: w.T("points"), X: v.xs, Y: v.ys})
	if v.n > 0 {
		f.Captions = v.objectives()
	}
	return f
}

// objectives is what each fit minimises, with r for the residuals.
func (v *curveView) objectives() [][]chart.Phrase {
	w, mle, mode := v.w, v.both[0], v.both[1]
	squares := func(f fitted) string { return locale.Digits(float64(v.n)*f.train[v.degree]*f.train[v.degree], 3) }
	first := chart.MLE.Mark(w.T("Σr² = %s; −ln L needs noise σ > 0", squares(mle)), "Σr² = "+squares(mle))
	sigma, assumed := v.noise, ""
	if v.points != nil {
		sigma, assumed = mle.train[v.degree], " "+w.T("at σ = train error")
	}
	if sigma > 0 {
		nll := locale.Digits(estimator.NegLogLikelihood(int(v.n), mle.train[v.degree], sigma), 3)
		first = chart.MLE.Mark("−ln L = Σr²/2σ² + N ln(σ√2π) = "+nll+assumed+",  Σr² = "+squares(mle),
			"−ln L = Σr²/2σ² + N ln(σ√2π) = "+nll+assumed, "−ln L = "+nll+",  Σr² = "+squares(mle), "−ln L = "+nll)
	}
	if v.lambda == 0 {
		return [][]chart.Phrase{{first}}
	}
	sum := "Σr² + λΣw² = " + squares(mode) + " + " + locale.Digits(estimator.Penalty(v.lambda, mode.weights), 3)
	return [][]chart.Phrase{{first}, {chart.MAP.Mark(w.T("%s (misfit + penalty)", sum), sum)}}
}

// errorAxis has room for the error of a constant.
func (v *curveView) errorAxis() chart.Axis {
	axis := chart.Axis{Label: v.w.T("error (RMSE)"), Max: max(1, math.Ceil(v.noise+0.6))}
	if v.points != nil {
		_, y := v.frame()
		axis.Max = roomFor((y.Max - y.Min) / 3)
	}
	return axis
}

func (v *curveView) errorLines(at []int64, train, test, testMAP []float64) []chart.Layer {
	line := func(role chart.Role, name string, ys []float64) chart.Layer {
		return series(role, name, at, func(i int) float64 { return ys[i] })
	}
	lines := []chart.Layer{line(chart.MLE, v.w.T("train"), train).Dash()}
	if v.lambda > 0 {
		lines = append(lines, line(chart.MAP, v.testName("MAP"), testMAP))
	}
	return append(lines, line(chart.MLE, v.testName("MLE"), test))
}

func (v *curveView) testName(fit string) string {
	if v.points != nil {
		return v.w.T("%s left out", fit)
	}
	return v.w.T("%s test", fit)
}

// errorFigure draws error lines with a marker for each fit at x.
func (v *curveView) errorFigure(title string, axis chart.Axis, x int64, lines func() []chart.Layer) chart.Figure {
	f := chart.Figure{Title: chart.Strong.Say(title), X: axis, Y: v.errorAxis()}
	if v.n == 0 {
		f.Empty = v.w.T("No points yet.")
		return f
	}
	f.Add(chart.Vertical(chart.Faint, "", float64(x)))
	f.Add(lines()...)
	for _, fit := range v.distinct() {
		f.Add(chart.Mark(fit.role, v.testName(fit.name), float64(x), fit.test[v.degree]))
	}
	return f
}

func (v *curveView) byDegree(_, _ int) chart.Figure {
	axis := chart.Axis{Label: v.w.T("degree"), Max: estimator.MaxDegree, Whole: true}
	return v.errorFigure(v.w.T("Error against degree"), axis, v.degree, func() []chart.Layer {
		degrees := make([]int64, estimator.MaxDegree+1)
		for d := range degrees {
			degrees[d] = int64(d)
		}
		return v.errorLines(degrees, v.both[0].train, v.both[0].test, v.both[1].test)
	})
}

func (v *curveView) bySize(_, _ int) chart.Figure {
	return v.errorFigure(v.w.T("Error against N"), sizeAxis(v.n), v.n, v.growth)
}

func (v *curveView) weights(_, _ int) chart.Figure {
	w, lambda := v.w, locale.Digits(v.lambda, 3)
	f := chart.Figure{
		Title:   chart.Strong.Say(w.T("Weights")),
		Formula: chart.MAP.Say("λ = σ²/s² = " + lambda),
		X:       chart.Axis{Label: w.T("power"), Min: -0.5, Max: float64(max(v.degree, 9)) + 0.5, Whole: true},
		Y:       chart.Axis{Label: "|w|", Min: 0.01, Max: 1e6, Log: true},
	}
	switch {
	case v.lambda == 0:
		f.Formula = chart.MAP.Say("λ = 0")
	case v.points == nil && v.noise > 0:
		spread := locale.Digits(estimator.PriorSpread(v.lambda, v.noise), 3)
		f.Formula = chart.MAP.Say("λ = σ²/s² = "+locale.Exact(v.noise)+"²/"+spread+"² = "+lambda, f.Formula.Full())
	}
	if v.n == 0 {
		f.Empty = w.T("No points yet.")
		return f
	}
	for largest(v.both[0].weights) > f.Y.Max && f.Y.Max < 1e300 {
		f.Y.Max *= 100
	}
	for _, fit := range v.distinct() {
		l := chart.Layer{Kind: chart.Stems, Role: fit.role, Name: w.T("%s max %s", fit.name, locale.Brief(largest(fit.weights)))}
		for power, weight := range fit.weights {
			l.X, l.Y = append(l.X, float64(power)), append(l.Y, math.Abs(weight))
		}
		f.Add(l)
	}
	if v.points != nil {
		f.Y.Label = w.T("|w| for x in 0–1")
	}
	return f
}
