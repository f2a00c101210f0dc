package curve

import (
	"slices"

	"thumbtack/estimator"
	"thumbtack/sim"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/idea"
	"thumbtack/ui/lab/scatter"
	"thumbtack/ui/lab/setting"
)

func (s *state) Settings(*lab.Shared) []setting.Setting {
	degree := setting.Setting{
		Flag: "degree", Label: "degree", Help: "the polynomial's degree",
		Value: setting.Count(&s.degree, estimator.MaxDegree),
	}
	simulated := []setting.Setting{{
		Flag: "truth", Label: "truth", Help: "the true function",
		Value: setting.Choice(&s.truth, sim.Functions), Idle: s.Real(), Secret: s.hide,
	}, {
		Flag: "hide", Title: "truth hidden", Help: "hide the true function, and all that is worked out from it",
		Value: setting.Toggle(&s.hide), Idle: s.Real(),
	}, {
		Flag: "overlay", Label: "overlay", Help: "add the fits to 20 other samples, and the mean fit",
		Value: setting.Toggle(&s.overlay), Idle: s.Real(), Needs: idea.MLE,
	}}
	lambda := scatter.LambdaSetting(&s.lambda, scatter.Lambdas.Steps)
	return slices.Concat([]setting.Setting{degree, lambda, s.NoiseSetting()}, simulated, s.DataSettings())
}
