package lab

import (
	"strings"

	"thumbtack/estimator"
	"thumbtack/ui/lab/idea"
	"thumbtack/ui/lab/setting"
	"thumbtack/ui/locale"
)

// Shared is the settings whose values carry over from one screen to another.
type Shared struct {
	Prior          estimator.Beta
	Epsilon, Delta float64
}

var defaultShared = Shared{Prior: estimator.Beta{A: 2, B: 2}, Epsilon: 0.1, Delta: 0.05}

var (
	shapes = setting.Range{
		Low: 0.01, High: 1e6,
		Steps: []float64{0.01, 0.1, 0.5, 1, 2, 3, 4, 5, 10, 20, 50, 100, 1e3, 1e4, 1e5, 1e6},
	}
	epsilons = setting.Range{
		Low: 1e-7, High: 1, BelowHigh: true,
		Steps: []float64{1e-7, 1e-6, 1e-5, 1e-4, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.5},
	}
	deltas = setting.Range{
		Low: 1e-12, High: 1, BelowHigh: true,
		Steps: []float64{1e-12, 1e-9, 1e-6, 1e-4, 0.001, 0.01, 0.05, 0.1, 0.2, 0.5},
	}
)

// PriorSettings is one flag for the prior, and a control for each of α and β.
func (s *Shared) PriorSettings() []setting.Setting {
	allowed := locale.Say("α,β, two numbers from %s to %s", locale.Exact(shapes.Low), locale.Exact(shapes.High))
	both := setting.Parsed(&s.Prior, allowed, parsePrior, formatPrior)
	both.Show = func() string { return strings.Replace(both.Get(), ",", ", ", 1) }
	alpha, beta := setting.Number(&s.Prior.A, shapes), setting.Number(&s.Prior.B, shapes)
	return []setting.Setting{
		{Flag: "prior", Title: "prior Beta(%s)", Help: "the prior, Beta(α, β)", Value: both},
		{Label: "prior α", Help: "the prior counts as α − 1 imagined heads", Value: alpha, Needs: idea.MAP},
		{Label: "β", Help: "the prior counts as β − 1 imagined tails", Value: beta, Needs: idea.MAP},
	}
}

func parsePrior(text string) (estimator.Beta, bool) {
	a, b, ok := shapes.ParsePair(text)
	return estimator.Beta{A: a, B: b}, ok
}

func formatPrior(d estimator.Beta) string { return locale.Exact(d.A) + "," + locale.Exact(d.B) }

// BoundSettings is ε, δ and a screen's own interval method.
func (s *Shared) BoundSettings(method *estimator.Method) []setting.Setting {
	return []setting.Setting{{
		Flag: "epsilon", Label: "ε", Help: "the error ε that counts as a miss",
		Value: setting.Number(&s.Epsilon, epsilons), Needs: idea.Bound,
	}, {
		Flag: "delta", Label: "δ", Help: "the chance δ of a miss that is tolerated",
		Value: setting.Number(&s.Delta, deltas), Needs: idea.Bound | idea.Interval,
	}, {
		Flag: "interval", Label: "interval", Help: "how the interval for θ is built",
		Value: setting.Choice(method, estimator.Methods), Needs: idea.Interval,
	}}
}

// Interval is the method's rule at the shared δ and prior.
func (s Shared) Interval(method estimator.Method) estimator.Interval {
	return estimator.Interval{Method: method, Delta: s.Delta, Prior: s.Prior}
}
