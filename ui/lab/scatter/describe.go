package scatter

import (
	"cmp"
	"math"
	"slices"

	"thumbtack/estimator"
	"thumbtack/sim"
	"thumbtack/sim/recorded"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

// NoPoints is why nothing is fitted.
const NoPoints locale.Text = "No points yet, so nothing is fitted."

// Formulas is each true function as it is written.
var Formulas = map[sim.Function]string{sim.Sine: "sin 2πx", sim.Line: "1 − 2x", sim.Cubic: "20x(x−½)(x−1)"}

// Origin is the words on where the points come from. Simulated ones get the given badge.
func (s *Sample) Origin(lang locale.Lang, badge chart.Phrase) lab.Words {
	if s.Real() {
		badge = chart.Faint.Say(lang.T("real points"))
	}
	w := s.source.Words(lang)
	w.Badge, w.Seeded = []chart.Phrase{badge}, !s.Real()
	return w
}

// XAxis has room for the whole file, or for simulated points.
func (s *Sample) XAxis() chart.Axis {
	if s.Real() {
		return s.padded(recorded.X, "x", s.points.X, 0.02)
	}
	return chart.Axis{Label: "x", Max: 1}
}

// YAxis depends on the noise or on the whole file, never on a fit.
func (s *Sample) YAxis() chart.Axis {
	if s.Real() {
		return s.padded(recorded.Y, "y", s.points.Y, 0.25)
	}
	top := max(2, math.Ceil(1+3*s.Noise))
	return chart.Axis{Label: "y", Min: -top, Max: top}
}

// axisName is the heading of the column that has a role, or else the plain name.
func (s *Sample) axisName(role recorded.Role, plain string) string {
	table := s.source.Reading
	return cmp.Or(locale.Short(table.Headings[slices.Index(table.Roles, role)]), plain)
}

// padded is an axis for values, with a margin that is a share of their range.
func (s *Sample) padded(role recorded.Role, name string, values []float64, share float64) chart.Axis {
	low, high := slices.Min(values), slices.Max(values)
	margin := max((high-low)*share, max(high, -low)*1e-12)
	if low == high {
		margin = max(1, math.Abs(low)/10)
	}
	return chart.Axis{Label: s.axisName(role, name), Quantity: name, Min: low - margin, Max: high + margin}
}

// Sigma is the noise that the likelihood assumes. For real points that is the MLE's training error.
func (s *Sample) Sigma(leastTrainError float64) float64 {
	if s.Real() {
		return leastTrainError
	}
	return s.Noise
}

// NegLogLikelihood writes −ln L for a fit with a training error, with its formula and without. σ must be above 0.
func (s *Sample) NegLogLikelihood(lang locale.Lang, trainError, sigma float64) (long, short string) {
	value := lab.Digits(estimator.NegLogLikelihood(int(s.N), trainError, sigma))
	long = "−ln L = Σr²/2σ² + N ln(σ√2π) = " + value
	if s.Real() {
		long += " " + lang.T("at σ = %s, the MLE's train error", lab.Digits(sigma))
	}
	return long, "−ln L = " + value
}
