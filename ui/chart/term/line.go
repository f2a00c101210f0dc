package term

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/guptarohit/asciigraph"

	"thumbtack/ui/chart"
)

func (p plot) line(l chart.Layer) {
	// Without colour, only its glyph tells one curve from another.
	needsGlyphs := !p.canvas.theme.colour && hasGlyph(l.Role) && !l.Dashed && !l.Unlisted
	runs, exits := p.figure.Clip(l)
	for _, run := range runs {
		p.run(run, l)
		if needsGlyphs {
			p.glyphsAlong(run, l.Role)
		}
	}
	inBackground := l.Role == chart.Frame
	isFilledHill := l.Hill && p.canvas.fillsHills() && len(runs) > 0
	if inBackground || isFilledHill {
		return // a line in the background, and the foot of a hill, leave the plot unmarked
	}
	for _, exit := range exits {
		p.put(p.column(exit.X), p.row(exit.Y), exit.Arrow, l.Role, inked)
	}
}

// run draws a part of a line that is on the plot, in the canvas's style.
func (p plot) run(run []chart.Point, l chart.Layer) {
	inBlocks := p.canvas.Style == chart.StyleBlocks && !p.figure.X.Whole
	isLight := l.Thin || l.Role == chart.Frame || l.Role == chart.Truth
	switch {
	case l.Hill && p.canvas.fillsHills():
		p.hill(run, l.Role)
	case inBlocks && l.Role == chart.Truth && p.canvas.theme.tints:
		p.washed(run, l.Role)
	case p.canvas.Style == chart.StyleDots, inBlocks && isLight:
		p.dotted(run, l)
	case inBlocks:
		p.blocked(run, l)
	default:
		p.stepped(run, l)
	}
}

// putLine draws a piece of a line. Where two lines run together they take turns, so that both show.
func (p plot) putLine(x, y int, glyph rune, role chart.Role) {
	const turn = 2 // columns
	old := p.at(x, y)
	isOtherLine := old.use == inked && old.ink != role && hasGlyph(old.ink)
	if !isOtherLine || x/turn%2 == 0 {
		p.put(x, y, glyph, role, inked)
	}
}

// hasGlyph reports whether a line in the role goes by its glyph in the legend.
func hasGlyph(role chart.Role) bool {
	return role == chart.MLE || role == chart.MAP || role == chart.Truth
}

// glyphsAlong repeats the role's glyph along a run. Each role has its own
// columns, so curves that coincide show all their glyphs.
func (p plot) glyphsAlong(run []chart.Point, role chart.Role) {
	const (
		period  = 11 // columns between glyphs
		stagger = 3  // columns between roles
	)
	start, end := run[0].X, run[len(run)-1].X
	for x := int(role) * stagger % period; x < p.W; x += period {
		if at := p.position(float64(x)); start < at && at < end {
			p.put(x, p.row(chart.Interpolate(run, at)), role.Glyph(), role, inked)
		}
	}
}

// stepped draws a run in box-drawing characters, with asciigraph.
func (p plot) stepped(run []chart.Point, l chart.Layer) {
	const axisColumns = 3 // asciigraph's own axis, which is not wanted
	first, last := p.column(run[0].X), p.column(run[len(run)-1].X)
	levels := p.edgeLevels(run, first, last)
	top, bottom := int(slices.Max(levels)), int(slices.Min(levels))
	graph := asciigraph.Plot(levels,
		asciigraph.Height(max(1, top-bottom)),
		asciigraph.YAxisValueFormatter(func(float64) string { return "" }))

	y := p.H - 1 - top
	for text := range strings.SplitSeq(graph, "\n") {
		x := first - axisColumns
		for _, glyph := range text {
			if x >= first && glyph != ' ' {
				p.putLine(x, y, p.stroke(glyph, l), l.Role)
			}
			x++
		}
		y++
	}
}

// edgeLevels is the run's level at each edge of the columns from first to last.
// They are whole numbers, so asciigraph has nothing to scale or to round.
func (p plot) edgeLevels(run []chart.Point, first, last int) []float64 {
	levels := make([]float64, last-first+2)
	for i := range levels {
		edge := p.position(float64(first+i) - 0.5)
		levels[i] = float64(p.level(chart.Interpolate(run, edge)))
	}
	// A peak or a trough between two edges moves the nearer one, so it is not lost.
	for i := 1; i+1 < len(run); i++ {
		rise, fall := run[i].Y-run[i-1].Y, run[i].Y-run[i+1].Y
		if turns := rise*fall > 0; turns {
			edge := int(math.Floor(p.width(run[i].X))) + 1 - first
			edge = min(max(edge, 0), len(levels)-1)
			tip := float64(p.level(run[i].Y))
			if rise > 0 {
				levels[edge] = max(levels[edge], tip)
			} else {
				levels[edge] = min(levels[edge], tip)
			}
		}
	}
	return levels
}

// The heavy and the broken form of each piece of a line.
var (
	heavyStrokes  = map[rune]rune{'─': '━', '│': '┃', '╭': '┏', '╮': '┓', '╰': '┗', '╯': '┛'}
	brokenStrokes = map[rune]rune{'─': '╌', '│': '╎'}
)

// stroke is a piece of a layer's line: heavy enough for a projector, unless it is dashed or in the background.
func (p plot) stroke(glyph rune, l chart.Layer) rune {
	switch {
	case l.Dashed:
		return cmp.Or(brokenStrokes[glyph], glyph)
	case l.Thin, l.Role == chart.Frame, p.canvas.Style == chart.StyleASCII:
		return glyph
	}
	return cmp.Or(heavyStrokes[glyph], glyph)
}
