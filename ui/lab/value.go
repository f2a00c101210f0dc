package lab

import (
	"math"
	"slices"

	"thumbtack/ui/locale"
)

// Value is one number of a result, under its JSON key.
type Value struct {
	Key  string
	Data any    // an int64, a float64, a string, or a list of one of those; nil if undefined
	Text string // as a lesson's sentence writes it

	// Secret is for a value that comes from a hidden truth. JSON, which is the user's own, has it, but no lesson does.
	Secret bool
}

// Null reports whether JSON has null for it, since it is undefined or not finite.
func (v Value) Null() bool {
	switch data := v.Data.(type) {
	case float64:
		return !Finite(data)
	case []float64:
		return !Finite(data...)
	}
	return v.Data == nil
}

// Undefined is a value that does not exist.
func Undefined(key string) Value { return Value{Key: key, Text: locale.Undefined} }

// Count is a whole number.
func Count(key string, n int64) Value { return Value{Key: key, Data: n, Text: locale.Count(n)} }

// Number is x, written by format.
func Number(key string, x float64, format func(float64) string) Value {
	return Value{Key: key, Data: x, Text: format(x)}
}

// Optional is Number, or Undefined if x is nil.
func Optional(key string, x *float64, format func(float64) string) Value {
	if x == nil {
		return Undefined(key)
	}
	return Number(key, *x, format)
}

// List is some numbers, or Undefined if they are nil.
func List(key string, xs []float64) Value {
	if xs == nil {
		return Undefined(key)
	}
	return Value{Key: key, Data: xs}
}

// FromLog is e to the power logX. Its text is right even where that underflows.
func FromLog(key string, logX float64) Value {
	return Value{Key: key, Data: math.Exp(logX), Text: locale.FromLog(logX)}
}

// Digits is the usual format: three significant digits.
func Digits(x float64) string { return locale.Digits(x, 3) }

// Finite reports whether all are numbers, and none is infinite.
func Finite(xs ...float64) bool {
	return !slices.ContainsFunc(xs, func(x float64) bool { return math.IsNaN(x) || math.IsInf(x, 0) })
}

// A number that can be undefined is a pointer in a result, and nil when it is.

// If is x if ok, or else nil.
func If(x float64, ok bool) *float64 {
	if !ok {
		return nil
	}
	return &x
}

// OrNaN is the number for display: a figure leaves a gap at NaN, and package
// locale writes a dash for it.
func OrNaN(x *float64) float64 {
	if x == nil {
		return math.NaN()
	}
	return *x
}
