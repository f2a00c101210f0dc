package line

import (
	"slices"

	"thumbtack/estimator"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/scatter"
	"thumbtack/ui/lab/setting"
	"thumbtack/ui/locale"
)

var (
	weights = setting.Range{Low: -largestWeight, High: largestWeight}
	rates   = setting.Range{
		High:  1e6,
		Steps: []float64{0.001, 0.01, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 0.75, 0.8, 0.85, 0.9, 1, 2},
	}

	lambdaSteps = []float64{0, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 1e3, 1e4, 1e5, 1e6}
)

func (s *state) Settings(*lab.Shared) []setting.Setting {
	guess := setting.Parsed(&s.guess, locale.Say("w0,w1, two numbers"), parseLine, formatLine)
	w0, w1 := s.weightValues()
	own := []setting.Setting{
		{Flag: "guess", Title: "start %s", Help: "your line, y = w0 + w1·x, from which descent starts", Value: guess},
		{Label: "start w0", Help: "your line's height at x = 0, before any step", Value: w0},
		{Label: "w1", Help: "its slope, before any step", Value: w1},
		scatter.LambdaSetting(&s.lambda, lambdaSteps),
		{
			Flag: "rate", Label: "rate", Help: "a step is rate × the slope of the loss",
			Value: setting.Number(&s.rate, rates),
		},
		{Flag: "steps", Label: "steps", Help: "the steps of descent taken", Value: setting.Count(&s.steps, mostSteps)},
		s.NoiseSetting(),
	}
	return slices.Concat(own, s.DataSettings())
}

// weightValues is w0 and w1 of the start, for x as given. Their steps go along the axes of the
// plane, since with x in years a small change of slope would throw the line off the plot.
func (s *state) weightValues() (w0, w1 setting.Value) {
	value := func(weight *float64, shown string) setting.Value {
		v := setting.Number(weight, weights).Then(func() { s.steps = 0 })
		v.Allowed, v.Show = locale.Say("a number"), func() string { return shown }
		return v
	}
	moved := func(weight float64, direction int) float64 {
		return chart.RoundTo(weight+float64(direction)*s.notch(), s.notch())
	}
	shown0, shown1 := written(s.guess, s.Unit())
	w0, w1 = value(&s.guess.W0, shown0), value(&s.guess.W1, shown1)
	start := s.start()
	w0.Step = func(direction int) { s.startAt(estimator.Line{W0: moved(start.W0, direction), W1: start.W1}) }
	w1.Step = func(direction int) { s.startAt(estimator.Line{W0: start.W0, W1: moved(start.W1, direction)}) }
	return w0, w1
}

func parseLine(text string) (estimator.Line, bool) {
	w0, w1, ok := weights.ParsePair(text)
	return estimator.Line{W0: w0, W1: w1}, ok
}

func formatLine(w estimator.Line) string { return locale.Exact(w.W0) + "," + locale.Exact(w.W1) }
