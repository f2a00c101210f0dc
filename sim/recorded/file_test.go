package recorded

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

func TestEncodings(t *testing.T) {
	const text = "이름\t앞면\t뒷면\r\n김\t6\t4\r\n"
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		encoded := must(unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text))
		check(t, OfFlips, []reading{{encoded, "", "(6 4)"}, {encoded, "encoding=cp949", "(6 4)"}})
	}
	for name, want := range map[string]bool{"CP949": true, "latin1": true, "": false, "replacement": false} {
		if _, known := Encoding(name); known != want {
			t.Errorf("whether %q is known: %v", name, known)
		}
	}
}

// Each input is far longer than the start that its layout is worked out from.
func TestLongFiles(t *testing.T) {
	const n = 50_000
	for _, c := range []struct{ header, unit string }{
		{"", "H\r\nT\r\nT\r\n"}, {"", "HTT"}, {"", "100"}, {"", "heads,tails,tails,"}, {"", "앞면뒷면뒷면"},
		{"", "1 0 0 "}, {"name,result\n", "a,H\nb,T\n\"c\",T\n"}, {"heads,tails\n", "1,2\n"},
	} {
		r := read(c.header+strings.Repeat(c.unit, n), OfFlips, "")
		if r.Question != nil || r.Flips.Len() != 3*n || r.Flips.Heads(3*n) != n {
			t.Errorf("%q: %d heads of %d, %v", c.unit, r.Flips.Heads(3*n), r.Flips.Len(), r.Question)
		}
	}
	if q := read(strings.Repeat("H\r\n", n)+"J", OfFlips, "").Question; q == nil || q.Line != n+1 {
		t.Errorf("a late slip gave %+v", q)
	}
	check(t, OfFlips, []reading{{"heads,tails,note\n1,2,a\n3,4," + strings.Repeat("a", 3*n), "", "?LongRow"}})
}

func TestAFileThatIsTooBigIsNotRead(t *testing.T) {
	_, err := Open(iotest.ErrReader(errors.New("it was read")), MaxBytes+1, "")
	if q, ok := errors.AsType[*Question](err); !ok || q.Cause != TooBig {
		t.Error(err)
	}
}

func TestAFailedReadIsNotAShortFile(t *testing.T) {
	unplugged := errors.New("unplugged")
	_, err := Open(io.MultiReader(strings.NewReader("H\nT\nH\n"), iotest.ErrReader(unplugged)), 0, "")
	if !errors.Is(err, unplugged) {
		t.Error(err)
	}
}

func BenchmarkReadFlips(b *testing.B) {
	for name, input := range map[string]string{
		"sequence": strings.Repeat("H\nT\nT\nH\n", 250_000),
		"tosses":   "time,coin,result\n" + strings.Repeat("15:02:46,gold,tails\n15:02:47,gold,heads\n", 500_000),
		"counts":   "name,heads,tails\n" + strings.Repeat("Kim,6,4\nLee,3,7\n", 500_000),
	} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(input)))
			for b.Loop() {
				if q := read(input, OfFlips, "").Question; q != nil {
					b.Fatal(q)
				}
			}
		})
	}
}

// Naming the lines turns the quick way off.
func TestTheQuickWayThroughASequenceChangesNothing(t *testing.T) {
	line := rapid.SampledFrom([]string{"H", "T", "h", " T", "", "NA", "H ?", "# note", "HT", "tails", "Kim: H"})
	rapid.Check(t, func(t *rapid.T) {
		text := "HHT\nTH\n" + strings.Join(rapid.SliceOf(line).Draw(t, "lines"), "\n")
		quick, plain := read(text, OfFlips, ""), read(text, OfFlips, "lines=1-")
		whole := func(r *Reading) string { return fmt.Sprint(outcome(r), r.Rows, r.Skipped) }
		if whole(quick) != whole(plain) && outcome(quick) != "?SeveralFlips" {
			t.Fatalf("%q gives %s, or %s", text, outcome(quick), outcome(plain))
		}
	})
}
