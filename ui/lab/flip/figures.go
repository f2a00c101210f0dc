package flip

import (
	"math"
	"slices"

	"thumbtack/estimator"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/idea"
	"thumbtack/ui/lab/tack"
	"thumbtack/ui/locale"
)

var panes = lab.Panes[result]{{
	Place:  lab.Place{Name: "likelihood", Title: "likelihood", Share: 4},
	Figure: result.likelihoodFigure,
}, {
	Place: lab.Place{
		Name: "estimates", Title: "estimates", Right: true, Share: 3, Needs: idea.MLE | idea.MAP | idea.Interval,
	},
	Figure: result.estimatesFigure,
}, {
	Place:  lab.Place{Name: "bound", Title: "bound", Right: true, Share: 3, Needs: idea.Bound},
	Figure: result.boundFigure,
}, {
	Place:  lab.Place{Name: "posterior", Title: "posterior", Share: 3, From: lab.Medium, Needs: idea.MAP},
	Figure: result.posteriorFigure,
}, {
	Place:  lab.Place{Name: "error", Title: "error", Right: true, Share: 3, From: lab.Large, Needs: idea.Bound},
	Figure: result.errorFigure,
}, {
	Place:  lab.Place{Name: "penalty", Title: "penalty", Share: 1, From: lab.Never, Needs: idea.MAP},
	Figure: result.penaltyFigure,
}, {
	Place:  lab.Place{Name: "predict", Title: "predict", Share: 1, From: lab.Never, Needs: idea.Estimates},
	Figure: result.predictFigure,
}, {
	Place:  lab.Place{Name: "class", Title: "class", Share: 1, From: lab.Never, Needs: idea.MLE},
	Figure: result.classFigure,
}}

func (r result) Figure(pane string, q lab.Request) chart.Figure { return panes.Figure(pane, r, q) }

func likelihoodAxis(lang locale.Lang, c estimator.Counts) chart.Axis {
	p := likelihoodPeak(c)
	return lab.ThetaAxis(lang, p.low(), p.high())
}

// thetas is evenly spaced values along an axis, with more near each peak so
// that none is lost however narrow.
func thetas(axis chart.Axis, steps int, peaks ...peak) []float64 {
	xs := axis.Spread(2 * steps)
	for _, p := range peaks {
		for z := float64(-peakReach); z <= peakReach; z += 0.5 {
			if x := p.at + z*p.spread; x > axis.Min && x < axis.Max {
				xs = append(xs, x)
			}
		}
	}
	slices.Sort(xs)
	return slices.Compact(xs)
}

func (r result) estimatesFigure(q lab.Request) chart.Figure {
	f := chart.Figure{
		Title: chart.Strong.Say(q.T("Estimates as N grows")),
		X:     q.XAxis(lab.SizeAxis(r.n())),
		Y:     q.YAxis(chart.Axis{Label: "θ", Max: 1}),
	}
	if q.Has(idea.MLE) && q.Has(idea.MAP) {
		f.Title = chart.Strong.Say(q.T("MLE and MAP as N grows"))
	}
	history := r.sample.History(f.X, q.Steps, r.n())
	var band chart.Layer
	if q.Has(idea.Interval) {
		band = r.band(q, history)
		f.Add(r.inRows(band)...)
	}
	if r.truth != nil {
		f.Add(chart.Horizontal(chart.Truth, "θ*", r.truth.theta).Aside("★ θ*"))
	}
	var marks []chart.Layer
	if q.Has(idea.MAP) {
		f.Add(r.trace(chart.MAP, "MAP", history, r.Prior))
		marks = append(marks, chart.Mark(chart.MAP, "MAP", float64(r.n()), lab.OrNaN(r.MAP)))
		if r.n() == 0 {
			marks[0].Tag = q.T("the prior's peak")
		}
	}
	if q.Has(idea.MLE) {
		f.Add(r.trace(chart.MLE, "MLE", history, estimator.Flat))
		marks = slices.Insert(marks, 0, chart.Mark(chart.MLE, "MLE", float64(r.n()), lab.OrNaN(r.MLE)))
	}
	f.Add(marks...)
	if outside := r.outside(q, band); len(outside.X) > 0 {
		f.Add(outside)
	}
	return f
}

// band is the interval at each N of the history.
func (r result) band(q lab.Request, history tack.History) chart.Layer {
	name := tack.IntervalName(q.Lang, r.interval)
	if q.Narrow {
		name = q.T("%s interval", r.level())
	}
	band := chart.Layer{Kind: chart.Band, Role: chart.Shade, Name: name}
	for _, c := range history {
		band.Append(float64(c.N()), r.interval.Low(c).P)
		band.End = append(band.End, r.interval.High(c).P)
	}
	return band
}

// inRows is a band or, since rows of counts have no history between them, a
// sliver of it for each N. With no N it is one empty layer, for the legend.
func (r result) inRows(band chart.Layer) []chart.Layer {
	if r.sample.Record.Ordered() {
		return []chart.Layer{band}
	}
	layers := make([]chart.Layer, max(len(band.X), 1))
	layers[0] = band
	for i := range band.X {
		layers[i] = band
		layers[i].X, layers[i].Y, layers[i].End = band.X[i:i+1], band.Y[i:i+1], band.End[i:i+1]
	}
	return layers
}

// outside marks each N at which the band does not hold a revealed θ*.
func (r result) outside(q lab.Request, band chart.Layer) chart.Layer {
	missed := chart.Layer{Kind: chart.Points, Role: chart.Uncovered, Name: q.T("θ* outside it")}
	if r.truth == nil {
		return missed
	}
	for i, n := range band.X {
		if theta := r.truth.theta; theta < band.Y[i] || theta > band.End[i] {
			missed.Append(n, theta)
		}
	}
	return missed
}

// trace is the MAP under a prior along the history. For rows of counts it is
// points with no line, less the last, where a marker stands.
func (r result) trace(role chart.Role, name string, history tack.History, prior estimator.Beta) chart.Layer {
	estimate := func(c estimator.Counts) float64 { return lab.OrNaN(tack.MAP(c, prior)) }
	if r.sample.Record.Ordered() {
		return history.Line(role, name, estimate)
	}
	points := history[:max(len(history)-1, 0)].Line(role, name, estimate)
	points.Kind = chart.Points
	return points
}

func (r result) boundFigure(q lab.Request) chart.Figure {
	h := r.hoeffding
	f := h.Figure(q)
	f.Title = chart.Strong.Say(q.T("Error bound"), q.T("Bound"))
	if r.n() > 0 {
		f.Add(chart.Mark(chart.Bound, q.T("you are here"), float64(r.n()), math.Exp(h.Log)))
	}
	if r.n() > 0 && r.truth != nil && !q.Narrow {
		f.Add(r.misses(q, f))
	}
	if q.Narrow { // the inequality takes the legend's place
		for i := range f.Layers {
			f.Layers[i].Unlisted = true
		}
	}
	return f
}

// misses marks, along the top of a figure, the sizes at which this tack's MLE really was ε or more from θ*.
func (r result) misses(q lab.Request, f chart.Figure) chart.Layer {
	tolerance := estimator.NewTolerance(r.truth.theta, r.hoeffding.Epsilon)
	misses := chart.Layer{Kind: chart.Points, Role: chart.Miss, Name: q.T("missed")}
	for _, c := range r.sample.History(f.X, q.Steps/2, r.n()) {
		if !tolerance.Hits(c.N()).Has(c.Heads) {
			misses.Append(float64(c.N()), f.Y.Max)
		}
	}
	return misses
}

// posteriorAxis has room for the likelihood and the posterior.
func (r result) posteriorAxis(q lab.Request) chart.Axis {
	data, belief := likelihoodPeak(r.Counts), densityPeak(r.Posterior)
	return lab.ThetaAxis(q.Lang, min(data.low(), belief.low()), max(data.high(), belief.high()))
}

func (r result) posteriorFigure(q lab.Request) chart.Figure {
	data, belief := likelihoodPeak(r.Counts), densityPeak(r.Posterior)
	prior, posterior := density(r.Prior), density(r.Posterior)
	top := posterior(belief.at)
	if infiniteAtAnEnd := min(r.Posterior.A, r.Posterior.B) < 1; infiniteAtAnEnd {
		top = 1 / belief.spread
	}
	likelihood := density(estimator.Flat.Update(r.Counts)) // which is L scaled to an area of 1
	top = max(top, likelihood(data.at))
	name := tack.BetaName(r.Posterior)
	f := chart.Figure{
		Title:   chart.Strong.Say(q.T("Prior and posterior"), q.T("Posterior")),
		Formula: chart.Plain.Say(tack.BetaName(r.Prior)+" → "+name, q.T("posterior")+" "+name, "→ "+name, ""),
		X:       q.XAxis(r.posteriorAxis(q)),
		Y:       q.YAxis(chart.Axis{Label: q.T("density"), Max: lab.RoomFor(max(1.1*top, 3))}),
	}
	xs := thetas(f.X, q.Steps, data, belief)
	if r.n() > 0 {
		f.Add(chart.Curve(chart.MLE, q.T("likelihood, area 1"), xs, likelihood))
		f.Add(chart.Curve(chart.MAP, q.T("posterior"), xs, posterior))
	}
	f.Add(chart.Curve(chart.Prior, q.T("prior"), thetas(f.X, q.Steps, densityPeak(r.Prior)), prior))
	if r.MLE != nil && q.Has(idea.MLE) {
		f.Add(chart.Mark(chart.MLE, "MLE", *r.MLE, likelihood(*r.MLE)).Aside("MLE"))
	}
	if r.truth != nil {
		f.Add(chart.Vertical(chart.Truth, "θ*", r.truth.theta).Aside("★ θ*"))
	}
	if r.MAP != nil {
		f.Add(chart.Mark(chart.MAP, "MAP", *r.MAP, posterior(*r.MAP)).Aside("MAP"))
	}
	return f
}

func density(d estimator.Beta) func(theta float64) float64 {
	return func(theta float64) float64 { return d.Density(estimator.NewProb(theta)) }
}

func (r result) errorFigure(q lab.Request) chart.Figure {
	h, formula := r.hoeffding, "√(ln(2/δ)/2N)"
	if r.halfWidth != nil {
		formula += " = " + lab.Digits(*r.halfWidth)
	}
	f := chart.Figure{
		Title:   chart.Strong.Say(q.T("Error against N")),
		Formula: chart.Bound.Say(formula),
		X:       q.XAxis(lab.LogSizeAxis(r.n())),
	}
	smallest := chart.Decade(0.02 / math.Sqrt(f.X.Max))
	f.Y = q.YAxis(chart.Axis{Label: q.T("distance from θ*"), Min: smallest, Max: 1, Log: true})

	halfWidth := func(n int64) float64 { return min(1, estimator.HalfWidth(n, h.Delta)) }
	f.Add(chart.Horizontal(chart.Faint, "ε", h.Epsilon).Aside("ε " + locale.Exact(h.Epsilon)))
	f.Add(lab.Series(chart.Bound, q.T("%s bound", r.level()), lab.Sizes(f.X, q.Steps, int64(f.X.Max)), halfWidth))
	if r.truth != nil {
		actual := func(c estimator.Counts) float64 { return math.Abs(lab.OrNaN(tack.MLE(c)) - r.truth.theta) }
		name := q.T("the actual error of %s", tack.ShareName(q.Telling))
		f.Add(r.sample.History(f.X, q.Steps, r.n()).Line(chart.MLE, name, actual))
	}
	if r.halfWidth != nil {
		f.Add(chart.Mark(chart.Bound, q.T("you are here"), float64(r.n()), *r.halfWidth))
	}
	return f
}
