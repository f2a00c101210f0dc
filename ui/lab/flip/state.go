// Package flip is the Flip screen: one tack, simulated or real, and what its
// flips say about θ.
package flip

import (
	"thumbtack/estimator"
	"thumbtack/sim"
	"thumbtack/sim/recorded"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/tack"
	"thumbtack/ui/locale"
)

var about = lab.About{
	Name: "flip", Title: "Flip", Summary: "Flip a tack and estimate its θ", Adds: "flip",
	Panes: panes.Places(), Split: 0.5, Hides: true,
	Tosses: true, Takes: new(recorded.OfFlips),
}

type state struct {
	lab.Base
	n      int64 // the flips shown
	method estimator.Method
	guess  *float64
	scale  scale
	next   int64 // the flips to predict

	// A simulated tack has these.
	theta    *float64 // θ*, unless the seed gives it
	revealed bool

	// Real flips have these.
	real   bool
	record recorded.Flips
	source lab.Source
}

// scale is how the likelihood is drawn.
type scale string

const (
	logScale      scale = "log"
	rawScale      scale = "raw"
	negativeScale scale = "negative"
)

// New is the screen in its default state.
func New() lab.Screen { return &state{method: estimator.Hoeffding, scale: logScale, next: 10} }

func (*state) About() lab.About { return about }

func (s state) Clone() lab.Screen { return &s }

func (s *state) trueTheta() float64 {
	if s.theta == nil {
		return sim.HiddenTheta(s.Seed)
	}
	return *s.theta
}

func (s *state) sample() tack.Sample {
	return tack.Sample{Record: s.record, Tack: sim.NewTack(s.Seed, s.trueTheta())}
}

// totals is the counts of the whole record.
func (s *state) totals() estimator.Counts {
	return tack.Sample{Record: s.record}.Counts(s.record.Len())
}

// show puts the whole of a record on the screen.
func (s *state) show(record recorded.Flips, source lab.Source) {
	s.real, s.record, s.source = true, record, source
	s.n = record.Len()
	s.theta, s.revealed = nil, false
}

func (s *state) Add(count int64) lab.Outcome {
	if !s.real {
		return lab.Grow(&s.n, count, sim.MaxFlips, lab.AtLimit)
	}
	outcome := lab.Grow(&s.n, count, s.record.Len(), lab.AtEnd)
	s.n = s.record.Ceil(s.n)
	return outcome
}

// refusal says why that many real flips cannot follow the record, if they cannot.
func (s *state) refusal(more int64) (why lab.Outcome, refused bool) {
	switch {
	case s.real && s.n < s.record.Len():
		return lab.Refuse("New flips go at the end of the record: step there first, or press n to start again."), true
	case s.record.Len()+more > sim.MaxFlips:
		return lab.Refuse(lab.AtLimit, locale.Count(sim.MaxFlips)), true
	}
	return lab.Outcome{}, false
}

func (s *state) Toss(head bool) lab.Outcome {
	if why, refused := s.refusal(1); refused {
		return why
	}
	wasSimulated := !s.real && s.n > 0
	record := s.record.Join(recorded.Toss(head))
	if s.form() == asCounts { // stay one row, which the replay line can hold
		heads := record.Heads(record.Len())
		record = recorded.FromCounts(heads, record.Len()-heads)
	}
	s.show(record, lab.Source{})
	if wasSimulated {
		return lab.Tell("Recording real flips from here. Undo goes back to the simulated tack.")
	}
	return lab.Outcome{}
}

func (s *state) Take(source lab.Source) lab.Outcome {
	source = source.After(s.record, s.source)
	more, again := source.Reading.Flips, source.Rereads(s.source)
	if why, refused := s.refusal(more.Len()); refused && !again {
		return why
	}
	s.show(source.Earlier.Join(more), source)
	return lab.Outcome{Dropped: again}
}

func (s *state) Reveal() lab.Outcome {
	if s.real {
		return lab.Tell("Real flips have no θ* to reveal: nobody knows it.")
	}
	s.revealed = !s.revealed
	return lab.Outcome{}
}

func (s *state) Renew() {
	*s = state{Base: s.Base, method: s.method, scale: s.scale, next: s.next}
	s.Base.Renew()
}

func (s *state) Data() lab.Data {
	if !s.real {
		return lab.Data{}
	}
	data := lab.Data{
		ID: s.record, Real: true, Unfiled: s.record.Len() > 0 && !s.source.OnDisk(), Source: s.source,
		CSV: s.record.WriteCSV, NeedsNames: s.record.NeedsNames(),
	}
	if s.form() == asFile && !s.source.OnDisk() {
		data.Unsaved = s.record.WriteCSV
	}
	return data
}

func (s *state) SavedAs(path string) { s.source = s.source.SavedAs(path) }

func (s *state) Drag(_ string, theta, _ float64) { s.guess = &theta }

func (s *state) Hiding() bool { return !s.real && !s.revealed }

func (s *state) Truth() (float64, bool) {
	if !s.revealed {
		return 0, false
	}
	return s.trueTheta(), true
}
