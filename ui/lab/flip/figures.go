package flip

import (
	"math"
	"slices"

	"thumbtack/estimator"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/tack"
	"thumbtack/ui/locale"
)

var panes = lab.Panes[result]{
	{Place: lab.Place{Name: "likelihood", Share: 4}, Figure: result.likelihoodFigure},
	{Place: lab.Place{Name: "estimates", Right: true, Share: 3}, Figure: result.estimatesFigure},
	{Place: lab.Place{Name: "bound", Right: true, Share: 3}, Figure: result.boundFigure},
	{Place: lab.Place{Name: "posterior", Share: 3, From: lab.Medium}, Figure: result.posteriorFigure},
	{Place: lab.Place{Name: "error", Right: true, Share: 3, From: lab.Large}, Figure: result.errorFigure},
}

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

func (r result) likelihoodFigure(q lab.Request) chart.Figure {
	f := r.likelihoodFrame(q)
	f.X, f.Y = q.XAxis(likelihoodAxis(q.Lang, r.Counts)), q.YAxis(f.Y)
	if r.n() == 0 {
		f.Empty = q.T("No flips yet: every θ has the same likelihood.")
	}
	curve := chart.Curve(chart.MLE, f.Y.Label, thetas(f.X, q.Steps, likelihoodPeak(r.Counts)), r.height)
	curve.Unlisted = true
	f.Add(curve)

	mark := func(role chart.Role, name string, theta float64) {
		f.Add(chart.Mark(role, name, theta, r.height(theta)).Tagged(name))
	}
	if r.MLE != nil {
		mark(chart.MLE, "MLE", *r.MLE)
	}
	if r.MAP != nil {
		mark(chart.MAP, "MAP", *r.MAP)
	}
	if r.truth != nil {
		mark(chart.Truth, "θ*", r.truth.theta)
	}
	if r.guess != nil {
		mark(chart.Guess, q.T("guess"), r.guess.theta)
		f.Captions = [][]chart.Phrase{{r.guessPhrase(q.Lang)}}
	}
	return f
}

// likelihoodFrame is the title, the formula and the y axis for the chosen scale.
func (r result) likelihoodFrame(q lab.Request) chart.Figure {
	const depth = 10 // how far from its best value a log-likelihood is drawn
	c, best := r.Counts, r.onScale(r.peakLogL)
	h, t := locale.Count(c.Heads), locale.Count(c.Tails)
	switch r.scale {
	case rawScale:
		return chart.Figure{
			Title:   chart.Strong.Say(q.T("Likelihood")),
			Formula: chart.Plain.Say("θ"+locale.Raised(c.Heads)+"(1−θ)"+locale.Raised(c.Tails), "θ^H (1−θ)^T"),
			Y:       chart.Axis{Label: q.T("L as a share of its peak, %s", best), Max: 1, Shifted: true},
		}
	case negativeScale:
		return chart.Figure{
			Title:   chart.Strong.Say(q.T("Negative log-likelihood"), "−ln L"),
			Formula: chart.Plain.Say("−"+h+" ln θ − "+t+" ln(1−θ)", "−H ln θ − T ln(1−θ)"),
			Y:       chart.Axis{Label: q.T("−ln L above its minimum, %s", best), Max: depth, Shifted: true},
		}
	}
	return chart.Figure{
		Title:   chart.Strong.Say(q.T("Log-likelihood")),
		Formula: chart.Plain.Say(h+" ln θ + "+t+" ln(1−θ)", "H ln θ + T ln(1−θ)"),
		Y:       chart.Axis{Label: q.T("ln L below its peak, %s", best), Min: -depth, Shifted: true},
	}
}

// height is the likelihood at θ on the chosen scale, measured from its best value.
func (r result) height(theta float64) float64 {
	drop := r.Counts.Drop(estimator.NewProb(theta))
	switch r.scale {
	case rawScale:
		return math.Exp(-drop)
	case negativeScale:
		return drop
	}
	return -drop
}

func (r result) estimatesFigure(q lab.Request) chart.Figure {
	f := chart.Figure{
		Title: chart.Strong.Say(q.T("MLE and MAP as N grows")),
		X:     q.XAxis(lab.SizeAxis(r.n())),
		Y:     q.YAxis(chart.Axis{Label: "θ", Max: 1}),
	}
	history := r.sample.History(f.X, q.Steps, r.n())
	band := r.band(q, history)
	if r.sample.Record.Ordered() {
		f.Add(band)
	} else {
		f.Add(slivers(band)...)
	}
	if r.truth != nil {
		f.Add(chart.Horizontal(chart.Truth, "θ*", r.truth.theta).Aside("★ θ*"))
	}

	n := float64(r.n())
	mode := chart.Mark(chart.MAP, "MAP", n, lab.OrNaN(r.MAP))
	if r.n() == 0 {
		mode.Tag = q.T("the prior's peak")
	}
	f.Add(r.trace(chart.MAP, "MAP", history, r.Prior), r.trace(chart.MLE, "MLE", history, estimator.Flat))
	f.Add(chart.Mark(chart.MLE, "MLE", n, lab.OrNaN(r.MLE)), mode)
	if missed := r.bandMisses(q, band); len(missed.X) > 0 {
		f.Add(missed)
	}
	return f
}

// band is the interval at each N of the history.
func (r result) band(q lab.Request, history tack.History) chart.Layer {
	name := r.level() + " " + q.T(tack.MethodNames[r.interval.Method])
	band := chart.Layer{Kind: chart.Band, Role: chart.Shade, Name: name}
	for _, c := range history {
		band.X = append(band.X, float64(c.N()))
		band.Y = append(band.Y, r.interval.Low(c).P)
		band.End = append(band.End, r.interval.High(c).P)
	}
	return band
}

// slivers is a band as one layer for each N, since rows of counts have no
// history between them. With no N it is one empty layer, for the legend.
func slivers(band chart.Layer) []chart.Layer {
	layers := make([]chart.Layer, max(len(band.X), 1))
	layers[0] = band
	for i := range band.X {
		layers[i] = band
		layers[i].X, layers[i].Y, layers[i].End = band.X[i:i+1], band.Y[i:i+1], band.End[i:i+1]
	}
	return layers
}

// bandMisses marks each N at which the band does not hold a revealed θ*.
func (r result) bandMisses(q lab.Request, band chart.Layer) chart.Layer {
	missed := chart.Layer{Kind: chart.Points, Role: chart.Miss, Name: q.T("misses θ*")}
	if r.truth == nil {
		return missed
	}
	for i, n := range band.X {
		if theta := r.truth.theta; theta < band.Y[i] || theta > band.End[i] {
			missed.X = append(missed.X, n)
			missed.Y = append(missed.Y, theta)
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
	f := h.Figure(q, r.truth != nil)
	f.Title = chart.Strong.Say(q.T("Error bound"), q.T("Bound"))
	formula := "2·exp(−2Nε²) = " + h.Text()
	f.Formula = chart.Bound.Say(formula, h.Text())
	if !q.Narrow {
		f.Formula = chart.Bound.Say("P(|MLE−θ| ≥ "+locale.Exact(h.Epsilon)+") ≤ "+formula, formula, h.Text())
	}
	if r.n() == 0 {
		return f
	}
	f.Add(chart.Mark(chart.Bound, q.T("you are here"), float64(r.n()), math.Exp(h.Log)))
	if r.truth == nil {
		return f
	}
	// Along the top, the sizes at which this tack's MLE really was ε or more from θ*.
	tolerance := estimator.NewTolerance(r.truth.theta, h.Epsilon)
	misses := chart.Layer{Kind: chart.Points, Role: chart.Miss, Name: q.T("missed")}
	for _, c := range r.sample.History(f.X, q.Steps/2, r.n()) {
		if !tolerance.Hits(c.N()).Has(c.Heads) {
			misses.X = append(misses.X, float64(c.N()))
			misses.Y = append(misses.Y, f.Y.Max)
		}
	}
	f.Add(misses)
	return f
}

func (r result) posteriorFigure(q lab.Request) chart.Figure {
	data, belief := likelihoodPeak(r.Counts), densityPeak(r.Posterior)
	prior, posterior := density(r.Prior), density(r.Posterior)
	top := posterior(belief.at)
	if infiniteAtAnEnd := min(r.Posterior.A, r.Posterior.B) < 1; infiniteAtAnEnd {
		top = 1 / belief.spread
	}
	name := tack.BetaName(r.Posterior)
	f := chart.Figure{
		Title:   chart.Strong.Say(q.T("Prior and posterior"), q.T("Posterior")),
		Formula: chart.Plain.Say(tack.BetaName(r.Prior)+" → "+name, name, ""),
		X:       q.XAxis(lab.ThetaAxis(q.Lang, min(data.low(), belief.low()), max(data.high(), belief.high()))),
		Y:       q.YAxis(chart.Axis{Label: q.T("density"), Max: lab.RoomFor(max(top, 3))}),
	}
	xs := thetas(f.X, q.Steps, data, belief, densityPeak(r.Prior))
	f.Add(chart.Curve(chart.Prior, q.T("prior"), xs, prior))
	if r.n() > 0 {
		likelihood := func(theta float64) float64 { // lower than the posterior, so that both show
			return 0.7 * top * math.Exp(-r.Counts.Drop(estimator.NewProb(theta)))
		}
		f.Add(chart.Curve(chart.MLE, q.T("likelihood (rescaled)"), xs, likelihood).Dash())
		f.Add(chart.Curve(chart.MAP, q.T("posterior"), xs, posterior))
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
	f.Y = q.YAxis(chart.Axis{Label: q.T("distance from θ"), Min: smallest, Max: 1, Log: true})

	halfWidth := func(n int64) float64 { return min(1, estimator.HalfWidth(n, h.Delta)) }
	f.Add(chart.Horizontal(chart.Faint, "ε", h.Epsilon).Aside("ε " + locale.Exact(h.Epsilon)))
	f.Add(lab.Series(chart.Bound, q.T("%s bound", r.level()), lab.Sizes(f.X, q.Steps, int64(f.X.Max)), halfWidth))
	if r.truth != nil {
		actual := func(c estimator.Counts) float64 { return math.Abs(lab.OrNaN(tack.MLE(c)) - r.truth.theta) }
		f.Add(r.sample.History(f.X, q.Steps, r.n()).Line(chart.MLE, q.T("the MLE's actual error"), actual))
	}
	if r.halfWidth != nil {
		f.Add(chart.Mark(chart.Bound, q.T("you are here"), float64(r.n()), *r.halfWidth))
	}
	return f
}
