// Package bound is the Bound screen: one experiment of N flips, repeated, to
// see whether the error bound and the intervals keep their promises.
package bound

import (
	"thumbtack/estimator"
	"thumbtack/sim"
	"thumbtack/ui/lab"
)

var about = lab.About{
	Name: "bound", Title: "Bound", Summary: "Repeat an experiment to see if the error bound holds", Adds: "repeat",
	Panes: panes.Places(), Split: 0.5,
}

type state struct {
	lab.Base
	n       int64 // the flips in each experiment
	repeats int64
	theta   float64
	method  estimator.Method
}

// New is the screen in its default state.
func New() lab.Screen { return &state{n: 100, repeats: 1000, theta: 0.6, method: estimator.Hoeffding} }

func (*state) About() lab.About { return about }

func (s state) Clone() lab.Screen { return &s }

func (s *state) Add(count int64) lab.Outcome {
	return lab.Grow(&s.repeats, count, sim.MaxFlips, lab.AtLimit)
}

func (s *state) Renew() {
	s.Base.Renew()
	s.repeats = 0
}

func (s *state) Truth() (float64, bool) { return s.theta, true }
