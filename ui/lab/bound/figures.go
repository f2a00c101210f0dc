package bound

import (
	"math"
	"slices"

	"thumbtack/sim"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/idea"
	"thumbtack/ui/lab/tack"
	"thumbtack/ui/locale"
)

var panes = lab.Panes[result]{{
	Place:  lab.Place{Name: "histogram", Title: "histogram", Share: 1},
	Figure: result.histogramFigure,
}, {
	Place:  lab.Place{Name: "misses", Title: "misses", Share: 1, From: lab.Medium, Needs: idea.Bound},
	Figure: result.missesFigure,
}, {
	Place:  lab.Place{Name: "intervals", Title: "intervals", Right: true, Share: 1, Needs: idea.Interval},
	Figure: result.intervalsFigure,
}, {
	Place:  lab.Place{Name: "peeking", Title: "peeking", Share: 1, From: lab.Never, Needs: idea.Interval},
	Figure: result.peekingFigure,
}}

func (r result) Figure(pane string, q lab.Request) chart.Figure { return panes.Figure(pane, r, q) }

// window is an axis around θ with room for reach on each side. It zooms by 2,
// 10, 20, 100 and so on.
func (r result) window(q lab.Request, label string, reach float64) chart.Axis {
	zoom, factors := 1.0, [2]float64{2, 5}
	for i := 0; zoom < 1e11; i++ {
		next := zoom * factors[i%2]
		if reach*next > 0.5 {
			break
		}
		zoom = next
	}
	return q.XAxis(lab.Window(q.Lang, label, r.theta(), zoom))
}

func (r result) histogramFigure(q lab.Request) chart.Figure {
	share := tack.ShareName(q.Telling)
	f := chart.Figure{Title: chart.Strong.Say(q.T("Where H/N lands"))}
	if q.Has(idea.MLE) {
		f.Title = chart.Strong.Say(q.T("Where the MLE lands"))
	}
	if r.experiment.N == 0 {
		f.X = q.XAxis(chart.Axis{Label: share, Max: 1})
		f.Y = q.YAxis(chart.Axis{Label: q.T("repeats"), Max: 1})
		f.Empty = q.T("No flips, so no estimate.")
		return f
	}
	reach := max(4*r.experiment.StdDev(), 3) // in heads: nearly all repeats, and never only a few bars
	f.X = r.window(q, share, reach/float64(r.experiment.N))
	all, missed, exact := r.histogram(q, f.X)

	top := slices.Max(exact.Y)
	for i, y := range exact.Y {
		if y < top/25 { // it would lie on the axis, and hide the misses
			exact.Y[i] = math.NaN()
		}
	}
	height := chart.Axis{Label: q.T("repeats"), Max: lab.RoomFor(max(top, slices.Max(all.Y), 4)), Whole: true}
	if r.repeats.Count == 0 {
		height = chart.Axis{Label: q.T("chance"), Max: lab.RoomFor(top)}
	}
	f.Y = q.YAxis(height)

	theta, epsilon := r.theta(), r.hoeffding.Epsilon
	f.Add(all)
	if q.Has(idea.Bound) {
		f.Add(missed, chart.Vertical(chart.Miss, "θ* − ε", theta-epsilon).Aside("−ε"))
		f.Add(chart.Vertical(chart.Miss, "θ* + ε", theta+epsilon).Aside("+ε"))
	}
	f.Add(chart.Vertical(chart.Truth, "θ*", theta).Aside("θ*"), exact)
	return f
}

// histogram is bars for all the repeats and for those that missed, and a point
// for the number expected in each bar.
func (r result) histogram(q lab.Request, axis chart.Axis) (all, missed, exact chart.Layer) {
	all = chart.Layer{Kind: chart.Bars, Role: chart.MLE, Name: q.T("repeats"), Unlisted: true}
	missed = chart.Layer{Kind: chart.Bars, Role: chart.Miss, Name: q.T("misses")}
	exact = chart.Layer{Kind: chart.Points, Role: chart.Strong, Name: q.T("exact")}

	n := float64(r.experiment.N)
	first, last := int64(math.Ceil(axis.Min*n)), int64(axis.Max*n)
	width := chart.RoundUp(max(1, float64(last-first)/float64(q.Bars)))
	for _, b := range r.bins(first, max(first, last), int64(width)) {
		left := (float64(b.Low) - 0.5) / n
		right := (float64(min(b.High, r.experiment.N)) + 0.5) / n
		all.Append(left, float64(b.repeats))
		all.End = append(all.End, right)
		missed.Y = append(missed.Y, float64(b.misses))
		exact.Append(min(max((left+right)/2, axis.Min), axis.Max), float64(max(r.repeats.Count, 1))*b.chance)
	}
	missed.X, missed.End = all.X, all.End
	return all, missed, exact
}

func (r result) missesFigure(q lab.Request) chart.Figure {
	h := r.hoeffding
	f := h.Figure(q)
	f.Title = chart.Strong.Say(q.T("Chance of a miss"))

	var ns []int64
	for _, n := range h.Sizes(f.X, q.Steps) {
		if n > sim.MaxFlips {
			break
		}
		ns = append(ns, n)
		// The exact chance is below the bound, so it can stop once that is far off the plot.
		if h.At(n) < f.Y.Min/1000 {
			break
		}
	}
	f.Add(lab.Series(chart.Plain, q.T("exact"), ns, r.missChance))
	f.Add(chart.Mark(chart.Miss, q.T("observed"), float64(r.experiment.N), lab.OrNaN(r.observed)))
	return f
}

func (r result) intervalsFigure(q lab.Request) chart.Figure {
	seen := locale.Percent(lab.OrNaN(r.observedCoverage))
	latest := r.repeats.Latest(q.Entries)
	earlier := float64(r.repeats.Count - int64(len(latest))) // the repeats before these
	f := chart.Figure{
		Title:   chart.Strong.Say(q.T("Latest intervals"), q.T("Intervals")),
		Formula: chart.Plain.Say(tack.MethodLabel(q.Lang, r.interval)),
		Captions: [][]chart.Phrase{{
			chart.Plain.Say(q.T("hold θ*: %s seen", seen), q.T("%s observed", seen)),
			chart.Plain.Say(q.T("%s exact", locale.Percent(r.coverage))),
		}},
		X: r.window(q, "θ", r.intervalReach()),
		Y: chart.Axis{Label: q.T("repeat"), Min: earlier, Max: float64(r.repeats.Count + 1), Whole: true, Ring: q.T("new")},
	}
	if len(latest) == 0 {
		f.Empty = q.T("No repeats yet.")
		f.Y = chart.Axis{Max: 1, Names: chart.NoTicks}
	}

	holding := chart.Layer{Kind: chart.Spans, Role: chart.MLE, Name: q.T("holds θ*")}
	holdingMLEs := chart.Layer{Kind: chart.Points, Role: chart.MLE, Name: tack.ShareName(q.Telling), Unlisted: true}
	missing := chart.Layer{Kind: chart.Spans, Role: chart.Uncovered, Name: q.T("leaves θ* out"), Unlisted: true}
	missingMLEs := chart.Layer{Kind: chart.Points, Role: chart.Uncovered, Name: q.T("leaves θ* out")}
	for i, heads := range latest {
		spans, mles := &holding, &holdingMLEs
		if !r.covering.Has(heads) {
			spans, mles = &missing, &missingMLEs
		}
		c, repeat := r.experiment.Counts(heads), earlier+float64(i+1)
		spans.Append(r.interval.Low(c).P, repeat)
		spans.End = append(spans.End, r.interval.High(c).P)
		mles.Append(lab.OrNaN(tack.MLE(c)), repeat)
	}
	f.Add(holding, missing, chart.Vertical(chart.Truth, "θ*", r.theta()).Aside(""), holdingMLEs, missingMLEs)
	return f
}

// intervalReach is about how far from θ the intervals go. It depends on the
// experiment alone, so new repeats never move the axis.
func (r result) intervalReach() float64 {
	d := r.experiment
	typical := d.Counts(int64(math.Round(d.Mean())))
	below, above := d.Theta.Minus(r.interval.Low(typical)), r.interval.High(typical).Minus(d.Theta)
	spread := d.StdDev() / float64(max(d.N, 1))
	return 2*spread + max(below, above, 1/float64(d.N+1))
}
