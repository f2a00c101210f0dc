// Package overfit is the Overfit screen: estimates from one small sample, scored
// on the flips seen and on those to come.
package overfit

import (
	"strings"

	"thumbtack/sim"
	"thumbtack/sim/recorded"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/tack"
	"thumbtack/ui/locale"
)

var about = lab.About{
	Name: "overfit", Title: "Overfit", Summary: "See how a few flips fool the MLE", Adds: "flip",
	Plot: chart.StyleLines, Panes: panes.Places(), Split: 0.5, Tosses: true,
}

type state struct {
	lab.Base
	n      int64
	theta  float64
	byHand recorded.Flips // the start of the sample; the seed supplies the rest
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

func (s *state) Toss(head bool) lab.Outcome { return s.extend(recorded.Toss(head)) }

func (s *state) Paste(text string) lab.Outcome {
	flips, _, err := recorded.ReadFlips(strings.NewReader(text), recorded.Options{})
	if err != nil {
		return lab.BadPaste(err)
	}
	if !flips.Ordered() {
		return lab.BadPaste(locale.Say("this screen needs flips in order, not counts"))
	}
	return s.extend(flips)
}

// extend adds to the flips given by hand, and makes those the whole sample.
func (s *state) extend(more recorded.Flips) lab.Outcome {
	if s.byHand.Len()+more.Len() > tack.LongestSpelt {
		return lab.Outcome{Remark: &tooManyByHand}
	}
	hadSimulated := s.n > s.byHand.Len()
	s.byHand = s.byHand.Join(more)
	s.n = s.byHand.Len()
	if hadSimulated {
		return lab.Tell("The sample is now only the flips given by hand. Undo brings back the simulated ones.")
	}
	return lab.Outcome{}
}

func (s *state) Renew() {
	s.Base.Renew()
	s.byHand = recorded.Flips{}
}

func (s *state) Data() lab.Data { return lab.Data{Unfiled: s.byHand.Len() > 0} }
