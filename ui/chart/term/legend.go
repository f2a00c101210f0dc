package term

import (
	"slices"

	"thumbtack/ui/chart"
)

// legend writes the legend in the border. If it is too long, its first entries
// take a row from the bottom of inner.
func (c *Canvas) legend(border Rect, inner *Rect, f chart.Figure) {
	entries := c.legendEntries(f)
	fitting := c.countFitting(entries, border.W-2)
	needsTwoRows := 0 < fitting && fitting < len(entries)
	if needsTwoRows && inner.H >= rowsForText {
		c.paddedRow(inner.TakeBottom(1), entries[:fitting])
		entries = entries[fitting:]
	}
	c.Inlay(border.X, border.Y, border.W, entries)
}

// Legend writes in one row what several panes share: their y axis and some entries.
func (c *Canvas) Legend(r Rect, y chart.Axis, entries []chart.Layer) {
	phrases := c.legendEntries(chart.Figure{Layers: entries})
	if hasLabel(y) {
		phrases = slices.Insert(phrases, 0, yLabel(y))
	}
	c.paddedRow(r, phrases)
}

// countFitting is how many of the first phrases fit in width in their fullest forms.
func (r Ruler) countFitting(phrases []chart.Phrase, width int) int {
	used := 0
	for i, p := range phrases {
		used += r.Width(p.Full())
		if used > width {
			return i
		}
		used += phraseGap
	}
	return len(phrases)
}

func (c *Canvas) legendEntries(f chart.Figure) []chart.Phrase {
	var entries []chart.Phrase
	if f.X.Zoom != "" {
		entries = append(entries, chart.Strong.Say(f.X.Zoom))
	}
	for _, l := range f.Legend() {
		role := l.Role
		if role == chart.Shade || role == chart.Frame {
			role = chart.Faint // too pale to read as text
		}
		entries = append(entries, role.Say(c.sample(l)+" "+l.Name, ""))
	}
	return entries
}

// sample is what stands for a layer in the legend.
func (c *Canvas) sample(l chart.Layer) string {
	switch {
	case l.Dashed, l.Kind == chart.HRule:
		return "╌╌"
	case l.Kind == chart.VRule:
		return "┊"
	case l.Kind == chart.Drops:
		return "│"
	case l.Kind == chart.Path && l.Hill && c.fillsRings():
		return "▒"
	case l.Thin && l.Kind != chart.Points:
		return "─"
	case l.Kind == chart.Bars, l.Kind == chart.Beams, l.Hill && c.fillsHills():
		return string(c.block(l.Role, eighths))
	case l.Kind == chart.Spans, l.Kind == chart.Path, l.Kind == chart.Line && !hasGlyph(l.Role):
		return "━"
	}
	return string(l.Role.Glyph())
}
