package term

import (
	"slices"

	"thumbtack/ui/chart"
)

// The least room inside a pane's border for each of its parts.
const (
	rowsForPlot    = 3 // with its x axis
	columnsForPlot = 16
	rowsForText    = 6  // a row of text beside the plot
	rowsForFormula = 9  // the formula on a row of its own
	rowsForYLabel  = 17 // a y label that the plot could do without
)

// LeastPaneRows is the height of the lowest pane that has a plot.
const LeastPaneRows = rowsForPlot + 2

// Pane draws a figure in a border: the title in its top, the legend in its bottom.
func (c *Canvas) Pane(r Rect, f chart.Figure, border chart.Role) {
	c.Box(r, border)
	inner := Rect{X: r.X + 1, Y: r.Y, W: r.W - 2, H: r.H}
	top := inner.TakeTop(1)
	bottom := inner.TakeBottom(1)

	c.heading(top, &inner, f)
	c.legend(bottom, &inner, f)
	if showsYLabel(f.Y, inner.H) && !slices.Contains(f.Explained, f.Y.Label) {
		c.paddedRow(inner.TakeTop(1), []chart.Phrase{yLabel(f.Y)})
	}
	if inner.H < rowsForPlot || inner.W < columnsForPlot {
		return
	}
	p := c.axes(inner, f)
	p.layers()
	if f.Empty != "" {
		p.centre(f.Empty)
	}
}

// paddedRow writes phrases in r, one cell in from each side.
func (c *Canvas) paddedRow(r Rect, phrases []chart.Phrase) {
	c.Row(r.X+1, r.Y, r.W-2, phraseGap, phrases)
}

// heading writes the title and the formula in the border, and takes rows from
// inner for the captions. A formula too long for the top border goes in the
// bottom one if there is no legend, and else becomes a caption.
func (c *Canvas) heading(border Rect, inner *Rect, f chart.Figure) {
	head := []chart.Phrase{f.Title, f.Formula}
	captions := f.Captions
	forms, _ := c.Fit(head, border.W-2, phraseGap)
	formulaFits := forms[1] == f.Formula.Full()
	switch {
	case formulaFits:
	case len(c.legendEntries(f)) == 0:
		head = []chart.Phrase{f.Title}
		c.Inlay(border.X, inner.Y+inner.H, border.W, []chart.Phrase{f.Formula})
	case inner.H >= rowsForFormula:
		head = []chart.Phrase{f.Title}
		captions = slices.Concat([][]chart.Phrase{{f.Formula}}, captions)
	}
	c.Inlay(border.X, border.Y, border.W, head)
	for _, caption := range captions {
		if inner.H >= rowsForText {
			c.paddedRow(inner.TakeTop(1), caption)
		}
	}
}

// hasLabel is false of a ring, whose one tick says what it is.
func hasLabel(y chart.Axis) bool { return y.Label != "" && !y.IsRing() }

func yLabel(y chart.Axis) chart.Phrase { return chart.Faint.Say("↑ " + y.Label) }

func showsYLabel(y chart.Axis, rows int) bool {
	switch {
	case !hasLabel(y):
		return false
	case y.Shifted:
		return rows >= rowsForText
	}
	return rows >= rowsForYLabel
}

// centre writes text in the middle of the plot.
func (p plot) centre(text string) {
	lines := p.canvas.Wrap(text, p.W-2)
	lines = lines[:min(len(lines), p.H)]
	top := p.Y + (p.H-len(lines))/2
	for i, line := range lines {
		left := p.X + (p.W-p.canvas.Width(line))/2
		p.canvas.Text(left, top+i, chart.Plain, line)
	}
}
