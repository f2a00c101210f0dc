package recorded

import (
	"bytes"
	"errors"
	"flag"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// TestMain fixes the seed of the property tests; -rapid.seed overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// drawRecord joins random parts, and returns their rows as a plain list too.
func drawRecord(t *rapid.T) (Flips, []tally) {
	var f Flips
	var rows []tally
	for range rapid.IntRange(0, 40).Draw(t, "parts") {
		var b builder
		most := rapid.SampledFrom([]int64{1, 1, 2, 1e6}).Draw(t, "most")
		pattern := rapid.SliceOfN(rapid.Int64Range(0, most), 1, 7).Draw(t, "heads")
		for i := range rapid.SampledFrom([]int{1, 1, 3, blockRows, blockRows + 9}).Draw(t, "rows") {
			heads := pattern[i%len(pattern)]
			rows = append(rows, tally{heads, most - heads})
			b.add(rows[len(rows)-1], ownGroup)
		}
		f = f.Join(b.flips())
	}
	return f, rows
}

func TestLookupsMatchAPlainList(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f, rows := drawRecord(t)
		var sum tally
		for _, row := range rows {
			start, end := sum.flips(), sum.flips()+row.flips()
			got := []int64{f.Floor(start), f.Ceil(start), f.Floor(end - 1), f.Ceil(start + 1), f.Heads(end - 1)}
			if !slices.Equal(got, []int64{start, start, start, end, sum.heads}) {
				t.Fatalf("wrong look-up in the row from %d to %d", start, end)
			}
			sum = sum.plus(row)
		}
		n := sum.flips()
		got := []int64{f.Len(), f.Heads(n + 5), f.Ceil(n + 5), f.Floor(-1), f.Ceil(-1)}
		if !slices.Equal(got, []int64{n, sum.heads, n, 0, 0}) || f.Ordered() != (n == int64(len(rows))) {
			t.Fatalf("wrong at the ends of %d flips", n)
		}
	})
}

func TestJoinLeavesEarlierValuesAlone(t *testing.T) {
	base := FromCounts(2, 3).Join(Toss(true))
	heads, tails := base.Join(Toss(true)), base.Join(Toss(false))
	if got := spell(base) + " " + spell(heads) + " " + spell(tails); got != "(2 3)H (2 3)HH (2 3)HT" {
		t.Error(got)
	}
	if FromCounts(0, 0) != (Flips{}) || !FromCounts(0, 1).Ordered() {
		t.Error("counts of no flips are the empty record, and of one flip a toss")
	}
}

func TestSavedFormatsArePinned(t *testing.T) {
	for saved, f := range map[string]Flips{
		"outcome\nH\nT\n":                  Toss(true).Join(Toss(false)),
		"outcome\nT\n":                     Toss(false),
		"heads_in_row,tails_in_row\n0,0\n": {},

		"heads_in_row,tails_in_row\n1,0\n1,1\n2,1\n": FromCounts(1, 0).Join(FromCounts(1, 1)).Join(FromCounts(2, 1)),

		"heads_in_row,tails_in_row,group\n1,0,\"?\"\n1,1,\"\"\n": Toss(true).Join(FromCounts(1, 1)),
	} {
		var out strings.Builder
		if err := f.WriteCSV(&out); err != nil || out.String() != saved {
			t.Errorf("wrote %q, %v; want %q", out.String(), err, saved)
		}
		check(t, OfFlips, []reading{{saved, "", spell(f)}})
	}
	check(t, OfFlips, []reading{{"outcome\nHHT\nTH\n", "", "HHTTH"}})

	var out strings.Builder
	points := Points{X: []float64{1.234}, Y: []float64{-1e-7}}
	if err := points.WriteCSV(&out); err != nil || out.String() != "x,y\n1.234,-1e-07\n" {
		t.Errorf("wrote %q, %v", out.String(), err)
	}
}

type failer interface{ Fatalf(string, ...any) }

func checkFlipsLoadBack(t failer, f Flips) {
	var file bytes.Buffer
	err := f.WriteCSV(&file)
	got := outcome(read(file.String(), OfFlips, ""))
	if err != nil || got != spell(f) {
		t.Fatalf("%.80s came back as %.80s (%v)", spell(f), got, err)
	}
}

func checkPointsLoadBack(t failer, p Points) {
	var file bytes.Buffer
	err := p.WriteCSV(&file)
	back := read(file.String(), OfPoints, "")
	q, readErr := back.Points, back.Question
	same := func(a, b float64) bool { return math.Float64bits(a) == math.Float64bits(b) }
	if err != nil || readErr != nil || !slices.EqualFunc(p.X, q.X, same) || !slices.EqualFunc(p.Y, q.Y, same) {
		t.Fatalf("%v came back as %v (%v, %v)", p, q, err, readErr)
	}
}

func TestFlipsLoadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f, _ := drawRecord(t)
		checkFlipsLoadBack(t, f)
	})
}

func TestPointsLoadBack(t *testing.T) {
	value := rapid.OneOf(rapid.Float64Range(-MaxMagnitude, MaxMagnitude),
		rapid.SampledFrom([]float64{0, 1, 1.234, math.Copysign(0, -1)}))
	rapid.Check(t, func(t *rapid.T) {
		x := rapid.SliceOfN(value, 1, 20).Draw(t, "x")
		checkPointsLoadBack(t, Points{X: x, Y: rapid.SliceOfN(value, len(x), len(x)).Draw(t, "y")})
	})
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("disk full") }

func TestFailedWriteIsReported(t *testing.T) {
	if Toss(true).WriteCSV(fullDisk{}) == nil || (Points{}).WriteCSV(fullDisk{}) == nil {
		t.Error("a full disk went unnoticed")
	}
}

func BenchmarkHeads(b *testing.B) {
	f := FromCounts(5, 5)
	for i := range 100_000 {
		f = f.Join(Toss(i%3 == 0))
	}
	for n := int64(0); b.Loop(); n += 7919 {
		f.Heads(n % f.Len())
	}
}
