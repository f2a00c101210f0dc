package term

import (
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

	legend := c.legend(f)
	if f.X.Zoom != "" {
		legend = slices.Insert(legend, 0, chart.Strong.Say(f.X.Zoom))
	}
	if split := c.overflow(legend, r.W-4); split > 0 && inner.H > 5 {
		inner.H--
		c.Row(inner.X+1, inner.Y+inner.H, inner.W-2, 2, legend[:split])
		legend = legend[split:]
	}
	c.Inlay(r.X+1, r.Y+r.H-1, r.W-2, legend)

	if (inner.H >= 12 || inner.H > 5 && f.Y.Shifted) && f.Y.Label != "" && f.Y.Ring == "" {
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

func (c *Canvas) legend(f chart.Figure) (legend []chart.Phrase) {
	for _, l := range f.Legend() {
		sample := string(l.Role.Glyph())
		switch {
		case l.Dashed || l.Kind == chart.HRule:
			sample = "╌╌"
		case l.Kind == chart.VRule:
			sample = "┊"
		case l.Kind == chart.Bars || l.Kind == chart.Beams:
			sample = string(c.blocks(l.Role)[7])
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
