package flip

import (
	"math"

	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/idea"
	"thumbtack/ui/locale"
)

// likelihood is the result on the axis of the likelihood pane.
type likelihood struct {
	result
	isRelative bool // to the peak
}

func (r result) likelihoodFigure(q lab.Request) chart.Figure {
	// On one axis of true values, the peaks for different N would be far apart.
	return likelihood{result: r, isRelative: q.Compared || !r.writable()}.figure(q)
}

func (r likelihood) figure(q lab.Request) chart.Figure {
	f := r.frame(q)
	f.X, f.Y, f.Draggable = q.XAxis(likelihoodAxis(q.Lang, r.Counts)), q.YAxis(f.Y), true
	curve := chart.Curve(chart.MLE, f.Y.Label, thetas(f.X, q.Steps, likelihoodPeak(r.Counts)), r.height)
	curve.Unlisted, curve.Hill = true, r.n() > 0
	f.Add(curve)
	if r.n() == 0 {
		f.Empty = q.T("No flips yet: every θ has the same likelihood.")
	}

	mark := func(role chart.Role, name string, theta float64) {
		f.Add(chart.Mark(role, name, theta, r.height(theta)).Tagged(name))
	}
	if r.MLE != nil && q.Has(idea.MLE) {
		mark(chart.MLE, "MLE", *r.MLE)
	}
	if r.MAP != nil && q.Has(idea.MAP) && r.n() > 0 {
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

// writable reports whether the axis can show true values.
func (r result) writable() bool {
	const leastL, longestLog = 1e-300, 1e6
	if r.scale == rawScale {
		return r.peakLogL > math.Log(leastL)
	}
	return -r.peakLogL < longestLog
}

// baseline is the log-likelihood that the axis counts from.
func (r likelihood) baseline() float64 {
	if r.isRelative {
		return r.peakLogL
	}
	return 0
}

// height is the likelihood at θ on the chosen scale.
func (r likelihood) height(theta float64) float64 {
	logL := r.peakLogL - r.baseline() - r.drop(theta)
	switch r.scale {
	case rawScale:
		return math.Exp(logL)
	case negativeScale:
		return -logL
	}
	return logL
}

// frame is the title, the formula and the y axis for the chosen scale.
func (r likelihood) frame(q lab.Request) chart.Figure {
	const depth, headroom = 8, 0.8 // of a log-likelihood's axis; the headroom is for the markers
	c, peak := r.Counts, r.peakLogL-r.baseline()
	h, t, top := locale.Count(c.Heads), locale.Count(c.Tails), math.Ceil(peak+headroom)
	var f chart.Figure
	var relative locale.Text
	switch r.scale {
	case rawScale:
		f.Title = chart.Strong.Say(q.T("Likelihood"))
		f.Formula = chart.Plain.Say("θ"+locale.Raised(c.Heads)+"(1−θ)"+locale.Raised(c.Tails), "θ^H (1−θ)^T")
		f.Y, relative = chart.Axis{Label: "L", Max: lab.RoomFor(1.1 * math.Exp(peak))}, "L ÷ its peak"
		if r.isRelative {
			f.Y.Max = 1.2
		}
	case negativeScale:
		f.Title = chart.Strong.Say(q.T("Negative log-likelihood"), "−ln L")
		f.Formula = chart.Plain.Say("−"+h+" ln θ − "+t+" ln(1−θ)", "−H ln θ − T ln(1−θ)")
		f.Y, relative = chart.Axis{Label: "−ln L", Min: -top, Max: depth - top}, "−ln L less its minimum"
	default:
		f.Title = chart.Strong.Say(q.T("Log-likelihood"))
		f.Formula = chart.Plain.Say(h+" ln θ + "+t+" ln(1−θ)", "H ln θ + T ln(1−θ)")
		f.Y, relative = chart.Axis{Label: "ln L", Min: top - depth, Max: top}, "ln L less its peak"
	}
	f.Y.Whole = r.scale != rawScale
	switch {
	case q.Compared:
		f.Y.Label, f.Y.Shifted = q.T(relative), true
	case r.isRelative:
		f.Y.Label, f.Y.Shifted = q.T("%s of %s", relative, r.onScale(r.peakLogL)), true
	}
	return f
}
