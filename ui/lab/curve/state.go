// Package curve is the Curve screen: polynomials fitted to noisy or recorded points.
package curve

import (
	"thumbtack/sim"
	"thumbtack/sim/recorded"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/scatter"
)

var about = lab.About{
	Name: "curve", Title: "Curve", Adds: "point",
	Summary: "Fit polynomials: underfitting, overfitting and a prior on the weights",
	Panes:   panes.Places(), Split: 0.6, Hides: true, Takes: new(recorded.OfPoints),
}

type state struct {
	scatter.Sample
	degree int64
	lambda float64

	// Simulated points have these.
	truth         sim.Function
	hide, overlay bool
}

// New is the screen in its default state.
func New() lab.Screen {
	return &state{Sample: scatter.New(), degree: 9, lambda: 0.001, truth: sim.Sine}
}

func (*state) About() lab.About { return about }

func (s state) Clone() lab.Screen { return &s }

func (s *state) Reveal() lab.Outcome {
	if s.Real() {
		return lab.Tell("Real points have no true function to reveal.")
	}
	s.hide = !s.hide
	return lab.Outcome{}
}

func (s *state) Hiding() bool { return !s.Real() && s.hide }

// blind reports whether there is no truth to go by, so that leaving one out stands in for new points.
func (s *state) blind() bool { return s.Real() || s.hide }

func (s *state) Drag(_ string, lambda, _ float64) { s.lambda = lambda }
