package scatter

import (
	"thumbtack/sim/recorded"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/idea"
	"thumbtack/ui/lab/setting"
)

// Lambdas is the strengths that a prior on the weights can have.
var Lambdas = setting.Range{
	High:  1e6,
	Steps: []float64{0, 1e-12, 1e-10, 1e-8, 1e-7, 1e-6, 1e-5, 1e-4, 0.001, 0.01, 0.1, 1, 10, 100, 1e3, 1e4, 1e6},
}

var noises = setting.Range{High: 2, Steps: []float64{0, 0.05, 0.1, 0.2, 0.3, 0.5, 0.75, 1, 1.5, 2}}

// LambdaSetting is λ, whose control has the given steps.
func LambdaSetting(lambda *float64, steps []float64) setting.Setting {
	allowed := Lambdas
	allowed.Steps = steps
	return setting.Setting{
		Flag: "lambda", Label: "λ", Help: "the strength λ of the prior on the weights",
		Value: setting.Number(lambda, allowed), Needs: idea.MAP,
	}
}

// NoiseSetting is σ.
func (s *Sample) NoiseSetting() setting.Setting {
	return setting.Setting{
		Flag: "noise", Label: "noise σ", Help: "the noise's standard deviation σ",
		Value: setting.Number(&s.Noise, noises), Idle: s.Real(),
	}
}

// DataSettings is --data, the flags that say how to read it, and N.
func (s *Sample) DataSettings() []setting.Setting {
	size := setting.Setting{
		Flag: "n", Short: "n", Label: "N", Help: "the number of points; a file's are all used unless this is given",
		Value: setting.Count(&s.N, s.limit()), Replay: setting.Always,
	}
	if s.Real() && s.N == s.limit() {
		size.Replay = setting.Implied
	}
	return append(s.source.Settings(recorded.OfPoints, "real points from a text file or a workbook", !s.Real()), size)
}

var simulatedOrReal = setting.Clash{
	These: []string{"noise", "truth", "hide", "overlay"},
	Those: []string{"data"},
	Why:   "real points have no known function or noise",
}

// Open reads the file, if one is named.
func (s *Sample) Open(given setting.Given, files *lab.Files) error {
	if err := given.Check(simulatedOrReal); err != nil {
		return err
	}
	if err := lab.CheckReadingFlags(given, recorded.OfPoints); err != nil {
		return err
	}
	if !given.Has("data") {
		return nil
	}
	if err := files.Load(&s.source, recorded.OfPoints); err != nil {
		s.source = lab.Source{} // the screen may yet open, to ask how to read it
		return err
	}
	s.points = &s.source.Reading.Points
	shown, err := lab.ShownOf(s.limit(), s.N, given)
	s.N = shown
	return err
}
