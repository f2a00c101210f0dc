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
	own := []setting.Setting{
		{Flag: "guess", Help: "your line, y = w0 + w1·x, from which descent starts", Value: guess},
		{
			Label: "w0", Help: "your line's height at the left, before any step",
			Value: s.weightValue(func(w *estimator.Line) *float64 { return &w.W0 }),
		},
		{
			Label: "w1", Help: "its rise from left to right, before any step",
			Value: s.weightValue(func(w *estimator.Line) *float64 { return &w.W1 }),
		},
		scatter.LambdaSetting(&s.lambda, lambdaSteps),
		{
			Flag: "rate", Label: "rate", Help: "a step of descent moves the weights by rate × the slope of the loss",
			Value: setting.Number(&s.rate, rates),
		},
		{Flag: "steps", Label: "steps", Help: "the steps of descent taken", Value: setting.Count(&s.steps, mostSteps)},
		s.NoiseSetting(),
	}
	return slices.Concat(own, s.DataSettings())
}

// weightValue is one weight of the start, in the unit of the plane. In a file's own
// unit, such as years, a small change of slope would throw the line off the plot.
func (s *state) weightValue(of func(*estimator.Line) *float64) setting.Value {
	get := func() float64 { return *of(new(s.start())) }
	set := func(weight float64) {
		w := s.start()
		*of(&w) = weight
		s.startAt(w)
	}
	var typed float64
	value := setting.Number(&typed, weights).Then(func() { set(typed) })
	value.Allowed = locale.Say("a number")
	value.Get = func() string { return short(get()) }
	value.Step = func(direction int) { set(chart.RoundTo(get()+float64(direction)*s.notch(), s.notch())) }
	return value
}

func parseLine(text string) (estimator.Line, bool) {
	w0, w1, ok := weights.ParsePair(text)
	return estimator.Line{W0: w0, W1: w1}, ok
}

func formatLine(w estimator.Line) string { return locale.Exact(w.W0) + "," + locale.Exact(w.W1) }
