package term

import (
	"slices"

	"thumbtack/ui/chart"
)

const (
	rowsForXLabels = 11 // with fewer, the x labels sit in the axis line
	leastMargin    = 3  // columns for the y labels
	labelGap       = 2  // the least columns between x labels
)

// axes draws the axes in r and returns the plot that is left inside them.
func (c *Canvas) axes(r Rect, f chart.Figure) plot {
	p := plot{Rect: r, canvas: c, figure: new(f)}
	hasBars := slices.ContainsFunc(f.Layers, func(l chart.Layer) bool { return l.Kind == chart.Bars })
	p.fromAxis = hasBars && !p.inPixels()
	labelRow := p.TakeBottom(1).Y
	lineRow := labelRow
	if r.H >= rowsForXLabels && !p.inPixels() {
		lineRow = p.TakeBottom(1).Y
	}

	p.W -= leastMargin + 2 // until the labels are known
	*p.figure = p.figure.Shaped(p.aspect())
	p.fitYAxis()
	yTicks, spareRows := p.yTicks()
	p.TakeTop(spareRows)
	margin := leastMargin
	for _, tick := range yTicks {
		margin = max(margin, c.Width(tick.Label))
	}
	// A picture's x label shares the row of the ticks, so it hides none if the margin can hold it.
	if label := c.Width(f.X.Label); p.inPixels() && label < r.W/10 {
		margin = max(margin, label+1)
	}
	margin = min(margin, r.W/2)
	p.X = r.X + margin + 1 // after the labels and the axis line
	p.W = r.W - margin - 2 // with one column clear on the right

	p.figure.X = p.figure.Shaped(p.aspect()).X
	p.drawYAxis(yTicks, margin)
	xTicks := xAxis{plot: p, lineRow: lineRow, labelRow: labelRow, left: r.X, right: r.X + r.W}.draw()
	if p.inPixels() {
		p.paint(xTicks, yTicks)
	}
	c.plots = append(c.plots, Plot{p.Rect, *p.figure})
	return p
}

// drawYAxis draws the axis left of the plot, with labels of at most margin cells.
func (p plot) drawYAxis(ticks []chart.Tick, margin int) {
	c := p.canvas
	line := p.X - 1
	for y := range p.H {
		p.frame(line, p.Y+y, '│')
	}
	for _, tick := range ticks {
		y := p.Y + p.row(tick.Position)
		width := c.Width(tick.Label)
		rowIsFree := c.at(line-1, y).use == free
		onXAxis := p.fromAxis && tick.Position <= 0
		if width <= margin && rowIsFree && !onXAxis {
			c.Text(line-width, y, chart.Faint, tick.Label)
			p.frame(line, y, '┤')
		}
	}
}

// frame draws a piece of an axis at a cell of the canvas, unless the picture has the axes.
func (p plot) frame(x, y int, glyph rune) {
	if !p.inPixels() {
		p.canvas.set(x, y, glyph, chart.Frame, free)
	}
}

// xAxis is the axis under a plot.
type xAxis struct {
	plot
	lineRow, labelRow int // the same row in a low pane
	left, right       int // tick labels go between these two columns
}

func (a xAxis) labelsBelow() bool { return a.labelRow > a.lineRow }

// draw returns the ticks.
func (a xAxis) draw() []chart.Tick {
	c := a.canvas
	a.frame(a.X-1, a.lineRow, '└')
	for x := range a.W {
		a.frame(a.X+x, a.lineRow, '─')
	}
	// The axis's own label goes in the margin, or else at the end of the line.
	label := a.figure.X.Label
	width := c.Width(label)
	margin := a.X - 1 - a.left
	hasNoTicks := a.figure.X.IsNamed() && len(a.figure.X.Names) == 0
	switch {
	case hasNoTicks && width < a.W:
		c.Text(a.X+(a.W-width)/2, a.labelRow, chart.Strong, label)
	case width < margin:
		a.left = c.Text(a.X-2-width, a.labelRow, chart.Strong, label)
	case a.labelsBelow() && width < a.W/2:
		c.Text(a.X+a.W-width-1, a.lineRow, chart.Strong, " "+label)
	case a.inPixels() && width < a.W/4:
		a.right -= width + 1
		c.Text(a.right+1, a.labelRow, chart.Strong, label)
	}
	ticks := a.figure.X.Ticks(a.labelsApart)
	a.drawTicks(ticks)
	return ticks
}

func (a xAxis) drawTicks(ticks []chart.Tick) {
	c := a.canvas
	end := 0 // of the last label written
	for _, tick := range ticks {
		x := a.X + a.column(tick.Position)
		if a.labelsBelow() && c.at(x, a.lineRow).use == free {
			c.set(x, a.lineRow, '┬', chart.Frame, free)
		}
		start := a.labelStart(tick)
		if start > end && start+c.Width(tick.Label) <= a.right {
			end = c.Text(start, a.labelRow, chart.Faint, tick.Label)
		}
	}
}

// labelStart is the first column of a tick's label, centred on it where there is room.
func (a xAxis) labelStart(tick chart.Tick) int {
	width := a.canvas.Width(tick.Label)
	centred := a.X + a.column(tick.Position) - width/2
	return max(min(centred, a.X+a.W+1-width), a.left+1)
}

func (a xAxis) labelsApart(ticks []chart.Tick) bool {
	for i := 1; i < len(ticks); i++ {
		end := a.labelStart(ticks[i-1]) + a.canvas.Width(ticks[i-1].Label)
		if a.labelStart(ticks[i])-end < labelGap {
			return false
		}
	}
	return true
}
