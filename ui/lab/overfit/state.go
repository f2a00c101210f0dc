// Package overfit is the Overfit screen: estimates from one small sample, scored
// on the flips seen and on those to come.
package overfit

import (
	"thumbtack/sim"
	"thumbtack/sim/recorded"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/tack"
	"thumbtack/ui/locale"
)

var about = lab.About{
	Name: "overfit", Title: "Overfit", Summary: "See how a few flips fool the MLE", Adds: "flip",
	Panes: panes.Places(), Split: 0.5, Tosses: true, Takes: new(recorded.OfFlips),
}

type state struct {
	lab.Base
	n      int64
	theta  float64
	byHand recorded.Flips // the start of the sample; the seed supplies the rest
	source lab.Source     // of the latest of those, if they were pasted
}

const defaultSize = 3

var tooManyByHand = locale.Say("this screen takes at most %s flips by hand", locale.Count(tack.LongestSpelt))

// New is the screen in its default state.
func New() lab.Screen { return &state{n: defaultSize, theta: 0.6} }

func (*state) About() lab.About { return about }

func (s state) Clone() lab.Screen { return &s }

func (s *state) sample() tack.Sample {
	return tack.Sample{Record: s.byHand, Tack: sim.NewSample(s.Seed, s.theta)}
}

func (s *state) Add(count int64) lab.Outcome { return lab.Grow(&s.n, count, sim.MaxFlips, lab.AtLimit) }

func (s *state) Toss(head bool) lab.Outcome {
	return s.show(s.byHand.Join(recorded.Toss(head)), lab.Source{})
}

func (s *state) Take(source lab.Source) lab.Outcome {
	if !source.Reading.Flips.Ordered() {
		return lab.Refuse("Nothing was added: this screen needs flips in order, not counts.")
	}
	source = source.After(s.byHand, s.source)
	again := source.Rereads(s.source)
	outcome := s.show(source.Earlier.Join(source.Reading.Flips), source)
	outcome.Dropped = again
	return outcome
}

// show makes the flips given by hand the whole sample.
func (s *state) show(byHand recorded.Flips, source lab.Source) lab.Outcome {
	if byHand.Len() > tack.LongestSpelt {
		return lab.Refuse("Nothing was added: %s", tooManyByHand)
	}
	hadSimulated := s.n > s.byHand.Len()
	s.byHand, s.source, s.n = byHand, source, byHand.Len()
	if hadSimulated {
		return lab.Tell("The sample is now only the flips given by hand. Undo brings back the simulated ones.")
	}
	return lab.Outcome{}
}

func (s *state) Renew() {
	s.Base.Renew()
	s.byHand, s.source = recorded.Flips{}, lab.Source{}
}

func (s *state) Data() lab.Data {
	if s.byHand.Len() == 0 {
		return lab.Data{}
	}
	return lab.Data{ID: s.byHand, Unfiled: true, Source: s.source}
}

func (s *state) Truth() (float64, bool) { return s.theta, true }
