package recorded

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"
)

// spell writes a record as H and T for tosses, and (heads tails) for counts.
func spell(f Flips) string {
	var b strings.Builder
	for row := range f.namedRows() {
		if row.flips() == 1 {
			b.WriteByte("TH"[row.heads])
		} else {
			fmt.Fprintf(&b, "(%d %d)", row.heads, row.tails)
		}
	}
	return b.String()
}

// planOf reads "name=value" pairs parted by ampersands.
func planOf(pairs string) (p Plan, encoding string) {
	var lines, outOf string
	fields := map[string]*string{
		"column": &p.Column, "tails": &p.TailsColumn, "total": &p.TotalColumn, "outof": &outOf, "head": &p.HeadLabel,
		"rows": &p.Rows, "x": &p.X, "y": &p.Y, "sheet": &p.Sheet, "lines": &lines, "encoding": &encoding,
		"by": &p.By,
	}
	for pair := range strings.SplitSeq(pairs, "&") {
		if name, value, _ := strings.Cut(pair, "="); fields[name] != nil {
			*fields[name] = value
		}
	}
	p.Lines, _ = ParseRanges(lines)
	p.OutOf, _ = strconv.ParseInt(outOf, 10, 32)
	return p, encoding
}

// read gives a file that does not open as a reading with only a question.
func read(input string, kind Kind, pairs string) *Reading {
	plan, encoding := planOf(pairs)
	file, err := Open(strings.NewReader(input), 0, encoding)
	if q, ok := errors.AsType[*Question](err); ok {
		return &Reading{Question: q}
	}
	return file.Read(kind, plan)
}

// outcome is a reading's data or, after a question mark, the cause of its question.
func outcome(r *Reading) string {
	switch {
	case r.Question != nil:
		return "?" + string(r.Question.Cause)
	case r.Kind == OfPoints:
		return fmt.Sprint(r.Points.X, r.Points.Y)
	}
	return spell(r.Flips)
}

type reading struct{ input, plan, want string }

func check(t *testing.T, kind Kind, cases []reading) {
	t.Helper()
	for _, c := range cases {
		if got := outcome(read(c.input, kind, c.plan)); got != c.want {
			t.Errorf("%.120q %s: got %.80s, want %s", c.input, c.plan, got, c.want)
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
