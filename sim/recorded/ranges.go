package recorded

import (
	"math"
	"slices"
	"sort"
	"strconv"
	"strings"
)

// Ranges is a set of lines or of columns, as ascending spans that do not touch.
type Ranges []Span

// Span is the numbers from First to Last.
type Span struct{ First, Last int }

// End is the Last of a span that has no end.
const End = math.MaxInt32

// ParseRanges reads numbers from 1 and their ranges, such as "2-9,12" or "5-".
func ParseRanges(text string) (Ranges, bool) {
	var spans []Span
	for part := range strings.SplitSeq(text, ",") {
		from, to, isRange := strings.Cut(strings.ReplaceAll(part, " ", ""), "-")
		if !isRange {
			to = from
		} else if to == "" {
			to = strconv.Itoa(End)
		}
		first, firstErr := strconv.Atoi(from)
		last, lastErr := strconv.Atoi(to)
		if firstErr != nil || lastErr != nil || first < 1 || last < first || last > End {
			return nil, false
		}
		spans = append(spans, Span{first, last})
	}
	return Ranges{}.With(spans), true
}

// String is the text that ParseRanges reads.
func (r Ranges) String() string {
	parts := make([]string, len(r))
	for i, span := range r {
		parts[i] = strconv.Itoa(span.First)
		if span.Last == End {
			parts[i] += "-"
		} else if span.Last > span.First {
			parts[i] += "-" + strconv.Itoa(span.Last)
		}
	}
	return strings.Join(parts, ",")
}

// Has reports whether n is in the set.
func (r Ranges) Has(n int) bool {
	i := sort.Search(len(r), func(i int) bool { return r[i].Last >= n })
	return i < len(r) && r[i].First <= n
}

// Count is the size of the set.
func (r Ranges) Count() (count int64) {
	for _, span := range r {
		count += int64(span.Last - span.First + 1)
	}
	return count
}

// With is the union of two sets.
func (r Ranges) With(other Ranges) Ranges {
	spans := slices.Concat(r, other)
	slices.SortFunc(spans, func(a, b Span) int { return a.First - b.First })
	var union Ranges
	for _, span := range spans {
		union.extend(span)
	}
	return union
}

// Without is the difference of two sets.
func (r Ranges) Without(other Ranges) Ranges { return r.complement().With(other).complement() }

func (r Ranges) complement() Ranges {
	var gaps Ranges
	next := 1
	for _, span := range slices.Concat(r, Ranges{{End + 1, End + 1}}) {
		if span.First > next {
			gaps = append(gaps, Span{next, span.First - 1})
		}
		next = span.Last + 1
	}
	return gaps
}

// extend adds a span that starts no earlier than any in the set.
func (r *Ranges) extend(span Span) {
	last := len(*r) - 1
	if last >= 0 && span.First <= (*r)[last].Last+1 {
		(*r)[last].Last = max((*r)[last].Last, span.Last)
		return
	}
	*r = append(*r, span)
}

func (r *Ranges) add(n int) { r.extend(Span{n, n}) }
