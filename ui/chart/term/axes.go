package term

import (
	"math"
	"slices"

	"thumbtack/ui/chart"
)

// axes draws the axes in r and returns the plot that is left inside them.
func (c *Canvas) axes(r Rect, f chart.Figure) plot {
	p := plot{Rect: r, c: c, f: f}
	p.H--
	labelRow := r.Y + r.H - 1 // in a small pane the labels sit in the axis line
	if r.H >= 11 {
		p.H--
	}
	p.fromAxis = slices.ContainsFunc(f.Layers, func(l chart.Layer) bool { return l.Kind == chart.Bars })

	if f.Y.Ring != "" {
		f = f.Wrap(p.H)
		p.f = f
	}
	yTicks := p.chooseRows()
	margin := 3
	for _, tick := range yTicks {
		margin = max(margin, c.Width(tick.Label))
	}
	margin = min(margin, r.W/2)
	p.X, p.W = r.X+margin+1, r.W-margin-2
	for y := range p.H {
		c.set(p.X-1, p.Y+y, '│', chart.Frame, free)
	}
	for _, tick := range yTicks {
		y := p.Y + p.row(tick.Position)
		if width := c.Width(tick.Label); width <= margin && c.at(p.X-2, y).use == free && (tick.Position > 0 || !p.fromAxis) {
			c.Text(p.X-1-width, y, chart.Faint, tick.Label)
			c.set(p.X-1, y, '┤', chart.Frame, free)
		}
	}

	p.xAxis(r, labelRow)
	return p
}

// xAxis draws the axis under the plot, with its labels in the given row of r.
func (p plot) xAxis(r Rect, labelRow int) {
	c, f, axisRow, margin := p.c, p.f, p.Y+p.H, p.X-r.X-1
	c.set(p.X-1, axisRow, '└', chart.Frame, free)
	for x := range p.W {
		c.set(p.X+x, axisRow, '─', chart.Frame, free)
	}
	left := r.X
	if width := c.Width(f.X.Label); width < margin {
		left = c.Text(p.X-2-width, labelRow, chart.Strong, f.X.Label)
	} else if labelRow > axisRow && width < p.W/2 {
		c.Text(p.X+p.W-width-1, axisRow, chart.Strong, " "+f.X.Label)
	}
	start := func(tick chart.Tick) int {
		width := c.Width(tick.Label)
		return max(min(p.X+p.column(tick.Position)-width/2, r.X+r.W-width), left+1)
	}
	apart := func(ticks []chart.Tick) bool {
		for i := 1; i < len(ticks); i++ {
			if start(ticks[i])-start(ticks[i-1])-c.Width(ticks[i-1].Label) < 2 {
				return false
			}
		}
		return true
	}
	end := 0
	for _, tick := range f.X.Ticks(apart) {
		if x := p.X + p.column(tick.Position); c.at(x, axisRow).use == free && labelRow > axisRow {
			c.set(x, axisRow, '┬', chart.Frame, free)
		}
		if x := start(tick); x > end && x+c.Width(tick.Label) <= r.X+r.W {
			end = c.Text(x, labelRow, chart.Faint, tick.Label)
		}
	}
}

// chooseRows is the ticks of the y axis. It leaves a row or two unused at the
// top if that puts every tick exactly on a row.
func (p *plot) chooseRows() []chart.Tick {
	if p.f.Y.Log {
		p.f.Y = wholeDecades(p.f.Y, p.H)
	}
	if names := len(p.f.Y.Names); names > 1 && p.H >= names { // evenly spaced, in the middle
		step := p.H / names
		below := (p.H - 1 - step*(names-1)) / 2
		p.f.Y.Min, p.f.Y.Max = -float64(below)/float64(step), float64(p.H-1-below)/float64(step)
	}
	least := 1.9 // rows between ticks
	if p.H <= 7 {
		least = 0.99
	}
	apart := func(p plot, ticks []chart.Tick) float64 {
		return p.height(ticks[1].Position) - p.height(ticks[0].Position)
	}
	rounded := func(rows float64) []chart.Tick {
		return p.f.Y.Ticks(func(ticks []chart.Tick) bool { return apart(*p, ticks) >= rows && len(ticks) <= 11 })
	}
	enough := max(3, len(rounded(3))) // at three rows apart, rounding hardly shows
	for spare := 0; spare <= p.H/8 && p.f.Y.Names == nil; spare++ {
		trial := *p
		trial.Y, trial.H = p.Y+spare, p.H-spare
		exact := func(ticks []chart.Tick) bool {
			rows := apart(trial, ticks)
			return rows >= least && math.Abs(rows-math.Round(rows)) < 0.01 && len(ticks) <= 11
		}
		if ticks := p.f.Y.Ticks(exact); len(ticks) >= enough && exact(ticks) {
			*p = trial
			return ticks
		}
	}
	return rounded(1.9)
}

// wholeDecades widens a log axis a little, if a decade then takes a whole number of rows.
func wholeDecades(y chart.Axis, height int) chart.Axis {
	top, bottom, steps := math.Log10(y.Max), math.Log10(y.Min), float64(height-1)
	for rows := math.Floor(steps/(top-bottom) + 1e-6); rows >= 1 && steps/rows <= 1.45*(top-bottom); rows-- {
		high := math.Ceil(top*rows-1e-6) / rows
		if low := high - steps/rows; low <= bottom+1e-6 {
			y.Min, y.Max = math.Pow(10, low), math.Pow(10, high)
			break
		}
	}
	return y
}
