package lab

import (
	"math"

	"thumbtack/estimator"
	"thumbtack/ui/chart"
	"thumbtack/ui/locale"
)

// depth is how far below its peak the log-likelihood is drawn.
const depth = 10

// likelihoodPeak is where the likelihood is, and about how wide.
func likelihoodPeak(c estimator.Counts) peak {
	if c.N() == 0 {
		return peak{0.5, 0.25}
	}
	return peak{value(c.MLE()), estimator.Flat.Update(c).Spread()}
}

func (w *writer) likelihoodAxis(c estimator.Counts) chart.Axis {
	p := likelihoodPeak(c)
	return w.thetaAxis(p.at-4*p.spread, p.at+4*p.spread)
}

func (v flipView) likelihood(columns, _ int) chart.Figure {
	w, c := v.w, v.counts
	h, t := locale.Count(c.Heads), locale.Count(c.Tails)
	mle, _ := c.MLE()
	highest := c.LogLikelihood(mle)

	f := chart.Figure{X: w.likelihoodAxis(c)}
	name, sign := "ln L", 1.0
	height := func(theta float64) float64 { return -sign * c.Drop(estimator.NewProb(theta)) }
	show := func(logL float64) string {
		if math.Abs(logL) >= 1e5 {
			return locale.Digits(sign*logL, 4)
		}
		return locale.Fixed(sign*logL, 2)
	}
	switch v.scale {
	case rawScale:
		name, show = "L", locale.FromLog
		height = func(theta float64) float64 { return math.Exp(-c.Drop(estimator.NewProb(theta))) }
		f.Title = chart.Strong.Say(w.T("Likelihood"))
		f.Formula = chart.Plain.Say("θ"+locale.Raised(c.Heads)+"(1−θ)"+locale.Raised(c.Tails), "θ^H (1−θ)^T")
		f.Y = chart.Axis{Label: w.T("L as a share of its peak, %s", show(highest)), Max: 1}
	case negativeScale:
		name, sign = "−ln L", -1
		f.Title = chart.Strong.Say(w.T("Negative log-likelihood"), "−ln L")
		f.Formula = chart.Plain.Say("−"+h+" ln θ − "+t+" ln(1−θ)", "−H ln θ − T ln(1−θ)")
		f.Y = chart.Axis{Label: w.T("−ln L above its minimum, %s", show(highest)), Max: depth}
	default:
		f.Title = chart.Strong.Say(w.T("Log-likelihood"))
		f.Formula = chart.Plain.Say(h+" ln θ + "+t+" ln(1−θ)", "H ln θ + T ln(1−θ)")
		f.Y = chart.Axis{Label: w.T("ln L below its peak, %s", show(highest)), Min: -depth}
	}

	f.Y.Shifted = true
	if v.n == 0 {
		f.Empty = w.T("No flips yet: every θ has the same likelihood.")
	}
	curve := chart.Curve(chart.MLE, f.Y.Label, around(f.X, columns, likelihoodPeak(c)), height)
	curve.Unlisted = true
	f.Add(curve)
	mark := func(role chart.Role, name string, theta float64) {
		if !math.IsNaN(theta) {
			f.Add(chart.Mark(role, name, theta, height(theta)).Tagged(name))
		}
	}
	mark(chart.MLE, "MLE", v.mle)
	mark(chart.MAP, "MAP", v.mode)
	mark(chart.Truth, "θ*", v.truth)
	mark(chart.Guess, w.T("guess"), v.guess)
	if !math.IsNaN(v.guess) {
		logL, guess := c.LogLikelihood(estimator.Typed(v.guess)), locale.Exact(v.guess)
		slope := locale.Digits(sign*v.slope(), 3)
		if v.scale == rawScale { // dL/dθ is L times the slope of ln L
			slope = v.rawSlope(logL)
		}
		readout := name + " = " + show(logL) + "  " + w.T("slope %s", slope)
		f.Captions = append(f.Captions, []chart.Phrase{chart.Guess.Mark(w.T("guess %s", guess)+": "+readout, guess+": "+readout, readout, w.T("slope %s", slope))})
	}
	return f
}

// rawSlope is dL/dθ at the guess, given ln L there.
func (v flipView) rawSlope(logL float64) string {
	slope, c := v.slope(), v.counts
	size := logL + math.Log(math.Abs(slope))
	if math.IsInf(logL, 0) { // at an end, where only a single power of θ or 1−θ has a slope
		if size = logL; slope > 0 && c.Heads == 1 || slope < 0 && c.Tails == 1 {
			size = 0
		}
	}
	if slope < 0 && !math.IsInf(size, 0) {
		return "−" + locale.FromLog(size)
	}
	return locale.FromLog(size)
}

// trace is a quantity along the flips' history. Counts in rows have no history
// between the rows, so they get points and no line.
func (v flipView) trace(role chart.Role, name string, ns []int64, f func(i int) float64) chart.Layer {
	l := series(role, name, ns, f)
	if !v.sample.record.Ordered() {
		l.Kind = chart.Points
		if last := len(ns) - 1; last >= 0 { // a marker stands on the last
			l.X, l.Y = l.X[:last], l.Y[:last]
		}
	}
	return l
}

func (v flipView) estimates(columns, _ int) chart.Figure {
	w, n := v.w, float64(v.n)
	f := chart.Figure{
		Title: chart.Strong.Say(w.T("MLE and MAP as N grows")),
		X:     sizeAxis(v.n), Y: chart.Axis{Label: "θ", Max: 1},
	}
	ns, counts := v.sample.history(f.X, columns, v.n)
	name := locale.Level(v.delta) + " " + w.T(methodName(v.interval.Method))
	band := chart.Layer{Kind: chart.Band, Role: chart.Shade, Name: name}
	missed := chart.Layer{Kind: chart.Points, Role: chart.Miss, Name: w.T("misses θ*")}
	for _, c := range counts {
		low, high := v.interval.Low(c).P, v.interval.High(c).P
		band.X, band.Y, band.End = append(band.X, float64(c.N())), append(band.Y, low), append(band.End, high)
		if v.truth < low || v.truth > high {
			missed.X, missed.Y = append(missed.X, float64(c.N())), append(missed.Y, v.truth)
		}
		if !v.sample.record.Ordered() {
			f.Add(band)
			band.X, band.Y, band.End = nil, nil, nil
		}
	}
	f.Add(band)
	if !math.IsNaN(v.truth) {
		f.Add(chart.Horizontal(chart.Truth, "θ*", v.truth).Aside("★ θ*"))
	}
	f.Add(v.trace(chart.MAP, "MAP", ns, func(i int) float64 { return value(counts[i].MAP(v.prior)) }),
		v.trace(chart.MLE, "MLE", ns, func(i int) float64 { return value(counts[i].MLE()) }),
		chart.Mark(chart.MLE, "MLE", n, v.mle))
	mode := chart.Mark(chart.MAP, "MAP", n, v.mode)
	if v.n == 0 {
		mode.Tag = w.T("the prior's peak")
	}
	f.Add(mode)
	if missed.X != nil {
		f.Add(missed)
	}
	return f
}

func (v flipView) bound(columns, rows int) chart.Figure {
	w := v.w
	f, _ := v.figure(columns, rows, !math.IsNaN(v.truth))
	f.Title = chart.Strong.Say(w.T("Error bound"), w.T("Bound"))
	f.Formula = chart.Bound.Say("P(|MLE−θ| ≥ "+locale.Exact(v.epsilon)+") ≤ 2·exp(−2Nε²) = "+v.text, "2·exp(−2Nε²) = "+v.text, v.text)
	if columns < narrowPane {
		f.Formula.Forms = f.Formula.Forms[1:]
	}
	if v.n > 0 {
		f.Add(chart.Mark(chart.Bound, w.T("you are here"), float64(v.n), math.Exp(v.log)))
	}
	if !math.IsNaN(v.truth) && v.n > 0 {
		// The sizes at which this tack's MLE really was ε or more from θ*.
		tolerance := estimator.NewTolerance(v.truth, v.epsilon)
		misses := chart.Layer{Kind: chart.Points, Role: chart.Miss, Name: w.T("missed")}
		_, counts := v.sample.history(f.X, columns/2, v.n)
		for _, c := range counts {
			if !tolerance.Hits(c.N()).Has(c.Heads) {
				misses.X, misses.Y = append(misses.X, float64(c.N())), append(misses.Y, f.Y.Max)
			}
		}
		f.Add(misses)
	}
	return f
}

func (v flipView) errors(columns, _ int) chart.Figure {
	w := v.w
	f := chart.Figure{
		Title:   chart.Strong.Say(w.T("Error against N")),
		Formula: chart.Bound.Say("√(ln(2/δ)/2N) = " + w.r.Value("half_width").Text),
		X:       logSizeAxis(v.n),
	}
	if v.n == 0 {
		f.Formula.Forms[0] = "√(ln(2/δ)/2N)"
	}
	f.Y = chart.Axis{Label: w.T("distance from θ"), Min: chart.Decade(0.02 / math.Sqrt(f.X.Max)), Max: 1, Log: true}
	all := sizes(f.X, columns, int64(f.X.Max))
	f.Add(chart.Horizontal(chart.Faint, "ε", v.epsilon).Aside("ε "+locale.Exact(v.epsilon)),
		series(chart.Bound, w.T("%s bound", locale.Level(v.delta)), all, func(i int) float64 { return min(1, estimator.HalfWidth(all[i], v.delta)) }))
	if !math.IsNaN(v.truth) {
		ns, counts := v.sample.history(f.X, columns, v.n)
		f.Add(series(chart.MLE, w.T("the MLE's actual error"), ns, func(i int) float64 { return math.Abs(value(counts[i].MLE()) - v.truth) }))
	}
	if v.n > 0 {
		f.Add(chart.Mark(chart.Bound, w.T("you are here"), float64(v.n), estimator.HalfWidth(v.n, v.delta)))
	}
	return f
}

func (v flipView) posterior(columns, _ int) chart.Figure {
	w, c := v.w, v.counts
	posterior := v.prior.Update(c)
	data, belief := likelihoodPeak(c), peakOf(posterior)
	f := chart.Figure{
		Title:   chart.Strong.Say(w.T("Prior and posterior"), w.T("Posterior")),
		Formula: chart.Plain.Say(betaName(v.prior)+" → "+betaName(posterior), betaName(posterior), ""),
		X: w.thetaAxis(min(data.at-4*data.spread, belief.at-4*belief.spread),
			max(data.at+4*data.spread, belief.at+4*belief.spread)),
	}
	density := func(d estimator.Beta) func(float64) float64 {
		return func(theta float64) float64 { return d.Density(estimator.NewProb(theta)) }
	}
	top := density(posterior)(belief.at)
	if min(posterior.A, posterior.B) < 1 { // it is infinite at an end
		top = 1 / belief.spread
	}
	f.Y = chart.Axis{Label: w.T("density"), Max: roomFor(max(top, 3))}
	xs := around(f.X, columns, data, belief, peakOf(v.prior))
	f.Add(chart.Curve(chart.Prior, w.T("prior"), xs, density(v.prior)))
	if v.n > 0 {
		f.Add(chart.Curve(chart.MLE, w.T("likelihood (rescaled)"), xs, func(theta float64) float64 {
			return 0.7 * top * math.Exp(-c.Drop(estimator.NewProb(theta))) // lower, so that both show
		}).Dash(), chart.Curve(chart.MAP, w.T("posterior"), xs, density(posterior)))
	}
	if !math.IsNaN(v.truth) {
		f.Add(chart.Vertical(chart.Truth, "θ*", v.truth).Aside("★ θ*"))
	}
	f.Add(chart.Mark(chart.MAP, "MAP", v.mode, density(posterior)(v.mode)).Aside("MAP"))
	return f
}

// peakOf is a distribution's mode, or its mean if it has none.
func peakOf(d estimator.Beta) peak {
	if mode, ok := d.Mode(); ok {
		return peak{mode.P, d.Spread()}
	}
	return peak{d.Mean(), d.Spread()}
}
