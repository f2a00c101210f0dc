package chart

import (
	"math"

	"thumbtack/ui/locale"
)

// Tick is a labelled position on an axis.
type Tick struct {
	Position float64
	Label    string
}

// Ticks is the densest set of round ticks that fits, or else the sparsest tried.
// It asks fits only about sets of two or more.
func (a Axis) Ticks(fits func([]Tick) bool) []Tick {
	if a.IsNamed() {
		return a.namedTicks()
	}
	step := a.finestStep()
	ticks := a.ticksEvery(step)
	for len(ticks) >= 2 && !fits(ticks) {
		step = a.nextStep(step)
		sparser := a.ticksEvery(step)
		if len(sparser) < 2 {
			break
		}
		ticks = sparser
	}
	return ticks
}

// finestStep is the least distance between ticks. On a log axis a step counts decades.
func (a Axis) finestStep() float64 {
	const mostSteps = 16
	if a.Log {
		return 1
	}
	step := RoundUp((a.Max - a.Min) / mostSteps)
	if a.Whole {
		return max(step, 1)
	}
	return step
}

// nextStep is the round step after the given one: 1, 2, 5, 10 and so on.
func (a Axis) nextStep(step float64) float64 {
	if a.Log && step == 2 {
		return 3 // powers of 1,000 are round too
	}
	return RoundUp(step * 1.5)
}

func (a Axis) ticksEvery(step float64) []Tick {
	if a.Log {
		return a.logTicks(step)
	}
	return a.linearTicks(step)
}

func (a Axis) namedTicks() []Tick {
	var ticks []Tick
	for i, name := range a.Names {
		ticks = append(ticks, Tick{a.Position(float64(i)), name})
	}
	return ticks
}

func (a Axis) logTicks(step float64) []Tick {
	const roundingError = 1e-6
	first := math.Ceil(math.Log10(a.Min)/step - roundingError)
	top := math.Log10(a.Max) + roundingError
	var ticks []Tick
	for k := first; k*step <= top; k++ {
		exponent := int(math.Round(k * step))
		ticks = append(ticks, Tick{a.Position(math.Pow10(exponent)), locale.Power(exponent)})
	}
	return ticks
}

func (a Axis) linearTicks(step float64) []Tick {
	const (
		roundingError = 1e-4 // in steps
		mostTicks     = 20   // ends the loop where k is too large for k++ to change it
	)
	first := math.Ceil(a.Min/step - roundingError)
	last := a.Max/step + roundingError
	var ticks []Tick
	for k := first; k <= last && len(ticks) < mostTicks; k++ {
		v := k * step
		position := min(max(a.Position(v), 0), 1)
		ticks = append(ticks, Tick{position, a.linearLabel(v, step)})
	}
	return ticks
}

// linearLabel writes v with as many decimals as the step has, or with an
// exponent where that is shorter.
func (a Axis) linearLabel(v, step float64) string {
	const (
		tiny          = 1e-3
		huge          = 1e5
		roundingError = 1e-6
	)
	size := max(-a.Min, a.Max)
	fewDigitsDiffer := size < 1e3*step // three digits tell the ticks apart
	endsAtOne := size == 1 && v > 0 && 1-v < step/2
	switch {
	case size < tiny, size >= huge && fewDigitsDiffer:
		return exponential(v)
	case v == 0, endsAtOne:
		return locale.Fixed(v, 0)
	}
	decimals := -int(math.Floor(math.Log10(step) + roundingError))
	return locale.Fixed(v, max(0, decimals))
}

// exponential is a round v in the fewest characters, such as 2.5e6.
func exponential(v float64) string {
	const roundingError = 1e-9
	if v == 0 {
		return "0"
	}
	exponent := math.Floor(math.Log10(math.Abs(v)) + roundingError)
	mantissa := v / math.Pow(10, exponent)
	return locale.Trimmed(mantissa, 9) + "e" + locale.Fixed(exponent, 0)
}
