// Package line is the Line screen: the smallest model with two weights, its
// loss, and gradient descent on that loss.
package line

import (
	"math"

	"thumbtack/estimator"
	"thumbtack/sim/recorded"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/scatter"
)

var about = lab.About{
	Name: "line", Title: "Line", Adds: "step",
	Summary: "Fit a line: its loss, gradient descent and the prior's pull",
	Panes:   panes.Places(), Split: 0.5, Takes: new(recorded.OfPoints), Steps: true,
}

type state struct {
	scatter.Sample
	lambda float64
	guess  estimator.Line // where descent starts, for x as given
	rate   float64
	steps  int64
}

const (
	mostSteps     = 10_000
	largestWeight = 1e100
)

// New is the screen in its default state.
func New() lab.Screen { return &state{Sample: scatter.New(), rate: 0.5} }

func (*state) About() lab.About { return about }

func (s state) Clone() lab.Screen { return &s }

// Add takes steps of descent.
func (s *state) Add(count int64) lab.Outcome {
	if s.N == 0 {
		return lab.Refuse("Without points there is no loss to descend. Raise N.")
	}
	return lab.Grow(&s.steps, count, mostSteps, lab.AtLimit)
}

func (s *state) Renew() {
	s.Sample.Renew()
	s.guess, s.steps = estimator.Line{}, 0
}

// start is the guess in the unit of the plane, where the line runs from u = 0 to 1.
func (s *state) start() estimator.Line { return s.guess.In(s.Unit()) }

// startAt moves the line to a place in the plane, from which descent starts afresh.
func (s *state) startAt(w estimator.Line) {
	guess := w.OutOf(s.Unit())
	if canBeReplayed := guess.Length() <= largestWeight; canBeReplayed {
		s.guess, s.steps = guess, 0
	}
}

// yAxis is tighter than Curve's for simulated points, since the residuals must show.
func (s *state) yAxis() chart.Axis {
	if s.Real() {
		return s.YAxis()
	}
	top := max(1.5, math.Ceil(2+3*s.Noise)/2)
	return chart.Axis{Label: "y", Min: -top, Max: top, Whole: true}
}

// notch is how far a key moves a weight.
func (s *state) notch() float64 {
	y := s.yAxis()
	return chart.RoundUp((y.Max - y.Min) / 40)
}

// Drag takes a place in the plane for the line's weights. On the fit, it turns
// the line about its far end to pass through the place.
func (s *state) Drag(pane string, x, y float64) {
	if pane == "plane" {
		s.startAt(estimator.Line{W0: x, W1: y})
		return
	}
	u, farEnd := s.Unit().Of(x), 0.0
	if u < 0.5 {
		farEnd = 1
	}
	// The far end comes into view, even after a descent that diverged.
	height, axis := s.compute().yours().At(farEnd), s.yAxis()
	if !lab.Finite(height) {
		height = y
	}
	height = min(max(height, axis.Min), axis.Max)
	slope := chart.RoundTo((y-height)/(u-farEnd), s.notch())
	s.startAt(estimator.Line{W0: chart.RoundTo(height-slope*farEnd, s.notch()), W1: slope})
}
