package lab

import (
	"math"
	"slices"

	"thumbtack/estimator"
	"thumbtack/ui/chart"
	"thumbtack/ui/locale"
)

func (v overfitView) loss(_, _ int) chart.Figure {
	w := v.w
	f := chart.Figure{
		Title:   chart.Strong.Say(w.T("Loss per flip")),
		Formula: chart.Plain.Say(w.T("mean of −ln P(flip)"), ""),
		X:       chart.Axis{Label: w.T("loss"), Max: 2}, Y: chart.Axis{Min: -0.4, Max: 3.4},
	}
	f.Add(chart.Vertical(chart.Truth, w.T("best possible %s", lossText(v.best)), v.best))
	for _, r := range slices.Backward(v.rivals) {
		for _, bar := range []struct {
			name string
			loss float64
			seen bool
		}{{w.T("%s future", r.name), r.test, false}, {w.T("%s seen", r.name), r.train, true}} {
			f.Add(chart.Layer{
				Kind: chart.Beams, Role: r.role, Name: bar.name, Dashed: bar.seen,
				X: []float64{0}, End: []float64{bar.loss}, Y: []float64{float64(len(f.Y.Names))},
			}.Aside(lossText(bar.loss)))
			f.Y.Names = append(f.Y.Names, bar.name)
		}
	}
	return f
}

func (v overfitView) gap(columns, rows int) chart.Figure {
	w := v.w
	f := chart.Figure{Title: chart.Strong.Say(w.T("Loss as N grows")), X: sizeAxis(v.all.N), Y: chart.Axis{Label: w.T("loss per flip"), Max: 1.5}}
	if rows < shortPane {
		f.Y.Max = 1
	}
	ns, counts := v.sample.history(f.X, columns, v.all.N)
	f.Add(chart.Horizontal(chart.Truth, w.T("best possible"), v.best).Aside(w.T("best %s", lossText(v.best))))
	for _, r := range slices.Backward(v.rivals) {
		at := func(i int) losses { return lossesOf(counts[i], r.prior, v.all.Theta) }
		seen := series(r.role, w.T("%s seen", r.name), ns, func(i int) float64 { return at(i).train }).Dash()
		f.Add(seen.Aside(""), series(r.role, w.T("%s future", r.name), ns, func(i int) float64 { return at(i).test }).Aside(""))
	}
	for _, r := range v.rivals {
		mark := chart.Mark(r.role, r.name, float64(v.all.N), r.test)
		if math.IsInf(r.test, 1) {
			mark.Tag = "∞"
		}
		f.Add(mark)
	}
	f.Add(chart.Layer{Name: w.T("future")}, chart.Layer{Name: w.T("seen"), Dashed: true}) // for the legend
	return f
}

func (v overfitView) spread(columns, _ int) chart.Figure {
	w, d := v.w, v.all
	extreme := w.r.Value("extreme").Text
	f := chart.Figure{
		Title:   chart.Strong.Say(w.T("All samples of this size"), w.T("All samples")),
		Formula: chart.Plain.Say(w.T("MLE is 0 or 1 in %s", extreme), w.T("0 or 1: %s", extreme)),
		X:       chart.Axis{Label: "θ", Max: 1}, Y: chart.Axis{Label: w.T("chance"), Max: 1},
	}
	if d.N == 0 {
		f.Formula, f.Empty = chart.Phrase{}, w.T("No flips, so no MLE.")
		return f
	}
	reach := max(4*d.Spread(), 12)
	first, last := int64(max(d.Mean()-reach, 0)), min(int64(d.Mean()+reach), d.N)
	kind, stride := chart.Stems, 1+(last-first)/int64(2*columns)
	if last-first > int64(columns/4) {
		kind = chart.Line
	}
	low, high := 1.0, 0.0
	var layers []chart.Layer
	for _, r := range v.rivals {
		l := chart.Layer{Kind: kind, Role: r.role, Name: r.name}
		for k := first; k <= last; k += stride {
			l.X, l.Y = append(l.X, value(d.Counts(k).MAP(r.prior))), append(l.Y, math.Exp(d.LogProb(k)))
		}
		low, high = min(low, l.X[0]), max(high, l.X[len(l.X)-1])
		layers = append(layers, l)
	}
	f.X, f.Y.Max = w.thetaAxis(low, high), roomFor(slices.Max(layers[0].Y))
	f.Add(chart.Vertical(chart.Truth, "θ", d.Theta.P).Aside("θ"), layers[1], layers[0])
	if kind == chart.Stems && first == 0 && last == d.N {
		f.Add(chart.Layer{
			Kind: chart.Stems, Role: chart.Miss, Name: w.T("MLE 0 or 1"),
			X: []float64{0, 1}, Y: []float64{layers[0].Y[0], layers[0].Y[last]},
		})
	}
	return f
}

func (v overfitView) rmse(columns, _ int) chart.Figure {
	w := v.w
	f := chart.Figure{
		Title:   chart.Strong.Say(w.T("Typical error (RMSE)"), "RMSE"),
		Formula: chart.Plain.Say("√E[(p − θ)²]", ""),
		X:       logSizeAxis(v.all.N), Y: chart.Axis{Label: w.T("distance from θ"), Max: 0.5},
	}
	ns := sizes(f.X, columns, int64(f.X.Max), v.all.N)
	for _, r := range slices.Backward(v.rivals) {
		l := series(r.role, r.name+" "+locale.Digits(r.rmse, 3), ns, func(i int) float64 {
			return rmseOf(estimator.Binomial{N: ns[i], Theta: v.all.Theta}, r.prior)
		})
		f.Add(l)
		if l.Y[0] > 0.501 {
			f.Y.Max = 1
		}
	}
	for _, r := range v.rivals {
		if v.all.N > 0 {
			f.Add(chart.Mark(r.role, r.name+" "+locale.Digits(r.rmse, 3), float64(v.all.N), r.rmse))
		}
	}
	return f
}
