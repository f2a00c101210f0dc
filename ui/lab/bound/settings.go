package bound

import (
	"slices"

	"thumbtack/estimator"
	"thumbtack/sim"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/setting"
	"thumbtack/ui/lab/tack"
)

func (s *state) Settings(shared *lab.Shared) []setting.Setting {
	size := setting.Setting{
		Flag: "n", Short: "n", Label: "N", Help: "the flips in each experiment",
		Value: setting.Count(&s.n, sim.MaxFlips), Replay: setting.Always,
	}
	// One of the steps is the N at which the bound reaches δ, such as 185.
	size.Value.Step = func(direction int) {
		needed := estimator.FlipsNeeded(shared.Epsilon, shared.Delta)
		s.n = setting.Next(setting.CountSteps(sim.MaxFlips, needed), s.n, direction)
	}
	repeats := setting.Setting{
		Flag: "repeats", Label: "repeats", Help: "how often the experiment is done",
		Value: setting.Count(&s.repeats, sim.MaxFlips),
	}
	return slices.Concat(
		[]setting.Setting{size, tack.ThetaSetting(&s.theta)},
		shared.BoundSettings(&s.method),
		[]setting.Setting{repeats},
		shared.PriorSettings())
}
