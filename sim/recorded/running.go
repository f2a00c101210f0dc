package recorded

import (
	"slices"
)

// readsAsTosses reports whether what looks like counts only accompanies one
// toss a row: running totals beside a column of outcomes, or a column of 1 and
// 0 beside a "total" that numbers the rows or adds them up.
func (p pairing) readsAsTosses(side int, both bool, totals []int, chosen int) bool {
	if p.headings[side].running {
		return chosen < 0 && len(outcomeColumns(p.table, standard)) > 0
	}
	ones := wholeNumbers(p.column(side))
	if both || len(ones) < 3 || slices.Max(ones) > 1 {
		return false
	}
	total := p.column(totals[0])
	return isIndex(total) && !slices.IsSorted(ones) || slices.Equal(wholeNumbers(total), runningSums(ones))
}

// runningTwin returns a column that adds up side without saying so, or -1.
func (p pairing) runningTwin(side int) int {
	for i, h := range p.headings {
		if i != side && h.role == p.headings[side].role && !h.running &&
			slices.Equal(wholeNumbers(p.column(i)), runningSums(wholeNumbers(p.column(side)))) {
			return i
		}
	}
	return -1
}

func runningSums(counts []int64) []int64 {
	sums := slices.Clone(counts)
	for i := 1; i < len(sums); i++ {
		sums[i] += sums[i-1]
	}
	return sums
}

func isRising(counts []int64) bool { return slices.IsSorted(counts) && len(slices.Compact(counts)) > 1 }

// neverRunning reports whether the header rules out running totals in a column,
// by saying so or by keeping them in another.
func (p pairing) neverRunning(side int) bool {
	h := p.headings[side]
	return h.perRow || !h.running && slices.ContainsFunc(p.headings, func(other heading) bool {
		return other.running && other.role == h.role
	})
}
