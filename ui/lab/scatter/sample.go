// Package scatter is what the screens with points share: the points themselves,
// simulated or real, with their settings and their axes.
package scatter

import (
	"thumbtack/estimator"
	"thumbtack/sim"
	"thumbtack/sim/recorded"
	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

// Sample is the first N of some points. A screen's state embeds it in place of lab.Base.
type Sample struct {
	lab.Base
	N     int64
	Noise float64 // of simulated points

	points *recorded.Points // nil while the points are simulated
	source lab.Source
}

const defaultSize = 10

// New is the default sample.
func New() Sample { return Sample{N: defaultSize, Noise: 0.3} }

// Real reports whether the points are recorded ones.
func (s *Sample) Real() bool { return s.points != nil }

// Points is those shown, with the given function behind simulated ones. It also
// draws the heights of some other samples, which have the same x.
func (s *Sample) Points(truth sim.Function, others int) (xs, ys []float64, otherYs [][]float64) {
	if s.Real() {
		return s.points.X[:s.N], s.points.Y[:s.N], nil
	}
	points := sim.Points{Seed: s.Seed, Truth: truth, Noise: s.Noise}
	xs = points.X(int(s.N))
	all := points.Y(xs, 1+others)
	return xs, all[0], all[1:]
}

// Unit rescales real x to run from 0 to 1. The prior is on the weights for that x.
func (s *Sample) Unit() estimator.Unit {
	if s.Real() {
		return estimator.UnitOf(s.points.X)
	}
	return estimator.Identity
}

// limit is the most points that there can be.
func (s *Sample) limit() int64 {
	if s.Real() {
		return int64(len(s.points.X))
	}
	return recorded.MaxPoints
}

// Add adds points.
func (s *Sample) Add(count int64) lab.Outcome {
	if s.Real() {
		return lab.Grow(&s.N, count, s.limit(), lab.AtEnd)
	}
	return lab.Grow(&s.N, count, s.limit(), lab.AtLimit)
}

// Renew moves to new simulated points.
func (s *Sample) Renew() {
	s.Base.Renew()
	if s.Real() {
		s.points, s.source = nil, lab.Source{}
		s.N = defaultSize
	}
}

// Take replaces the points.
func (s *Sample) Take(source lab.Source) lab.Outcome {
	outcome := lab.Outcome{Dropped: s.Real()}
	if s.Real() && !source.Rereads(s.source) {
		outcome.Remark = new(locale.Say("These points replace the earlier ones. Undo brings those back."))
	}
	s.points, s.source = &source.Reading.Points, source
	s.N = s.limit()
	return outcome
}

// Slow reports whether there are so many points that a fit is felt.
func (s *Sample) Slow() bool { return s.N > 2500 }

// Data is the real points, if any.
func (s *Sample) Data() lab.Data {
	if !s.Real() {
		return lab.Data{}
	}
	data := lab.Data{ID: s.points, Real: true, Source: s.source}
	if !s.source.OnDisk() {
		data.Unfiled, data.Unsaved = true, s.points.WriteCSV
	}
	return data
}

// SavedAs notes that the points are now in a file.
func (s *Sample) SavedAs(path string) { s.source = s.source.SavedAs(path) }
