package lab

import (
	"math"

	"thumbtack/estimator"
	"thumbtack/ui/chart"
	"thumbtack/ui/locale"
)

// This file is what Flip and Bound have in common.

// methodName is an interval method as a sentence writes it.
func methodName(m estimator.Method) locale.Text {
	return map[estimator.Method]locale.Text{
		estimator.Hoeffding: "Hoeffding", estimator.Wald: "Wald", estimator.Wilson: "Wilson",
		estimator.Exact: "Clopper–Pearson", estimator.Credible: "credible", estimator.Anytime: "anytime",
	}[m]
}

// hoeffding is the bound at one N, recorded in a report.
type hoeffding struct {
	Shared
	w                 *writer
	n, needed         int64
	log               float64
	text, neededFlips string
}

func (w *writer) hoeffding(n int64, shared Shared) hoeffding {
	h := hoeffding{Shared: shared, w: w, n: n, log: estimator.LogBound(n, shared.epsilon)}
	h.needed = estimator.FlipsNeeded(shared.epsilon, shared.delta)
	h.text = w.number("bound", math.Exp(h.log), locale.FromLog(h.log))
	w.digits("log_bound", h.log)
	h.neededFlips = w.count("flips_needed", h.needed)
	if h.log >= 0 {
		w.note("The bound is above 1, so it promises nothing yet.")
	} else if math.Exp(h.log) == 0 {
		w.note("The bound is %s, too small for a floating-point number; log_bound has it.", h.text)
	}
	return h
}

// figure is the bound against N, with δ and the flips needed, and the sizes
// drawn. If more is to come, a narrow pane's legend leaves room for it.
func (h hoeffding) figure(columns, rows int, more bool) (chart.Figure, []int64) {
	w := h.w
	f := chart.Figure{X: logSizeAxis(max(h.n, h.needed)), Y: w.chanceAxis(h.delta, rows)}
	ns := sizes(f.X, columns, int64(f.X.Max), h.n, h.needed)
	needed := chart.Vertical(chart.Faint, w.T("%s flips needed", h.neededFlips), float64(h.needed)).Tagged(h.neededFlips)
	bound := series(chart.Bound, w.T("bound"), ns, func(i int) float64 { return math.Exp(estimator.LogBound(ns[i], h.epsilon)) })
	needed.Unlisted, bound.Unlisted = more && columns < narrowPane, !more && columns < narrowPane
	f.Add(chart.Horizontal(chart.Faint, "δ", h.delta).Aside("δ "+locale.Exact(h.delta)), needed, bound)
	return f, ns
}
