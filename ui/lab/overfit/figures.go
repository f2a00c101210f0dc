package overfit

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
	Place:  lab.Place{Name: "loss", Title: "loss", Share: 1},
	Figure: result.lossFigure,
}, {
	Place:  lab.Place{Name: "gap", Title: "gap", Right: true, Share: 1, Needs: idea.Estimates},
	Figure: result.gapFigure,
}, {
	Place:  lab.Place{Name: "spread", Title: "spread", Share: 1, From: lab.Medium, Needs: idea.Estimates},
	Figure: result.spreadFigure,
}, {
	Place:  lab.Place{Name: "rmse", Title: "RMSE", Right: true, Share: 1, From: lab.Medium, Needs: idea.Estimates},
	Figure: result.rmseFigure,
}}

func (r result) Figure(pane string, q lab.Request) chart.Figure { return panes.Figure(pane, r, q) }

func (r result) lossFigure(q lab.Request) chart.Figure {
	f := chart.Figure{
		Title:   chart.Strong.Say(q.T("Loss per flip")),
		Formula: chart.Plain.Say(q.T("mean of −ln P(flip)"), ""),
		X:       q.XAxis(chart.Axis{Label: q.T("loss"), Max: 2}),
		Y:       chart.Axis{Min: -0.6, Max: 2*float64(max(len(r.rivals(q.Telling)), 1)) - 0.4, Names: chart.NoTicks},
	}
	f.Add(chart.Vertical(chart.Truth, q.T("best possible %s", lossText(r.bestLoss)), r.bestLoss))
	// nextBeam is a beam on a named row, above the rows so far.
	nextBeam := func(role chart.Role, name string, loss float64) chart.Layer {
		row := float64(len(f.Y.Names))
		f.Y.Names = append(f.Y.Names, name)
		beam := chart.Layer{Kind: chart.Beams, Role: role, Name: name}
		beam.X, beam.End, beam.Y = []float64{0}, []float64{loss}, []float64{row}
		return beam.Aside(lossText(loss))
	}
	for _, v := range slices.Backward(r.rivals(q.Telling)) {
		f.Add(nextBeam(v.role, q.T("%s future", v.name), lab.OrNaN(v.test)))
		f.Add(nextBeam(v.role, q.T("%s seen", v.name), lab.OrNaN(v.train)).Dash())
	}
	return f
}

func (r result) gapFigure(q lab.Request) chart.Figure {
	n, losses := r.experiment.N, chart.Axis{Label: q.T("loss per flip"), Max: 1.5}
	if q.Height == chart.Low {
		losses.Max = 1
	}
	f := chart.Figure{Title: chart.Strong.Say(q.T("Loss as N grows")), X: q.XAxis(lab.SizeAxis(n)), Y: q.YAxis(losses)}
	f.Add(chart.Horizontal(chart.Truth, q.T("best possible"), r.bestLoss).Aside(q.T("best %s", lossText(r.bestLoss))))

	history := r.sample.History(f.X, q.Steps, n)
	for _, v := range slices.Backward(r.rivals(q.Telling)) {
		seen := func(c estimator.Counts) float64 { return lab.OrNaN(trainLoss(c, v.prior)) }
		future := func(c estimator.Counts) float64 { return lab.OrNaN(r.testLoss(c, v.prior)) }
		seenLine := history.Line(v.role, q.T("%s seen", v.name), seen).Dash()
		futureLine := history.Line(v.role, q.T("%s future", v.name), future)
		seenLine.Unlisted, futureLine.Unlisted = !q.Print, !q.Print // in print, each has dashes of its own
		f.Add(seenLine, futureLine)
	}
	for _, v := range r.rivals(q.Telling) {
		mark := chart.Mark(v.role, v.name, float64(n), lab.OrNaN(v.test))
		mark.Unlisted = q.Print // the lines are named there
		if v.surprised() {
			mark.Tag = "∞"
		}
		f.Add(mark)
	}
	if !q.Print { // two empty lines, so that the legend tells solid from dashed
		f.Add(chart.Layer{Name: q.T("future")}, chart.Layer{Name: q.T("seen"), Dashed: true})
	}
	return f
}

func (r result) spreadFigure(q lab.Request) chart.Figure {
	d := r.experiment
	f := chart.Figure{Title: chart.Strong.Say(q.T("All samples of this size"), q.T("All samples"))}
	if r.extreme == nil {
		f.X = q.XAxis(chart.Axis{Label: "θ", Max: 1})
		f.Y = q.YAxis(chart.Axis{Label: q.T("chance"), Max: 1})
		f.Empty = q.T("No flips, so no estimate.")
		return f
	}
	reach := max(4*d.StdDev(), 12)
	likely := estimator.Range{Low: int64(max(d.Mean()-reach, 0)), High: min(int64(d.Mean()+reach), d.N)}
	mle, mode := r.spread(q, r.mle, likely), r.spread(q, r.withPrior, likely)
	last := len(mle.X) - 1
	f.X = q.XAxis(lab.ThetaAxis(q.Lang, min(mle.X[0], mode.X[0]), max(mle.X[last], mode.X[last])))
	f.Y = q.YAxis(chart.Axis{Label: q.T("chance"), Max: lab.RoomFor(slices.Max(mle.Y))})
	f.Add(chart.Vertical(chart.Truth, "θ*", d.Theta.P).Aside("θ*"))
	if q.Has(idea.MAP) {
		f.Add(mode)
	}
	if !q.Has(idea.MLE) {
		return f
	}
	f.Add(mle)
	extreme := locale.Percent(*r.extreme)
	f.Formula = chart.Plain.Say(q.T("MLE is 0 or 1 in %s", extreme), q.T("0 or 1: %s", extreme))
	if showsEveryCount := mle.Kind == chart.Stems && int64(last) == d.N; showsEveryCount {
		f.Add(chart.Layer{
			Kind: chart.Stems, Role: chart.Miss, Name: q.T("MLE 0 or 1"),
			X: []float64{0, 1}, Y: []float64{mle.Y[0], mle.Y[last]},
		})
	}
	return f
}

// spread is the estimate from each count of heads, as high as the chance of that
// count. It is stems while they fit apart, and otherwise a line.
func (r result) spread(q lab.Request, v rival, heads estimator.Range) chart.Layer {
	layer := chart.Layer{Kind: chart.Stems, Role: v.role, Name: v.name}
	width := heads.High - heads.Low
	if width > int64(q.Steps/4) {
		layer.Kind = chart.Line
	}
	stride := 1 + width/int64(2*q.Steps)
	for k := heads.Low; k <= heads.High; k += stride {
		layer.Append(lab.OrNaN(tack.MAP(r.experiment.Counts(k), v.prior)), math.Exp(r.experiment.LogProb(k)))
	}
	return layer
}

func (r result) rmseFigure(q lab.Request) chart.Figure {
	n := r.experiment.N
	f := chart.Figure{
		Title:   chart.Strong.Say(q.T("Typical error (RMSE)"), "RMSE"),
		Formula: chart.Plain.Say(q.T("√ of the mean squared error"), ""),
		X:       q.XAxis(lab.LogSizeAxis(n)),
	}
	name := func(v rival) string { return v.name + " " + lab.Digits(lab.OrNaN(v.rmse)) }
	distances := chart.Axis{Label: q.T("distance from θ*"), Max: 0.5}
	ns := lab.Sizes(f.X, q.Steps, int64(f.X.Max), n)
	for _, v := range slices.Backward(r.rivals(q.Telling)) {
		line := lab.Series(v.role, name(v), ns, func(n int64) float64 { return lab.OrNaN(r.rmse(n, v.prior)) })
		f.Add(line)
		if startsOffThePlot := line.Y[0] > 0.501; startsOffThePlot {
			distances.Max = 1
		}
	}
	f.Y = q.YAxis(distances)
	if n > 0 {
		for _, v := range r.rivals(q.Telling) {
			f.Add(chart.Mark(v.role, name(v), float64(n), *v.rmse))
		}
	}
	return f
}
