package lab

import (
	"strings"

	"thumbtack/estimator"
	"thumbtack/ui/locale"
)

// Shared is the settings that several screens have in common.
type Shared struct {
	prior          estimator.Beta
	epsilon, delta float64
}

// priorSettings is one flag and two controls.
func (s *Shared) priorSettings() []Setting {
	both := parsed(&s.prior,
		locale.Say("α,β, two numbers from %s to %s", locale.Exact(priors.low), locale.Exact(priors.high)),
		func(text string) (estimator.Beta, bool) {
			first, second, _ := strings.Cut(text, ",")
			a, okA := priors.parse(first)
			b, okB := priors.parse(second)
			return estimator.Beta{A: a, B: b}, okA && okB && !strings.Contains(second, ",")
		},
		func(d estimator.Beta) string { return locale.Exact(d.A) + "," + locale.Exact(d.B) })
	return []Setting{
		both.flag("prior", "the prior, Beta(α, β)"),
		number(&s.prior.A, priors).flag("", "the prior counts as α − 1 imagined heads").control("prior α"),
		number(&s.prior.B, priors).flag("", "the prior counts as β − 1 imagined tails").control("β"),
	}
}

// boundSettings is ε, δ and the screen's own interval method.
func (s *Shared) boundSettings(method *estimator.Method) []Setting {
	return []Setting{
		number(&s.epsilon, epsilons).flag("epsilon", "the error ε that counts as a miss").control("ε"),
		number(&s.delta, deltas).flag("delta", "the chance δ of a miss that is tolerated").control("δ"),
		choice(method, estimator.Methods).flag("interval", "how the interval for θ is built").control("interval"),
	}
}

func (s Shared) interval(method estimator.Method) estimator.Interval {
	return estimator.Interval{Method: method, Delta: s.delta, Prior: s.prior}
}
