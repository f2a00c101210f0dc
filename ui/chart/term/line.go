package term

import (
	"math"
	"slices"
	"strings"

	"github.com/guptarohit/asciigraph"

	"thumbtack/ui/chart"
)

func (p plot) line(l chart.Layer) {
	runs, exits := p.f.Clip(l)
	for _, run := range runs {
		if p.c.style == chart.StyleDots {
			p.dotted(run, l)
		} else {
			p.stepped(run, l)
		}
		// Without colour, only its glyph tells one curve from another.
		if !p.c.theme.colour && !l.Dashed && !l.Unlisted && hasGlyph(l.Role) {
			for x := int(l.Role) * 3 % 11; x < p.W; x += 11 {
				if at := float64(x) / float64(p.W-1); at > run[0].X && at < run[len(run)-1].X {
					p.put(x, p.row(chart.Interpolate(run, at)), l.Role.Glyph(), l.Role, inked)
				}
			}
		}
	}
	for _, exit := range exits {
		if l.Role != chart.Frame {
			p.put(p.column(exit.X), p.row(exit.Y), exit.Arrow, l.Role, inked)
		}
	}
}

// hasGlyph reports whether a line in the role goes by its glyph in the legend.
func hasGlyph(role chart.Role) bool {
	return role == chart.MLE || role == chart.MAP || role == chart.Truth
}

// stepped draws a run with asciigraph, which is safe only on clean input: whole
// rows, one for each edge between columns.
func (p plot) stepped(run []chart.Point, l chart.Layer) {
	first, last := p.column(run[0].X), p.column(run[len(run)-1].X)
	level := func(y float64) float64 { return float64(p.H - 1 - p.row(y)) }
	levels := make([]float64, last-first+2)
	for i := range levels {
		levels[i] = level(chart.Interpolate(run, (float64(first+i)-0.5)/float64(p.W-1)))
	}
	// A peak or a trough between two edges moves the nearer one, so it is not lost.
	for i := 1; i+1 < len(run); i++ {
		if rise, fall := run[i].Y-run[i-1].Y, run[i].Y-run[i+1].Y; rise*fall > 0 {
			edge := min(max(int(math.Floor(p.width(run[i].X)))+1-first, 0), len(levels)-1)
			if peak := level(run[i].Y); (peak-levels[edge])*rise > 0 {
				levels[edge] = peak
			}
		}
	}
	top := slices.Max(levels)
	graph := asciigraph.Plot(levels, asciigraph.Height(max(1, int(top-slices.Min(levels)))),
		asciigraph.YAxisValueFormatter(func(float64) string { return "" }))
	y := p.H - 1 - int(top)
	for text := range strings.Lines(graph) {
		x := first - 3 // past asciigraph's own axis
		for _, glyph := range strings.TrimSuffix(text, "\n") {
			if x >= first && glyph != ' ' {
				p.put(x, y, dashed(glyph, l.Dashed), l.Role, inked)
			}
			x++
		}
		y++
	}
}

func dashed(glyph rune, dash bool) rune {
	switch {
	case dash && glyph == '─':
		return '╌'
	case dash && glyph == '│':
		return '╎'
	}
	return glyph
}

// dotAt is a point in braille dots from the top left.
func (p plot) dotAt(at chart.Point) chart.Point {
	return chart.Point{X: 2*p.width(at.X) + 0.5, Y: 4*(float64(p.H-1)-p.height(at.Y)) + 1.5}
}

func (p plot) dotted(run []chart.Point, l chart.Layer) {
	last := p.dotAt(run[0])
	for _, point := range run {
		next := p.dotAt(point)
		steps := max(1, math.Ceil(max(math.Abs(next.X-last.X), math.Abs(next.Y-last.Y))))
		for i := 0.0; i <= steps; i++ {
			at := chart.Point{X: last.X + (next.X-last.X)*i/steps, Y: last.Y + (next.Y-last.Y)*i/steps}
			if !l.Dashed || int(at.X+0.5)%4 < 2 {
				p.dot(at, l.Role, inked)
			}
		}
		last = next
	}
}

// dot adds one braille dot. A cell has one colour, so the latest layer takes it.
func (p plot) dot(at chart.Point, role chart.Role, u use) {
	const blank = '⠀'
	x, y := int(at.X+0.5), min(max(int(at.Y+0.5), 0), 4*p.H-1)
	glyph := blank | [4][2]rune{{1, 8}, {2, 16}, {4, 32}, {64, 128}}[y%4][x%2]
	if old := p.at(x/2, y/4); old.glyph&^0xff == blank && old.use == u && (old.ink != chart.Frame || role == chart.Frame) {
		glyph |= old.glyph
	}
	p.put(x/2, y/4, glyph, role, u)
}
