package bound

import (
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/tack"
	"thumbtack/ui/locale"
)

// mostLooks is the largest N for which peeking is worked out, since that takes an interval for every flip.
const mostLooks = 2000

var peekingLimits = locale.Say("Peeking is worked out for N from 1 to %s.", locale.Count(mostLooks))

// peeking is the chance that the interval leaves out θ, at each N from 1.
type peeking struct {
	atOnce, atAnyLook []float64
}

func (r result) canPeek() bool { return r.experiment.N > 0 && r.experiment.N <= mostLooks }

func (r result) peek() peeking {
	atOnce, atAnyLook := r.interval.Peeking(r.experiment)
	return peeking{atOnce, atAnyLook}
}

func (r result) peekingValue() lab.Value {
	if !r.canPeek() {
		return lab.Undefined("peeking_miss")
	}
	return lab.Number("peeking_miss", r.peeking().atAnyLook[r.experiment.N-1], locale.Percent)
}

func (r result) peekingFigure(q lab.Request) chart.Figure {
	n, delta := r.experiment.N, r.interval.Delta
	f := chart.Figure{
		Title:   chart.Strong.Say(q.T("Leaving θ* out")),
		Formula: chart.Plain.Say(tack.MethodLabel(q.Lang, r.interval), ""),
		X:       q.XAxis(chart.Axis{Label: "N", Max: chart.RoundUp(float64(min(max(n, 10), mostLooks))), Whole: true}),
		Y:       q.YAxis(chart.Axis{Label: q.T("chance"), Max: 1}),
	}
	if !r.canPeek() {
		f.Empty = q.Error(peekingLimits)
		return f
	}
	p, ns := r.peeking(), lab.Sizes(f.X, q.Steps, n, 1)
	once, ever := p.atOnce[n-1], p.atAnyLook[n-1]
	f.Y = q.YAxis(chart.Axis{Label: f.Y.Label, Max: min(lab.RoomFor(max(2*delta, ever)), 1)})
	f.Captions = [][]chart.Phrase{{
		chart.MLE.Say(q.T("one look %s", locale.Percent(once))),
		chart.Uncovered.Say(q.T("every flip %s", locale.Percent(ever))),
	}}
	f.Add(chart.Horizontal(chart.Faint, "δ", delta).Aside("δ "+locale.Exact(delta)),
		lab.Series(chart.MLE, q.T("one look at N"), ns, func(n int64) float64 { return p.atOnce[n-1] }),
		lab.Series(chart.Uncovered, q.T("any look up to N"), ns, func(n int64) float64 { return p.atAnyLook[n-1] }))
	return f
}

func peekingNotice(lang locale.Lang) lab.Notice {
	said := lang.T("An interval's level is for one look, at an N fixed in advance. Each further look is another chance to be wrong. Only the anytime interval allows for that.")
	return lab.Notice{Pane: "peeking", Text: said}
}
