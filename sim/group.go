package sim

import "slices"

// group is the repeats whose U lies in [low, low+width), which are those that
// share some first binary digits.
//
// A fair tack, flipped once for each of them in order, gives their next digit
// and so splits the group in two. Counting the repeats below a threshold takes
// one split for each digit, however many repeats there are.
type group struct {
	key        key
	low, width int64
	count      int64
}

// The children of a group's key.
const (
	childDigit = iota
	childLower
	childUpper
)

// nextDigit is the tack whose heads send a repeat to the upper half.
func (g group) nextDigit() Tack { return Tack{key: g.key.child(childDigit), theta: 0.5} }

// halves splits the group, given how many of its repeats go to the upper half.
func (g group) halves(inUpper int64) (lower, upper group) {
	half := g.width / 2
	lower = group{key: g.key.child(childLower), low: g.low, width: half, count: g.count - inUpper}
	upper = group{key: g.key.child(childUpper), low: g.low + half, width: half, count: inUpper}
	return lower, upper
}

func (g group) noneBelow(threshold int64) bool { return g.count == 0 || threshold <= g.low }

func (g group) allBelow(threshold int64) bool { return threshold >= g.low+g.width }

// countBelow sets counts[i] to the number of U below thresholds[i], for
// ascending thresholds. Before is the number of U in lower groups.
func (g group) countBelow(thresholds, counts []int64, before int64) {
	// The thresholds at either end of the list may need no split.
	start, end := 0, len(thresholds)
	for start < end && g.noneBelow(thresholds[start]) {
		counts[start] = before
		start++
	}
	for start < end && g.allBelow(thresholds[end-1]) {
		counts[end-1] = before + g.count
		end--
	}
	if start == end {
		return
	}
	lower, upper := g.halves(g.nextDigit().Heads(g.count))
	middle := start + countLess(thresholds[start:end], upper.low)
	lower.countBelow(thresholds[start:middle], counts[start:middle], before)
	upper.countBelow(thresholds[middle:end], counts[middle:end], before+lower.count)
}

// latest is the U of the group's last m repeats, oldest first.
func (g group) latest(m int64) []int64 {
	if m == 0 {
		return nil
	}
	if g.width == 1 { // every digit is known
		return slices.Repeat([]int64{g.low}, int(m))
	}

	// inUpper[i] is how many repeats went to the upper half before the i-th of the m.
	positions := make([]int64, m+1)
	for i := range m + 1 {
		positions[i] = g.count - m + i
	}
	inUpper := g.nextDigit().HeadsAt(positions)
	lower, upper := g.halves(inUpper[m])

	// Those of the m that went to a half are the latest there too.
	wentUp := inUpper[m] - inUpper[0]
	switch wentUp {
	case 0:
		return lower.latest(m)
	case m:
		return upper.latest(m)
	}
	fromLower := lower.latest(m - wentUp)
	fromUpper := upper.latest(wentUp)
	us := make([]int64, m)
	for i := range us {
		if inUpper[i+1] > inUpper[i] {
			us[i] = fromUpper[0]
			fromUpper = fromUpper[1:]
		} else {
			us[i] = fromLower[0]
			fromLower = fromLower[1:]
		}
	}
	return us
}
