// Package curve is the Curve screen: polynomials fitted to noisy or recorded points.
package curve

import (
	"thumbtack/sim"
	"thumbtack/sim/recorded"
	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

var about = lab.About{
	Name: "curve", Title: "Curve", Adds: "point",
	Summary: "Fit polynomials: underfitting, overfitting and a prior on the weights",
	Panes:   panes.Places(), Split: 0.6, Hides: true, Takes: new(recorded.OfPoints),
}

type state struct {
	lab.Base
	n, degree int64
	lambda    float64

	// Simulated points have these.
	noise         float64
	truth         sim.Function
	hide, overlay bool

	// Real points have these.
	points *recorded.Points // nil while the points are simulated
	source lab.Source
}

const defaultSize = 10

// New is the screen in its default state.
func New() lab.Screen {
	return &state{n: defaultSize, degree: 9, lambda: 0.001, noise: 0.3, truth: sim.Sine}
}

func (*state) About() lab.About { return about }

func (s state) Clone() lab.Screen { return &s }

func (s *state) real() bool { return s.points != nil }

// limit is the most points that there can be.
func (s *state) limit() int64 {
	if s.real() {
		return int64(len(s.points.X))
	}
	return recorded.MaxPoints
}

func (s *state) Add(count int64) lab.Outcome {
	if s.real() {
		return lab.Grow(&s.n, count, s.limit(), lab.AtEnd)
	}
	return lab.Grow(&s.n, count, s.limit(), lab.AtLimit)
}

func (s *state) Reveal() lab.Outcome {
	if s.real() {
		return lab.Tell("Real points have no true function to reveal.")
	}
	s.hide = !s.hide
	return lab.Outcome{}
}

func (s *state) Hiding() bool { return !s.real() && s.hide }

func (s *state) Renew() {
	s.Base.Renew()
	if s.real() {
		s.points, s.source = nil, lab.Source{}
		s.n = defaultSize
	}
}

func (s *state) Take(source lab.Source) lab.Outcome {
	outcome := lab.Outcome{Dropped: s.real()}
	if s.real() && !source.Rereads(s.source) {
		outcome.Remark = new(locale.Say("These points replace the earlier ones. Undo brings those back."))
	}
	s.points, s.source = &source.Reading.Points, source
	s.n = s.limit()
	return outcome
}

func (s *state) Slow() bool { return s.n > 2500 }

func (s *state) Data() lab.Data {
	if !s.real() {
		return lab.Data{}
	}
	data := lab.Data{ID: s.points, Real: true, Source: s.source}
	if !s.source.OnDisk() {
		data.Unfiled, data.Unsaved = true, s.points.WriteCSV
	}
	return data
}

func (s *state) SavedAs(path string) { s.source = s.source.SavedAs(path) }
