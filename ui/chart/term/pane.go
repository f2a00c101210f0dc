package term

import (
	"math"
	"slices"

	"thumbtack/ui/chart"
)

// Pane draws a figure in a border: the title in its top, the legend in its bottom.
func (c *Canvas) Pane(r Rect, f chart.Figure, border chart.Role) {
	c.Box(r, border)
	inner := Rect{r.X + 1, r.Y + 1, r.W - 2, r.H - 2}
	roomy := inner.H >= 9

	head, captions := []chart.Phrase{f.Title, f.Formula}, f.Captions
	if forms, _ := c.Fit(head, r.W-4, 2); roomy && forms[1] != f.Formula.Full() {
		head, captions = head[:1], slices.Concat([][]chart.Phrase{head[1:]}, captions)
	}
	c.Inlay(r.X+1, r.Y, r.W-2, head)
	for _, caption := range captions {
		if inner.H > 5 {
			c.Row(inner.X+1, inner.Y, inner.W-2, 2, caption)
			inner.Y, inner.H = inner.Y+1, inner.H-1
		}
	}

	legend := legendOf(f)
	if f.X.Zoom != "" {
		legend = slices.Insert(legend, 0, chart.Strong.Say(f.X.Zoom))
	}
	if split := c.overflow(legend, r.W-4); split > 0 && inner.H > 5 {
		inner.H--
		c.Row(inner.X+1, inner.Y+inner.H, inner.W-2, 2, legend[:split])
		legend = legend[split:]
	}
	c.Inlay(r.X+1, r.Y+r.H-1, r.W-2, legend)

	if inner.H >= 10 && f.Y.Label != "" && !f.Y.Ring {
		c.Row(inner.X+1, inner.Y, inner.W-2, 0, []chart.Phrase{chart.Faint.Say("↑ " + f.Y.Label)})
		inner.Y, inner.H = inner.Y+1, inner.H-1
	}
	if inner.H < 2 || inner.W < 16 {
		return
	}
	p := c.axes(inner, f)
	p.layers()
	if f.Empty != "" {
		lines := c.Wrap(f.Empty, p.W-2)
		for i, line := range lines[:min(len(lines), p.H)] {
			c.Text(p.X+(p.W-c.Width(line))/2, p.Y+max(p.H-len(lines), 0)/2+i, chart.Plain, line)
		}
	}
}

// overflow is how many phrases must move to a row of their own for the rest to fit.
func (c *Canvas) overflow(phrases []chart.Phrase, width int) int {
	used := -2
	for i, p := range phrases {
		if used += c.Width(p.Full()) + 2; used > width {
			return i
		}
	}
	return 0
}

func legendOf(f chart.Figure) (legend []chart.Phrase) {
	for _, l := range f.Legend() {
		sample := string(l.Role.Glyph())
		switch {
		case l.Dashed || l.Kind == chart.HRule:
			sample = "╌╌"
		case l.Kind == chart.VRule:
			sample = "┊"
		case l.Kind == chart.Bars || l.Kind == chart.Beams:
			sample = "█"
		case l.Kind == chart.Spans || l.Kind == chart.Line && !hasGlyph(l.Role):
			sample = "─"
		}
		role := l.Role
		if role == chart.Shade || role == chart.Frame {
			role = chart.Faint // too pale to read as text
		}
		legend = append(legend, role.Say(sample+" "+l.Name, ""))
	}
	return legend
}

// axes draws the axes in r and returns the plot that is left inside them.
func (c *Canvas) axes(r Rect, f chart.Figure) plot {
	p := plot{Rect: r, c: c, f: f}
	p.H--
	labelRow := r.Y + r.H - 1 // in a small pane the labels sit in the axis line
	if r.H >= 9 {
		p.H--
	}
	p.fromAxis = slices.ContainsFunc(f.Layers, func(l chart.Layer) bool { return l.Kind == chart.Bars })

	if f.Y.Ring {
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

	axisRow := p.Y + p.H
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
	return p
}

// chooseRows is the ticks of the y axis. It leaves a row or two unused at the
// top if that puts every tick exactly on a row.
func (p *plot) chooseRows() []chart.Tick {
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
	return rounded(least + 0.3)
}
