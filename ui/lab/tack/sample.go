// Package tack is what the screens with a thumbtack share: its flips, the MLE
// and the MAP, and Hoeffding's bound.
package tack

import (
	"slices"

	"thumbtack/estimator"
	"thumbtack/sim"
	"thumbtack/sim/recorded"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
)

// Sample is flips in order: a record, then a simulated tack for any beyond its end.
type Sample struct {
	Record recorded.Flips
	Tack   sim.Tack
}

// Counts is the counts among the first n flips. If n falls inside a row of the
// record, whose flips have no order, they are the counts before that row.
func (s Sample) Counts(n int64) estimator.Counts { return s.countsAt([]int64{n})[0] }

// countsAt is Counts at each of the ascending ns.
func (s Sample) countsAt(ns []int64) []estimator.Counts {
	length := s.Record.Len()
	beyond := make([]int64, len(ns))
	for i, n := range ns {
		beyond[i] = max(n-length, 0)
	}
	simulatedHeads := s.Tack.HeadsAt(beyond)
	all := make([]estimator.Counts, len(ns))
	for i, n := range ns {
		flips := s.Record.Floor(n) + beyond[i]
		heads := s.Record.Heads(n) + simulatedHeads[i]
		all[i] = estimator.Counts{Heads: heads, Tails: flips - heads}
	}
	return all
}

// History is the counts as flips were added, in order.
type History []estimator.Counts

// History goes up to n flips, with about one entry for each step along the axis. It always
// has the first few, where the estimates swing most.
func (s Sample) History(axis chart.Axis, steps int, n int64) History {
	counts := slices.Compact(s.countsAt(lab.Sizes(axis, steps, n, 1, 2, 3, 4, 5)))
	return slices.DeleteFunc(counts, func(c estimator.Counts) bool { return c.N() == 0 })
}

// Line is a quantity against N.
func (h History) Line(role chart.Role, name string, f func(estimator.Counts) float64) chart.Layer {
	line := chart.Layer{Kind: chart.Line, Role: role, Name: name}
	for _, c := range h {
		line.Append(float64(c.N()), f(c))
	}
	return line
}

// Latest spells the last of the first n flips in H and T, up to most of them.
// It goes back only as far as their order is known.
func (s Sample) Latest(n, most int64) string {
	var ns []int64
	for at := max(n-most, 0); at <= n; at++ {
		ns = append(ns, at)
	}
	counts := s.countsAt(ns)
	var letters []byte
	for i := len(counts) - 1; i > 0; i-- {
		before, after := counts[i-1], counts[i]
		if after.N() != before.N()+1 {
			break
		}
		letters = append(letters, "TH"[after.Heads-before.Heads])
	}
	slices.Reverse(letters)
	return string(letters)
}
