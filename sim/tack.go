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

// NewTack is the seed's tack, which lands heads with probability θ.
func NewTack(seed int64, theta float64) Tack { return Tack{newKey(seed, useTack), theta} }

// NewSample is a second tack for the seed, independent of the first.
func NewSample(seed int64, theta float64) Tack { return Tack{newKey(seed, useSample), theta} }

// Heads is the number of heads among the first n flips.
func (t Tack) Heads(n int64) int64 {
	at := []int64{n}
	t.Count(at)
	return at[0]
}

// Count replaces each n of an ascending list by Heads(n). Positions that are
// close together share most of the work.
func (t Tack) Count(ns []int64) {
	var before part
	for size := int64(64); len(ns) > 0; size *= 8 {
		k := t.key.child(uint64(size))
		block := part{before.start + before.size, before.headsBefore + before.heads, size, k.binomial(size, t.theta)}
		inside, _ := slices.BinarySearch(ns, block.start+size)
		block.count(k, ns[:inside])
		ns, before = ns[inside:], block
	}
}

// part is a stretch of a tack's flips.
type part struct {
	start, headsBefore, size, heads int64
}

// count is Count for positions within the part.
func (p part) count(k key, ns []int64) {
	for len(ns) > 0 {
		if p.heads == 0 || p.heads == p.size || ns[len(ns)-1] == p.start {
			for i, n := range ns {
				ns[i] = p.headsBefore + min(n-p.start, p.heads)
			}
			return
		}
		firstKey, secondKey := key(k.Uint64()), key(k.Uint64())
		first := part{start: p.start, headsBefore: p.headsBefore, heads: k.fair(p.heads)}
		first.size = first.heads + k.fair(p.size-p.heads)
		inside, _ := slices.BinarySearch(ns, p.start+first.size)
		first.count(firstKey, ns[:inside])
		p = part{p.start + first.size, p.headsBefore + first.heads, p.size - first.size, p.heads - first.heads}
		k, ns = secondKey, ns[inside:]
	}
}
