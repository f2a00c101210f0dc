package setting

import (
	"slices"
	"strconv"
	"strings"

	"thumbtack/ui/locale"
)

// Count is a whole number from 0 to limit, which steps along CountSteps.
func Count(v *int64, limit int64) Value {
	value := Parsed(v, locale.Say("a whole number from 0 to %s", locale.Count(limit)),
		func(text string) (int64, bool) { return parseCount(text, limit) },
		func(n int64) string { return strconv.FormatInt(n, 10) })
	value.Show = func() string { return locale.Count(*v) }
	value.Step = func(direction int) { *v = Next(CountSteps(limit), *v, direction) }
	return value
}

// Positive is a whole number from 1 to limit.
func Positive(v *int64, limit int64) Value {
	value := Count(v, limit)
	value.Allowed = locale.Say("a whole number from 1 to %s", locale.Count(limit))
	value.Set = func(text string) error {
		n, ok := parseCount(text, limit)
		if !ok || n == 0 {
			return errNotAllowed
		}
		*v = n
		return nil
	}
	value.Step = func(direction int) { *v = max(Next(CountSteps(limit), *v, direction), 1) }
	return value
}

// CountSteps is 0, 1, 2 … 20, 30, 40, 50, 100, 200, 500 and so on, with the
// extra counts among them. It ends at limit.
func CountSteps(limit int64, extra ...int64) []int64 {
	steps := append([]int64{30, 40, limit}, extra...)
	for n := range int64(20) {
		steps = append(steps, n)
	}
	for n := int64(10); n < limit; n *= 10 {
		steps = append(steps, 2*n, 5*n, 10*n)
	}
	slices.Sort(steps)
	return slices.DeleteFunc(steps, func(n int64) bool { return n > limit })
}

// Next is the nearest of the ascending steps above v (direction 1) or below it
// (direction −1). It is v if there is none.
func Next[T int64 | float64](steps []T, v T, direction int) T {
	if direction > 0 {
		for _, step := range steps {
			if step > v {
				return step
			}
		}
		return v
	}
	for _, step := range slices.Backward(steps) {
		if step < v {
			return step
		}
	}
	return v
}

// Range is the values that a number may take, and the steps of its control.
type Range struct {
	Low, High float64
	BelowHigh bool // High itself is not allowed
	Steps     []float64
}

// Parse reads a number in the range.
func (r Range) Parse(text string) (float64, bool) {
	x, ok := parseNumber(text)
	if !ok || x < r.Low || x > r.High {
		return 0, false
	}
	return x, x < r.High || !r.BelowHigh
}

// ParsePair reads two numbers in the range, with a comma between.
func (r Range) ParsePair(text string) (first, second float64, ok bool) {
	parts := strings.Split(text, ",")
	if len(parts) != 2 {
		return 0, 0, false
	}
	first, firstOK := r.Parse(parts[0])
	second, secondOK := r.Parse(parts[1])
	return first, second, firstOK && secondOK
}

func (r Range) allowed() locale.Message {
	low, high := locale.Exact(r.Low), locale.Exact(r.High)
	if r.BelowHigh {
		return locale.Say("a number from %s to below %s", low, high)
	}
	return locale.Say("a number from %s to %s", low, high)
}

// Number is a number in a range.
func Number(v *float64, r Range) Value {
	value := Parsed(v, r.allowed(), r.Parse, locale.Exact)
	value.Step = func(direction int) { *v = Next(r.Steps, *v, direction) }
	return value
}

// OptionalNumber is a number in a range, and nil until it is given. It has no steps.
func OptionalNumber(v **float64, r Range) Value {
	parse := func(text string) (*float64, bool) {
		x, ok := r.Parse(text)
		return &x, ok
	}
	format := func(x *float64) string {
		if x == nil {
			return ""
		}
		return locale.Exact(*x)
	}
	return Parsed(v, r.allowed(), parse, format)
}

// Seeds is whole numbers from 0 to limit, in the order given. Its flag is never replayed.
func Seeds(v *[]int64, limit int64) Value {
	const most = 10_000
	parse := func(text string) ([]int64, bool) {
		var seeds []int64
		for span := range strings.SplitSeq(text, ",") {
			from, to, isSpan := strings.Cut(span, "-")
			if !isSpan {
				to = from
			}
			first, firstOK := parseCount(strings.TrimSpace(from), limit)
			last, lastOK := parseCount(strings.TrimSpace(to), limit)
			if !firstOK || !lastOK || last < first || int64(len(seeds))+last-first >= most {
				return nil, false
			}
			for seed := first; seed <= last; seed++ {
				seeds = append(seeds, seed)
			}
		}
		return seeds, true
	}
	allowed := locale.Say("numbers and ranges such as 1-120,305, up to %s in all", locale.Count(most))
	return Parsed(v, allowed, parse, func([]int64) string { return "" })
}
