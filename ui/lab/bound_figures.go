package lab

import (
	"math"
	"slices"

	"thumbtack/estimator"
	"thumbtack/sim"
	"thumbtack/ui/chart"
	"thumbtack/ui/locale"
)

// axis is a window on the MLE around θ, with room for the given distance on each side.
func (v boundView) axis(label string, reach float64) chart.Axis {
	zoom := 1.0
	for i := 0; zoom < 1e11; i++ {
		next := zoom * [2]float64{2, 5}[i%2]
		if reach*next > 0.5 {
			break
		}
		zoom = next
	}
	return v.w.window(label, v.repeats.Experiment.Theta.P, zoom)
}

func (v boundView) histogram(columns, _ int) chart.Figure {
	w, d := v.w, v.repeats.Experiment
	f := chart.Figure{
		Title: chart.Strong.Say(w.T("Where the MLE lands")),
		X:     chart.Axis{Label: "MLE", Max: 1}, Y: chart.Axis{Label: w.T("repeats"), Max: 1},
	}
	if d.N == 0 {
		f.Empty = w.T("No flips, so no MLE.")
		return f
	}
	n, theta := float64(d.N), d.Theta.P
	f.X = v.axis("MLE", max(4*d.Spread(), 3)/n)

	// Bins hold equally many counts of heads, and are at least a column wide.
	first, last := int64(math.Ceil(f.X.Min*n)), int64(f.X.Max*n)
	width := int64(chart.RoundUp(max(1, float64(last-first)/float64(min(max(columns-7, 10), 60)))))
	first -= first % width
	var edges []int64 // the last count of each bin, after one before the first
	for k := first - 1; k < last+width; k += width {
		edges = append(edges, k)
	}
	cuts := slices.Concat(edges, []int64{v.hits.Low - 1, max(v.hits.High, v.hits.Low-1)})
	slices.Sort(cuts)
	atMost := map[int64]float64{}
	for i, count := range v.repeats.AtMost(cuts) {
		atMost[cuts[i]] = float64(count)
	}

	all := chart.Layer{Kind: chart.Bars, Role: chart.MLE, Name: w.T("repeats"), Unlisted: true}
	missed := chart.Layer{Kind: chart.Bars, Role: chart.Miss, Name: w.T("misses")}
	exact := chart.Layer{Kind: chart.Points, Role: chart.Strong, Name: w.T("exact")}
	scale := float64(max(v.repeats.Count, 1))
	for i, high := range edges[1:] {
		bin := estimator.Range{Low: edges[i] + 1, High: high}
		count, hit := atMost[high]-atMost[edges[i]], 0.0
		if low, high := max(bin.Low, v.hits.Low), min(bin.High, v.hits.High); low <= high {
			hit = atMost[high] - atMost[low-1]
		}
		all.X, all.End = append(all.X, (float64(bin.Low)-0.5)/n), append(all.End, (float64(min(high, d.N))+0.5)/n)
		all.Y, missed.Y = append(all.Y, count), append(missed.Y, count-hit)
		exact.X = append(exact.X, min(max((all.X[i]+all.End[i])/2, f.X.Min), f.X.Max))
		exact.Y = append(exact.Y, scale*d.Inside(bin))
	}
	missed.X, missed.End = all.X, all.End
	top := slices.Max(exact.Y)
	for i, y := range exact.Y {
		if y < top/200 { // on the axis, where it would only hide the bars
			exact.Y[i] = undefined
		}
	}
	f.Y.Max, f.Y.Whole = roomFor(max(top, slices.Max(all.Y), 4)), true
	if v.repeats.Count == 0 {
		f.Y = chart.Axis{Label: w.T("chance"), Max: roomFor(top)}
	}
	f.Add(chart.Vertical(chart.Miss, "θ − ε", theta-v.epsilon).Aside("−ε"), chart.Vertical(chart.Miss, "θ + ε", theta+v.epsilon).Aside("+ε"),
		chart.Vertical(chart.Truth, "θ", theta).Aside("θ"), all, missed, exact)
	return f
}

func (v boundView) misses(columns, rows int) chart.Figure {
	w := v.w
	f, ns := v.figure(columns, rows, true)
	f.Title = chart.Strong.Say(w.T("Chance of a miss"))
	f.Formula = chart.Bound.Say("≤ 2·exp(−2Nε²) = "+v.text, "≤ "+v.text)
	// The exact chance is below the bound, so it can stop once that is far off the plot.
	if gone := slices.IndexFunc(ns, func(n int64) bool { return math.Exp(estimator.LogBound(n, v.epsilon)) < f.Y.Min/1000 }); gone >= 0 {
		ns = ns[:gone+1]
	}
	ns = slices.DeleteFunc(ns, func(n int64) bool { return n > sim.MaxFlips })
	f.Add(series(chart.MLE, w.T("exact"), ns, func(i int) float64 {
		d := estimator.Binomial{N: ns[i], Theta: v.repeats.Experiment.Theta}
		return math.Exp(d.LogOutside(v.tolerance.Hits(ns[i])))
	}), chart.Mark(chart.Miss, w.T("observed"), float64(v.n), v.observed))
	return f
}

func (v boundView) intervals(_, rows int) chart.Figure {
	w, d := v.w, v.repeats.Experiment
	level := locale.Level(v.delta)
	f := chart.Figure{
		Title:   chart.Strong.Say(w.T("Latest intervals"), w.T("Intervals")),
		Formula: chart.Plain.Say(level + " " + w.T(methodName(v.interval.Method))),
		Captions: [][]chart.Phrase{{
			chart.Plain.Say(w.T("hold θ: %s seen", w.r.Value("coverage_observed").Text), w.T("%s seen", w.r.Value("coverage_observed").Text)),
			chart.Plain.Say(w.T("%s exact", w.r.Value("coverage_exact").Text)),
		}},
	}
	// The window depends on the experiment alone, so new repeats never move it.
	typical, spread := d.Counts(int64(math.Round(d.Mean()))), d.Spread()/float64(max(d.N, 1))
	f.X = v.axis("θ", 2*spread+max(d.Theta.Minus(v.interval.Low(typical)), v.interval.High(typical).Minus(d.Theta), 1/float64(d.N+1)))
	latest := v.repeats.Latest(min(rows, 60))
	f.Y = chart.Axis{Label: w.T("repeat"), Min: float64(v.repeats.Count - int64(len(latest))), Max: float64(v.repeats.Count + 1), Whole: true, Ring: w.T("new")}
	if len(latest) == 0 {
		f.Empty, f.Y = w.T("No repeats yet."), chart.Axis{Max: 1, Names: []string{}}
	}

	holds := chart.Layer{Kind: chart.Spans, Role: chart.MLE, Name: w.T("holds θ")}
	fails := chart.Layer{Kind: chart.Spans, Role: chart.Miss, Name: w.T("misses θ")}
	centres := chart.Layer{Kind: chart.Points, Role: chart.MLE, Name: "MLE", Unlisted: true}
	wrong := chart.Layer{Kind: chart.Points, Role: chart.Miss, Name: w.T("misses θ")}
	for i, heads := range latest {
		span, centre, c := &holds, &centres, d.Counts(heads)
		if !v.covering.Has(heads) {
			span, centre = &fails, &wrong
		}
		y := f.Y.Min + float64(i+1)
		span.X, span.End, span.Y = append(span.X, v.interval.Low(c).P), append(span.End, v.interval.High(c).P), append(span.Y, y)
		centre.X, centre.Y = append(centre.X, value(c.MLE())), append(centre.Y, y)
	}
	fails.Unlisted = true
	f.Add(holds, fails, chart.Vertical(chart.Truth, "θ", d.Theta.P).Aside(""), centres, wrong)
	return f
}
