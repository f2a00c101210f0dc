package tack

import (
	"math"
	"strings"

	"thumbtack/estimator"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

// MethodLabel is an interval's level and method, such as "95% Wilson".
func MethodLabel(lang locale.Lang, interval estimator.Interval) string {
	return locale.Level(interval.Delta) + " " + lang.T(MethodNames[interval.Method])
}

// MethodNames is each interval method as a sentence writes it.
var MethodNames = map[estimator.Method]locale.Text{
	estimator.Hoeffding: "Hoeffding",
	estimator.Wald:      "Wald",
	estimator.Wilson:    "Wilson",
	estimator.Exact:     "Clopper–Pearson",
	estimator.Credible:  "credible",
	estimator.Anytime:   "anytime",
}

// Hoeffding is the error bound at one N.
type Hoeffding struct {
	N              int64
	Epsilon, Delta float64
	Log            float64 // of the bound
	Needed         int64   // the flips that bring the bound down to δ
}

// NewHoeffding is the bound for n flips, at the shared ε and δ.
func NewHoeffding(n int64, shared lab.Shared) Hoeffding {
	return Hoeffding{
		N: n, Epsilon: shared.Epsilon, Delta: shared.Delta,
		Log:    estimator.LogBound(n, shared.Epsilon),
		Needed: estimator.FlipsNeeded(shared.Epsilon, shared.Delta),
	}
}

// At is the bound for another number of flips.
func (h Hoeffding) At(n int64) float64 { return math.Exp(estimator.LogBound(n, h.Epsilon)) }

// Vacuous reports whether the bound is 1 or more, and so promises nothing.
func (h Hoeffding) Vacuous() bool { return h.Log >= 0 }

// Text is the bound as it is written.
func (h Hoeffding) Text() string { return locale.FromLog(h.Log) }

// Values is the bound, its log and the flips needed.
func (h Hoeffding) Values() []lab.Value {
	return []lab.Value{
		lab.FromLog("bound", h.Log),
		lab.Number("log_bound", h.Log, lab.Digits),
		lab.Count("flips_needed", h.Needed),
	}
}

// Notes warns of a bound that is not what it seems.
func (h Hoeffding) Notes(lang locale.Lang) []lab.Note {
	switch {
	case h.Vacuous():
		return []lab.Note{lab.PlainNote(lang.T("The bound is above 1, so it promises nothing yet."))}
	case math.Exp(h.Log) == 0:
		tiny := lang.T("The bound is %s, too small for a floating-point number; log_bound has it.", h.Text())
		return []lab.Note{lab.PlainNote(tiny)}
	}
	return nil
}

// Sizes is the values of N at which to draw the bound along an axis.
func (h Hoeffding) Sizes(axis chart.Axis, steps int) []int64 {
	return lab.Sizes(axis, steps, int64(axis.Max), h.N, h.Needed)
}

// Figure is the bound against N, with δ and the flips needed, under the whole inequality.
func (h Hoeffding) Figure(q lab.Request) chart.Figure {
	f := chart.Figure{X: q.XAxis(lab.LogSizeAxis(max(h.N, h.Needed))), Y: q.YAxis(h.chanceAxis(q))}
	chance, value := "P(|"+ShareName(q.Telling)+"−θ*| ≥ ", " = "+h.Text()
	inFull, short := chance+locale.Exact(h.Epsilon)+") ≤ 2·exp(−2Nε²)", chance+"ε) ≤ 2exp(−2Nε²)"
	f.Formula = chart.Bound.Say(inFull+value, short+value, strings.ReplaceAll(short+value, " ", ""), short)
	flips := locale.Count(h.Needed)
	needed := chart.Vertical(chart.Faint, q.T("%s flips needed", flips), float64(h.Needed))
	f.Add(chart.Horizontal(chart.Faint, "δ", h.Delta).Aside("δ "+locale.Exact(h.Delta)),
		needed.Aside(q.T("%s flips", flips)), lab.Series(chart.Bound, q.T("bound"), h.Sizes(f.X, q.Steps), h.At))
	return f
}

// IntervalName is such as "95% confidence interval".
func IntervalName(lang locale.Lang, interval estimator.Interval) string {
	if interval.Method == estimator.Credible {
		return lang.T("%s credible interval", locale.Level(interval.Delta))
	}
	return lang.T("%s confidence interval", locale.Level(interval.Delta))
}

// chanceAxis is a log axis for probabilities, from above 1 to below δ.
func (h Hoeffding) chanceAxis(q lab.Request) chart.Axis {
	axis := chart.Axis{Label: q.T("chance of a miss"), Min: chart.Decade(h.Delta) / 10, Max: math.Sqrt(10), Log: true}
	if q.Height == chart.Tall {
		axis.Min /= 10
	}
	return axis
}
