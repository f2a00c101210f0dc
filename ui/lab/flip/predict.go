package flip

import (
	"slices"

	"thumbtack/estimator"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/idea"
	"thumbtack/ui/locale"
)

// prediction is the chance of each number of heads in the next flips, by one method.
type prediction struct {
	key     string
	name    locale.Text
	short   locale.Text
	role    chart.Role
	needs   idea.Set
	chances []float64 // nil if the method has no estimate
	certain bool      // it rules out heads or tails
}

func (r result) predictions() []prediction {
	at := func(theta estimator.Prob, ok bool) []float64 {
		if !ok {
			return nil
		}
		return estimator.Binomial{N: r.next, Theta: theta}.Chances()
	}
	isEnd := func(theta *float64) bool { return theta != nil && (*theta == 0 || *theta == 1) }
	return []prediction{
		{"next_mle", "MLE", "MLE", chart.MLE, idea.MLE, at(r.Counts.MLE()), isEnd(r.MLE)},
		{"next_map", "MAP", "MAP", chart.MAP, idea.MAP, at(r.Posterior.Mode()), isEnd(r.MAP)},
		{"next_posterior", "whole posterior", "posterior", chart.Plain, idea.MAP, r.Posterior.Predict(r.next), false},
	}
}

func (r result) predictFigure(q lab.Request) chart.Figure {
	shown := slices.DeleteFunc(r.predictions(), func(p prediction) bool { return p.chances == nil || !q.Has(p.needs) })
	next := locale.Count(r.next)
	f := chart.Figure{
		Title: chart.Strong.Say(q.T("Heads in the next flips")),
		X:     q.XAxis(chart.Axis{Label: q.T("heads"), Min: -0.5, Max: float64(r.next) + 0.5, Whole: true}),
	}
	// The caption has the boldest claim: that all land on the side seen more often.
	extreme, event := r.next, q.T("only heads in %s:", next)
	if r.Counts.Tails > r.Counts.Heads {
		extreme, event = 0, q.T("no heads in %s:", next)
	}
	var chances []chart.Phrase
	top := 0.05
	for i, p := range shown {
		f.Add(p.layer(q, i, len(shown)))
		chance := " " + predicted(p.chances[extreme], p.certain)
		chances = append(chances, p.role.Say(q.T(p.name)+chance, q.T(p.short)+chance))
		top = max(top, slices.Max(p.chances))
	}
	f.Y = q.YAxis(chart.Axis{Label: q.T("chance"), Max: lab.RoomFor(top)})
	if len(shown) == 0 {
		f.Empty = q.T("No flips, so no estimate.")
		return f
	}
	f.Captions = [][]chart.Phrase{{chart.Faint.Say(event)}, chances}
	return f
}

// predicted writes a chance. Only one that is certain reads as 0% or 100%, whatever rounding has done.
func predicted(chance float64, certain bool) string {
	if certain {
		return locale.Percent(chance)
	}
	return locale.Uncertain(chance)
}

// layer is a bar for each number of heads, at a place among some bars side by
// side. Where they would not fit it is a line.
func (p prediction) layer(q lab.Request, place, places int) chart.Layer {
	l := chart.Layer{Kind: chart.Line, Role: p.role, Name: q.T(p.name), Y: slices.Clone(p.chances)}
	for k := range p.chances {
		l.X = append(l.X, float64(k))
	}
	if withGaps := (places + 1) * len(p.chances); withGaps > q.Bars {
		return l
	}
	l.Kind = chart.Bars
	least := slices.Max(p.chances) / 200 // the lowest bar in cells would overstate anything less
	width := 1 / float64(places+1)
	for k := range l.X {
		l.X[k] += width * (float64(place) - float64(places)/2)
		l.End = append(l.End, l.X[k]+width)
		if q.Coarse && l.Y[k] < least {
			l.Y[k] = 0
		}
	}
	return l
}

func (r result) predictNotice(t lab.Telling) lab.Notice {
	said := t.T("The MLE predicts as if it were the true θ*, however few flips it rests on.")
	isOneSided := r.n() > 0 && min(r.Counts.Heads, r.Counts.Tails) == 0
	switch {
	case isOneSided && t.Has(idea.MLE):
		said = t.T("The MLE has seen only one side, so it is certain that every flip will land that way.")
		if t.Has(idea.MAP) {
			said += " " + t.T("The whole posterior leaves room for both.")
		}
	case t.Has(idea.MAP):
		said = t.T("An estimate predicts as if it were the true θ. The whole posterior averages over every θ, so it allows for doubt. With many flips they agree.")
	}
	return lab.Notice{Pane: "predict", Text: said}
}
