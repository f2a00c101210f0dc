package recorded

import (
	"encoding/binary"
	"iter"
	"math/bits"
	"slices"
)

// Flips is an immutable record of rows, each a single toss or a count of
// heads and tails with no order inside it. Each row belongs to a group. The zero value is the empty record.
type Flips struct{ last *block }

// FromCounts returns a record of one row. A negative count is taken as zero.
func FromCounts(heads, tails int64) Flips {
	var b builder
	b.add(tally{max(heads, 0), max(tails, 0)}, ownGroup)
	return b.flips()
}

// Toss returns a record of one flip.
func Toss(head bool) Flips {
	var b builder
	b.add(single(head), unknownName)
	return b.flips()
}

// Join returns f followed by g. It shares the storage of both, and its cost
// does not depend on f. Keeping the sum within MaxFlips is up to the caller.
func (f Flips) Join(g Flips) Flips {
	if f.last == nil {
		return g
	}
	for _, b := range g.blocks() {
		f = f.push(b.packed)
	}
	return f
}

// Len returns the number of flips.
func (f Flips) Len() int64 { return f.total().flips() }

// Floor returns the largest row boundary at or before n, from 0 to Len.
func (f Flips) Floor(n int64) int64 {
	floor, _ := f.around(n)
	return floor.flips()
}

// Ceil returns the smallest row boundary at or after n, or Len if there is none.
func (f Flips) Ceil(n int64) int64 {
	_, ceil := f.around(n)
	return ceil
}

// Heads returns the number of heads among the first Floor(n) flips, in
// logarithmic time.
func (f Flips) Heads(n int64) int64 {
	floor, _ := f.around(n)
	return floor.heads
}

// Ordered reports whether every row is a single toss.
func (f Flips) Ordered() bool { return f.last == nil || f.last.ordered }

// A tally counts the flips of a row, or of several.
type tally struct{ heads, tails int64 }

func single(head bool) tally {
	if head {
		return tally{heads: 1}
	}
	return tally{tails: 1}
}

func (t tally) flips() int64       { return t.heads + t.tails }
func (t tally) plus(u tally) tally { return tally{t.heads + u.heads, t.tails + u.tails} }

// blockRows bounds the rows in a block, and so the scan that ends a look-up.
const blockRows = 512

// packed holds rows as one bit each if all are tosses, else as pairs of varints.
type packed struct {
	sum    tally
	tosses bool
	data   []byte
	names  []string // of each row's group, or one for all
	census census
}

// A block is a node of a persistent stack whose jump pointers reach any
// earlier node in O(log n) steps (Myers's applicative random-access stack).
type block struct {
	packed
	before     tally  // the flips in all earlier blocks
	ordered    bool   // this and all earlier blocks hold only tosses
	soFar      census // of this and all earlier blocks
	depth      int
	prev, jump *block
}

func (f Flips) total() tally {
	if f.last == nil {
		return tally{}
	}
	return f.last.before.plus(f.last.sum)
}

func (f Flips) push(p packed) Flips {
	b := &block{packed: p, before: f.total(), ordered: p.tosses && f.Ordered(), prev: f.last}
	b.soFar = f.census().plus(p.census)
	b.jump = b
	if prev := f.last; prev != nil {
		b.depth, b.jump = prev.depth+1, prev
		evenJumps := prev.depth-prev.jump.depth == prev.jump.depth-prev.jump.jump.depth
		if evenJumps {
			b.jump = prev.jump.jump
		}
	}
	return Flips{b}
}

// around returns the tally at Floor(n), and Ceil(n).
func (f Flips) around(n int64) (floor tally, ceil int64) {
	if n <= 0 {
		return tally{}, 0
	}
	if n >= f.Len() {
		return f.total(), f.Len()
	}
	b := f.last
	for b.before.flips() > n {
		if b.jump.before.flips() > n {
			b = b.jump
		} else {
			b = b.prev
		}
	}
	floor = b.before
	if b.tosses {
		return floor.plus(b.firstTosses(n - floor.flips())), n
	}
	for row := range b.rows {
		if floor.flips() == n {
			break
		}
		end := floor.flips() + row.flips()
		if end > n {
			return floor, end
		}
		floor = floor.plus(row)
	}
	return floor, n
}

// firstTosses counts the first n tosses, which must be fewer than all.
func (p packed) firstTosses(n int64) tally {
	heads := bits.OnesCount8(p.data[n/8] & (1<<(n%8) - 1))
	for _, eight := range p.data[:n/8] {
		heads += bits.OnesCount8(eight)
	}
	return tally{int64(heads), n - int64(heads)}
}

func (p packed) rows(yield func(tally) bool) {
	if p.tosses {
		for i := range p.sum.flips() {
			if !yield(single(p.data[i/8]>>(i%8)&1 == 1)) {
				return
			}
		}
		return
	}
	for data := p.data; len(data) > 0; {
		heads, i := binary.Uvarint(data)
		tails, j := binary.Uvarint(data[i:])
		if !yield(tally{int64(heads), int64(tails)}) {
			return
		}
		data = data[i+j:]
	}
}

// blocks lists the blocks, oldest first.
func (f Flips) blocks() []*block {
	var all []*block
	for b := f.last; b != nil; b = b.prev {
		all = append(all, b)
	}
	slices.Reverse(all)
	return all
}

// namedRows yields each row with the name of its group.
func (f Flips) namedRows() iter.Seq2[tally, string] {
	return func(yield func(tally, string) bool) {
		for _, b := range f.blocks() {
			i := 0
			for row := range b.rows {
				if !yield(row, b.names[min(i, len(b.names)-1)]) {
					return
				}
				i++
			}
		}
	}
}
