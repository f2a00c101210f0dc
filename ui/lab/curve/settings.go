package curve

import (
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"thumbtack/estimator"
	"thumbtack/sim"
	"thumbtack/sim/recorded"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/setting"
	"thumbtack/ui/locale"
)

var (
	lambdas    = setting.Range{High: 1e6}
	logLambdas = setting.Range{Low: -700, High: 13.8}
	noises     = setting.Range{High: 2, Steps: []float64{0, 0.05, 0.1, 0.2, 0.3, 0.5, 0.75, 1, 1.5, 2}}
)

func (s *state) Settings(*lab.Shared) []setting.Setting {
	own := []setting.Setting{{
		Flag: "degree", Label: "degree", Help: "the polynomial's degree",
		Value: setting.Count(&s.degree, estimator.MaxDegree),
	}, {
		Flag: "lambda", Help: "the strength λ of the prior on the weights",
		Value: setting.Number(&s.lambda, lambdas),
	}, {
		Label: "ln λ", Help: "the strength of the prior on the weights, as a log",
		Value: s.logLambdaValue(),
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
		Value: setting.Toggle(&s.overlay), Idle: s.real(),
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

// logLambdaValue is λ as its log. It steps through whole logs, with λ = 0 below them.
func (s *state) logLambdaValue() setting.Value {
	value := setting.Parsed(&s.lambda, locale.Say("a number up to 13.8, or -inf for λ = 0"), parseLogLambda,
		func(lambda float64) string { return locale.Fixed(math.Log(lambda), 1) })
	value.Step = func(direction int) {
		steps := []float64{0}
		for log := -30.0; log < logLambdas.High; log++ {
			steps = append(steps, lambdaOf(log))
		}
		s.lambda = setting.Next(steps, s.lambda, direction)
	}
	return value
}

func parseLogLambda(text string) (lambda float64, ok bool) {
	if strings.TrimSpace(text) == "-inf" {
		return 0, true
	}
	log, ok := logLambdas.Parse(text)
	return lambdaOf(log), ok
}

// lambdaOf is e to the power log, to six digits so that a replay line stays readable.
func lambdaOf(log float64) float64 {
	lambda, _ := strconv.ParseFloat(strconv.FormatFloat(math.Exp(log), 'e', 5, 64), 64)
	return lambda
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
