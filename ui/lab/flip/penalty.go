package flip

import (
	"math"
	"slices"

	"thumbtack/estimator"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/idea"
)

func (r result) priorPenalty(theta float64) float64 { return r.Prior.Penalty(estimator.NewProb(theta)) }

// penaltyScale is how the penalty pane draws the drop and the penalty: it adds a constant to each.
type penaltyScale struct {
	axis              chart.Axis
	toLoss, toPenalty float64
}

// penaltyScale shows true values while the three curves fit on one plot. With more
// flips −ln L is far above the penalty, so both are shifted to about 0 at the MAP.
// The shifts are whole numbers, so that the penalty holds still as flips are added.
func (r result) penaltyScale(q lab.Request) penaltyScale {
	at := densityPeak(r.Posterior).at
	if !lab.Finite(r.drop(at), r.priorPenalty(at)) {
		at = r.Posterior.Mean()
	}
	dropThere, penaltyThere := r.drop(at), r.priorPenalty(at)
	bottom := min(math.Floor(penaltyThere), math.Floor(r.priorPenalty(r.Prior.Mean())), -1)
	highestMark := dropThere - r.peakLogL + max(penaltyThere, 0)

	const headroom, shortest, longest = 1.5, 6, 16 // of the axis
	for _, span := range []float64{shortest, 10, longest} {
		if highestMark+headroom <= bottom+span {
			axis := chart.Axis{Label: q.T("loss"), Min: bottom, Max: bottom + span, Whole: true}
			return penaltyScale{axis: axis, toLoss: -r.peakLogL}
		}
	}
	// The MLE is now dropThere below 0, and needs some room under it.
	depth := lab.RoomFor(max(1.2*dropThere+1, shortest/2))
	label := q.T("loss, with each curve shifted by a constant")
	axis := chart.Axis{Label: label, Min: -depth, Max: max(depth, shortest), Whole: true, Shifted: true}
	return penaltyScale{axis: axis, toLoss: -math.Round(dropThere), toPenalty: -math.Round(penaltyThere)}
}

func (r result) penaltyFigure(q lab.Request) chart.Figure {
	data, belief, scale := likelihoodPeak(r.Counts), densityPeak(r.Posterior), r.penaltyScale(q)
	f := chart.Figure{
		Title:   chart.Strong.Say(q.T("Loss and penalty")),
		Formula: chart.MAP.Say(q.T("the MAP minimises %s", "−ln L(θ) − ln p(θ)"), "−ln L − ln p(θ)"),
		X:       q.XAxis(r.posteriorAxis(q)),
		Y:       q.YAxis(scale.axis),
	}
	loss := func(theta float64) float64 { return r.drop(theta) + scale.toLoss }
	penalty := func(theta float64) float64 { return r.priorPenalty(theta) + scale.toPenalty }
	sum := func(theta float64) float64 { return loss(theta) + penalty(theta) }
	xs := thetas(f.X, q.Steps, data, belief)
	if scale.axis.Shifted { // the jump to an infinite penalty at an end would only distract
		xs = slices.DeleteFunc(xs, func(theta float64) bool { return !lab.Finite(penalty(theta)) })
	}
	f.Add(chart.Curve(chart.MLE, q.T("loss %s", "−ln L"), xs, loss))
	f.Add(chart.Curve(chart.Prior, q.T("the prior's penalty %s", "−ln p(θ)"), xs, penalty))
	for i := range f.Layers {
		f.Layers[i].Thin = q.Coarse // three thick lines would merge
	}
	f.Add(chart.Curve(chart.MAP, q.T("their sum"), xs, sum))
	if r.MLE != nil && q.Has(idea.MLE) {
		f.Add(chart.Mark(chart.MLE, "MLE", *r.MLE, loss(*r.MLE)).Aside("MLE"))
	}
	if r.MAP != nil {
		f.Add(chart.Mark(chart.MAP, "MAP", *r.MAP, sum(*r.MAP)).Aside("MAP"))
	}
	return f
}

func (r result) penaltyNotice(t lab.Telling) lab.Notice {
	var said string
	switch {
	case r.n() == 0:
		said = t.T("Without flips there is no loss, so the sum is the prior's penalty alone. Add some flips.")
	case r.Prior == estimator.Flat:
		said = t.T("A flat prior has no penalty, so the sum is the loss. Raise α or β to tilt it.")
	case t.Has(idea.MLE):
		said = t.T("The MLE is at the bottom of the loss. The prior's penalty is higher at a θ that it doubts, and the MAP is at the bottom of their sum.")
	default:
		said = t.T("The prior's penalty is higher at a θ that it doubts. The MAP is at the bottom of loss plus penalty.")
	}
	return lab.Notice{Pane: "penalty", Text: said}
}
