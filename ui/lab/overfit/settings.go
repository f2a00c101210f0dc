package overfit

import (
	"thumbtack/sim"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/setting"
	"thumbtack/ui/lab/tack"
	"thumbtack/ui/locale"
)

func (s *state) Settings(shared *lab.Shared) []setting.Setting {
	flips := setting.Setting{
		Flag: "flips", Title: "%s", Help: "the start of the sample, in order", Value: tack.Sequence(&s.byHand),
	}
	size := setting.Setting{
		Flag: "n", Short: "n", Label: "N", Help: "the flips in the sample",
		Value: setting.Count(&s.n, sim.MaxFlips), Replay: setting.Always,
	}
	return append(shared.PriorSettings(), tack.ThetaSetting(&s.theta), flips, size)
}

func (s *state) Open(given setting.Given, _ *lab.Files) error {
	if s.byHand.Len() > tack.LongestSpelt {
		return locale.Say("%s: %s", "--flips", tooManyByHand)
	}
	if given.Has("flips") && !given.Has("n") {
		s.n = s.byHand.Len()
	}
	// Left to choose, the screen opens on a seed whose sample is all heads.
	if !given.Has("seed", "flips", "theta") && s.n == defaultSize {
		for s.sample().Counts(s.n).Tails > 0 {
			s.Seed = (s.Seed + 1) % sim.ShortSeeds
		}
	}
	return nil
}
