package recorded

import (
	"encoding/binary"
	"slices"
)

// A builder makes a record a row at a time.
type builder struct {
	done    Flips
	pending []tally
	names   []string // of the pending rows' groups
}

// add appends a row of a group.
func (b *builder) add(row tally, name string) {
	if len(b.pending) == blockRows {
		b.pack()
	}
	b.pending, b.names = append(b.pending, row), append(b.names, name)
}

// addLetters appends a row for each H and T.
func (b *builder) addLetters(letters, name string) {
	for i := range len(letters) {
		if letters[i] == 'H' || letters[i] == 'T' {
			b.add(single(letters[i] == 'H'), name)
		}
	}
}

// flips is the record so far. Rows without any flip make the empty record.
func (b *builder) flips() Flips {
	if len(b.pending) > 0 {
		b.pack()
	}
	if b.done.Len() == 0 {
		return Flips{}
	}
	return b.done
}

// pack makes a block of the pending rows.
func (b *builder) pack() {
	p := packed{tosses: true}
	for _, row := range b.pending {
		p.sum = p.sum.plus(row)
		p.tosses = p.tosses && row.flips() == 1
	}
	if p.tosses {
		p.data = make([]byte, (len(b.pending)+7)/8)
		for i, row := range b.pending {
			p.data[i/8] |= byte(row.heads) << (i % 8)
		}
	} else {
		p.data = make([]byte, 0, 2*len(b.pending))
		for _, row := range b.pending {
			p.data = binary.AppendUvarint(p.data, uint64(row.heads))
			p.data = binary.AppendUvarint(p.data, uint64(row.tails))
		}
	}
	p.packNames(b.names)
	b.done = b.done.push(p)
	b.pending, b.names = b.pending[:0], b.names[:0]
}

// packNames keeps a name for each row, or just one if all are the same.
func (p *packed) packNames(names []string) {
	if all(names, func(name string) bool { return name == names[0] }) {
		p.names, p.census = []string{names[0]}, censusOf(names[0])
		p.census.own *= int64(len(names))
		return
	}
	p.names = slices.Clone(names)
	for _, name := range names {
		p.census = p.census.plus(censusOf(name))
	}
}
