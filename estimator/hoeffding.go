package estimator

import (
	"math"

	"thumbtack/estimator/internal/precise"
)

// LogBound is the log of Hoeffding's bound P(|MLE − θ| ≥ ε) ≤ 2·exp(−2Nε²), for
// an N fixed in advance. The bound is not capped at 1.
func LogBound(n int64, epsilon float64) float64 {
	return math.Ln2 - 2*float64(n)*epsilon*epsilon
}

// HalfWidth is the ε at which the bound equals δ, √(ln(2/δ) / 2N).
// It is +∞ without flips.
func HalfWidth(n int64, delta float64) float64 {
	return math.Sqrt(math.Log(2/delta) / (2 * float64(n)))
}

// FlipsNeeded is the least N at which the bound is δ or less, ⌈ln(2/δ) / 2ε²⌉.
func FlipsNeeded(epsilon, delta float64) int64 {
	// The answer can have 16 digits, so float64 could round it the wrong way.
	two := precise.NewWide(2)
	e := precise.NewWide(epsilon)
	numerator := two.Over(precise.NewWide(delta)).Log()
	denominator := two.Times(e).Times(e)
	return numerator.Over(denominator).Ceil()
}

// Tolerance is the event |K/N − θ| < ε, with θ and ε taken as the decimals
// typed. Classroom numbers land exactly on ε, as 7/10 − 0.6 does on 0.1, and in
// float64 rounding would decide whether they miss.
type Tolerance struct {
	low, high precise.Decimal // θ − ε and θ + ε
}

// NewTolerance is the event that the MLE is closer than ε to θ.
func NewTolerance(theta, epsilon float64) Tolerance {
	centre := precise.NewDecimal(theta)
	radius := precise.NewDecimal(epsilon)
	return Tolerance{low: centre.Minus(radius), high: centre.Plus(radius)}
}

// Hits is the counts of heads in n flips that are within the tolerance:
// every k with n(θ − ε) < k < n(θ + ε).
func (t Tolerance) Hits(n int64) Range {
	return Range{
		Low:  max(0, t.low.FloorTimes(n)+1),
		High: min(n, t.high.CeilTimes(n)-1),
	}
}
