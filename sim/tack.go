package sim

import "slices"

// Tack is an endless sequence of flips, fixed by its seed. It stores none of
// them: the heads among the first n take O(log n) draws.
//
// The sequence is cut into blocks that grow eightfold. A block draws its total
// of heads, then sends each flip to its first or second part at random, and so
// on down, each part with a key of its own.
type Tack struct {
	key   key
	theta float64
}

const (
	firstBlockSize = 64
	blockGrowth    = 8
)

// NewTack is the seed's tack, which lands heads with probability θ.
func NewTack(seed int64, theta float64) Tack { return Tack{key: newKey(seed, useTack), theta: theta} }

// NewSample is a second tack for the seed, independent of the first.
func NewSample(seed int64, theta float64) Tack {
	return Tack{key: newKey(seed, useSample), theta: theta}
}

// Heads is the number of heads among the first n flips.
func (t Tack) Heads(n int64) int64 {
	var heads [1]int64
	t.countHeads([]int64{n}, heads[:])
	return heads[0]
}

// HeadsAt is Heads(n) for each n of an ascending list. Positions that are
// close together share most of the work.
func (t Tack) HeadsAt(ns []int64) []int64 {
	heads := make([]int64, len(ns))
	t.countHeads(ns, heads)
	return heads
}

// countHeads sets heads[i] to Heads(ns[i]), for ascending ns.
func (t Tack) countHeads(ns, heads []int64) {
	var block part
	for size := int64(firstBlockSize); len(ns) > 0; size *= blockGrowth {
		k := t.key.child(uint64(size))
		total := k.binomial(size, t.theta)
		block = block.next(size, total)
		if inside := countLess(ns, block.end()); inside > 0 {
			block.countHeads(k, ns[:inside], heads[:inside])
			ns, heads = ns[inside:], heads[inside:]
		}
	}
}

// part is a stretch of a tack's flips.
type part struct {
	start, headsBefore int64 // the flips that come before it, and the heads among them
	size, heads        int64 // its own flips, and the heads among them
}

func (p part) end() int64 { return p.start + p.size }

// next is the part that follows p, with the given flips and heads.
func (p part) next(size, heads int64) part {
	return part{start: p.end(), headsBefore: p.headsBefore + p.heads, size: size, heads: heads}
}

// countHeads sets heads[i] to Heads(ns[i]), for ascending ns within the part whose key is k.
func (p part) countHeads(k key, ns, heads []int64) {
	// Each turn splits p, finishes the first part and goes on with the second.
	for len(ns) > 0 {
		allAlike := p.heads == 0 || p.heads == p.size
		allAtStart := ns[len(ns)-1] == p.start
		if allAlike || allAtStart { // the order of the flips does not matter
			for i, n := range ns {
				heads[i] = p.headsBefore + min(n-p.start, p.heads)
			}
			return
		}
		firstKey := key(k.Uint64())
		secondKey := key(k.Uint64())
		firstHeads := k.fair(p.heads)
		firstTails := k.fair(p.size - p.heads)
		first := part{start: p.start, headsBefore: p.headsBefore, size: firstHeads + firstTails, heads: firstHeads}

		if inside := countLess(ns, first.end()); inside > 0 {
			first.countHeads(firstKey, ns[:inside], heads[:inside])
			ns, heads = ns[inside:], heads[inside:]
		}
		p = first.next(p.size-first.size, p.heads-first.heads)
		k = secondKey
	}
}

// countLess is how many numbers of an ascending list are less than limit.
func countLess(ascending []int64, limit int64) int {
	count, _ := slices.BinarySearch(ascending, limit)
	return count
}
