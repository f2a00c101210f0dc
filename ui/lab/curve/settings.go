package curve

import (
	"io"
	"slices"

	"thumbtack/estimator"
	"thumbtack/sim"
	"thumbtack/sim/recorded"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/idea"
	"thumbtack/ui/lab/setting"
)

var (
	lambdas = setting.Range{
		High:  1e6,
		Steps: []float64{0, 1e-12, 1e-10, 1e-8, 1e-7, 1e-6, 1e-5, 1e-4, 0.001, 0.01, 0.1, 1, 10, 100, 1e3, 1e4, 1e6},
	}
	noises = setting.Range{High: 2, Steps: []float64{0, 0.05, 0.1, 0.2, 0.3, 0.5, 0.75, 1, 1.5, 2}}
)

func (s *state) Settings(*lab.Shared) []setting.Setting {
	own := []setting.Setting{{
		Flag: "degree", Label: "degree", Help: "the polynomial's degree",
		Value: setting.Count(&s.degree, estimator.MaxDegree),
	}, {
		Flag: "lambda", Label: "λ", Help: "the strength λ of the prior on the weights",
		Value: setting.Number(&s.lambda, lambdas), Needs: idea.MAP,
	}, {
		Flag: "noise", Label: "noise σ", Help: "the noise's standard deviation σ",
		Value: setting.Number(&s.noise, noises), Idle: s.real(),
	}, {
		Flag: "truth", Label: "truth", Help: "the true function",
		Value: setting.Choice(&s.truth, sim.Functions), Idle: s.real(), Secret: s.hide,
	}, {
		Flag: "hide", Help: "hide the true function",
		Value: setting.Toggle(&s.hide), Idle: s.real(),
	}, {
		Flag: "overlay", Label: "overlay", Help: "add the fits to 20 other samples",
		Value: setting.Toggle(&s.overlay), Idle: s.real(), Needs: idea.MLE,
	}}
	file := s.source.Settings(recorded.OfPoints, "real points from a text file or a workbook", !s.real())
	size := setting.Setting{
		Flag: "n", Short: "n", Label: "N", Help: "the number of points; of a file, only its first",
		Value: setting.Count(&s.n, s.limit()), Replay: setting.Always,
	}
	if s.real() && s.n == s.limit() {
		size.Replay = setting.Implied
	}
	return slices.Concat(own, file, []setting.Setting{size})
}

var simulatedOrReal = setting.Clash{
	These: []string{"noise", "truth", "hide", "overlay"},
	Those: []string{"data"},
	Why:   "real points have no known function or noise",
}

func (s *state) Open(given setting.Given, stdin io.Reader) error {
	if err := given.Check(simulatedOrReal); err != nil {
		return err
	}
	if err := lab.CheckReadingFlags(given, recorded.OfPoints); err != nil || !given.Has("data") {
		return err
	}
	if err := s.source.Load(recorded.OfPoints, stdin); err != nil {
		s.source = lab.Source{} // the screen may yet open, to ask how to read it
		return err
	}
	s.points = &s.source.Reading.Points
	shown, err := lab.ShownOf(s.limit(), s.n, given)
	s.n = shown
	return err
}
