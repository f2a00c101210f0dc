package term

import (
	"math"

	"thumbtack/ui/chart"
)

// A tick can only be drawn on a row. This file picks the y range and the ticks
// so that ticks fall on rows exactly, wherever that is possible.

const (
	mostYTicks   = 11
	fewestYTicks = 3 // rows are left unused only to line up at least this many ticks
	lowPlotRows  = 7 // a plot no higher than this may have a tick on every row
)

// Distances between ticks, in rows. The first two allow for rounding.
const (
	everyRow      = 0.99
	everyOtherRow = 1.9
	wellApart     = 3 // rounding a tick to a row then hardly shows
)

// fitYAxis adjusts the figure's y axis to the plot's height.
func (p *plot) fitYAxis() {
	f, height := p.figure, p.H
	switch {
	case f.Y.IsRing() && p.inPixels() && height > 2: // the x axis has the last row
		*f = f.Wrap(height - 1)
		f.Y.Min--
	case f.Y.IsRing():
		*f = f.Wrap(height)
	}
	if f.Y.Log {
		f.Y = wholeDecades(f.Y, height)
	}
	wantsWholeSteps, isLinear := f.Y.Whole || f.Square, !f.Y.Log && !f.Y.IsNamed()
	if wantsWholeSteps && isLinear && !p.fromAxis {
		f.Y = p.wholeSteps()
	}
	if names := len(f.Y.Names); names > 1 && height >= names {
		f.Y = spreadNames(f.Y, height)
	}
}

// wholeDecades widens a log axis a little, if a decade then takes a whole number of rows.
func wholeDecades(y chart.Axis, height int) chart.Axis {
	const (
		mostWidening  = 1.45
		roundingError = 1e-6
	)
	top, bottom := math.Log10(y.Max), math.Log10(y.Min)
	decades := top - bottom
	steps := float64(height - 1)
	for perDecade := math.Floor(steps/decades + roundingError); perDecade >= 1; perDecade-- {
		widened := steps / perDecade
		if widened > mostWidening*decades {
			break
		}
		high := math.Ceil(top*perDecade-roundingError) / perDecade
		low := high - widened
		if low <= bottom+roundingError {
			y.Min, y.Max = math.Pow(10, low), math.Pow(10, high)
			break
		}
	}
	return y
}

// wholeSteps widens the y axis a little, away from 0, if its ticks then fall on rows.
func (p plot) wholeSteps() chart.Axis {
	const mostWidening, roundingError = 1.5, 1e-6
	y, ticks := p.figure.Y, p.ticksApart(everyOtherRow)
	if len(ticks) < 2 {
		return y
	}
	rows := p.rowsBetween(ticks)
	widening := rows / math.Floor(rows+roundingError)
	if widening > mostWidening {
		return y
	}
	span, tick := (y.Max-y.Min)*widening, y.Value(ticks[0].Position)
	perRow := span / float64(p.H-1)
	// The end nearer to 0 stays, rounded outwards to a whole number of rows from a tick.
	if isNegative := y.Max+y.Min < 0; isNegative {
		rowsAbove := math.Ceil((y.Max-tick)/perRow - roundingError)
		y.Max = tick + rowsAbove*perRow
		y.Min = y.Max - span
	} else {
		rowsBelow := math.Ceil((tick-y.Min)/perRow - roundingError)
		y.Min = tick - rowsBelow*perRow
		y.Max = y.Min + span
	}
	return y
}

// spreadNames sets the range so that the names are evenly spaced, in the middle of the rows.
func spreadNames(y chart.Axis, height int) chart.Axis {
	step := height / len(y.Names)
	below := (height - 1 - step*(len(y.Names)-1)) / 2 // rows under the first name
	y.Min = -float64(below) / float64(step)
	y.Max = float64(height-1-below) / float64(step)
	return y
}

// yTicks is the ticks of the y axis, and the few rows to leave unused at the top
// of the plot if that puts every tick exactly on a row.
func (p plot) yTicks() (ticks []chart.Tick, spareRows int) {
	const rowsPerSpare = 5 // at most one row in this many is left unused
	if p.figure.Y.IsNamed() {
		return p.ticksApart(everyOtherRow), 0
	}
	least := everyOtherRow
	if p.H <= lowPlotRows {
		least = everyRow
	}
	enough := max(fewestYTicks, len(p.ticksApart(wellApart)))
	for spare := 0; spare <= p.H/rowsPerSpare; spare++ {
		trial := p
		trial.TakeTop(spare)
		exact := func(ticks []chart.Tick) bool { return trial.areApart(ticks, least) && trial.areOnRows(ticks) }
		if ticks := p.figure.Y.Ticks(exact); len(ticks) >= enough && exact(ticks) {
			return ticks, spare
		}
	}
	return p.ticksApart(everyOtherRow), 0
}

// ticksApart is the densest y ticks that are at least the given rows apart.
func (p plot) ticksApart(rows float64) []chart.Tick {
	return p.figure.Y.Ticks(func(ticks []chart.Tick) bool { return p.areApart(ticks, rows) })
}

func (p plot) areApart(ticks []chart.Tick, rows float64) bool {
	return len(ticks) <= mostYTicks && p.rowsBetween(ticks) >= rows
}

func (p plot) areOnRows(ticks []chart.Tick) bool {
	const tolerance = 0.01
	isWhole := func(rows float64) bool { return math.Abs(rows-math.Round(rows)) < tolerance }
	startsOnRow := p.fromAxis || p.figure.Y.Log || isWhole(p.height(ticks[0].Position))
	return startsOnRow && isWhole(p.rowsBetween(ticks))
}

// rowsBetween is the distance from one evenly spaced tick to the next.
func (p plot) rowsBetween(ticks []chart.Tick) float64 {
	return p.height(ticks[1].Position) - p.height(ticks[0].Position)
}
