package export

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	vgdraw "gonum.org/v1/plot/vg/draw"

	"thumbtack/ui/chart"
)

// layers is a figure as a gonum/plot plotter.
type layers struct {
	slide
	figure chart.Figure
}

func place(c vgdraw.Canvas, p chart.Point) vg.Point {
	p = p.Clamp()
	return vg.Point{X: c.X(p.X), Y: c.Y(p.Y)}
}

func path(c vgdraw.Canvas, points ...chart.Point) []vg.Point {
	placed := make([]vg.Point, len(points))
	for i, p := range points {
		placed[i] = place(c, p)
	}
	return placed
}

// Plot draws every layer, then the tags.
func (p layers) Plot(c vgdraw.Canvas, _ *plot.Plot) {
	f := p.figure
	var taken []vg.Rectangle
	var tags []func()
	for _, l := range f.Layers {
		anchor := chart.Point{X: math.NaN()}
		switch l.Kind {
		case chart.Line:
			runs, exits := f.Clip(l)
			for _, run := range runs {
				c.StrokeLines(p.pen(l), path(c, run...))
			}
			for _, exit := range exits {
				if l.Role != chart.Frame {
					p.arrow(c, l.Role, place(c, exit.Point), exit.Arrow)
				}
			}
		case chart.Band:
			p.band(c, l)
		case chart.Bars, chart.Beams, chart.Spans:
			anchor = p.blocks(c, l)
		case chart.Points, chart.Stems, chart.Marker:
			anchor = p.points(c, l)
		case chart.VRule, chart.HRule:
			anchor = p.rules(c, l)
		}
		if l.Tag != "" && anchor.Defined() && (l.Tag != l.Name || l.Unlisted) { // shapes are clear enough for the legend to name
			tags = append(tags, func() { taken = append(taken, p.tag(c, l, place(c, anchor), taken)) })
		}
	}
	for _, tag := range tags {
		tag()
	}
	if f.Empty != "" {
		empty := p.spell(f.Empty)
		c.FillText(p.style(chart.Plain, p.size), vg.Point{X: c.Center().X - p.width(empty, p.size)/2, Y: c.Center().Y}, empty)
	}
}

func (p layers) pen(l chart.Layer) vgdraw.LineStyle {
	pen := vgdraw.LineStyle{Color: p.color(l.Role), Width: p.size / 6}
	switch {
	case l.Role == chart.Frame:
		pen.Width /= 3
	case l.Kind == chart.VRule || l.Kind == chart.HRule:
		pen.Width, pen.Dashes = pen.Width*0.6, []vg.Length{p.size / 4, p.size / 4}
	case l.Dashed:
		pen.Dashes = []vg.Length{p.size / 2, p.size / 3}
	}
	return pen
}

func (p layers) fill(l chart.Layer) color.Color {
	c := p.color(l.Role)
	if l.Dashed {
		return color.NRGBA{R: c.R, G: c.G, B: c.B, A: 120}
	}
	return c
}

func (p layers) band(c vgdraw.Canvas, l chart.Layer) {
	lower, upper := p.figure.Edges(l)
	slices.Reverse(upper)
	if outline := path(c, slices.Concat(lower, upper)...); len(lower) == 1 {
		c.StrokeLines(vgdraw.LineStyle{Color: p.fill(l), Width: p.size / 2}, outline)
	} else {
		c.FillPolygon(p.fill(l), outline)
	}
}

func box(low, high vg.Point) []vg.Point {
	return []vg.Point{low, {X: high.X, Y: low.Y}, high, {X: low.X, Y: high.Y}}
}

func (p layers) blocks(c vgdraw.Canvas, l chart.Layer) (end chart.Point) {
	for i, x := range l.X {
		start := p.figure.Place(x, l.Y[i])
		if end = p.figure.Place(l.End[i], l.Y[i]); !start.Defined() || !end.Defined() {
			continue
		}
		low, high := place(c, start), place(c, end)
		half := p.size / 14
		switch l.Kind {
		case chart.Bars:
			gap := (high.X - low.X) / 20
			low, high.X, half = vg.Point{X: low.X + gap, Y: c.Min.Y}, high.X-gap, 0
		case chart.Beams:
			half = (c.Max.Y - c.Min.Y) / 12
		}
		if high.X > low.X && high.Y+half > low.Y {
			c.FillPolygon(p.fill(l), box(vg.Point{X: low.X, Y: low.Y - half}, vg.Point{X: high.X, Y: high.Y + half}))
		}
		for _, tip := range []chart.Point{start, end} {
			if arrow := tip.Beyond(); arrow != 0 && l.Kind != chart.Bars {
				p.arrow(c, l.Role, place(c, tip), arrow)
			}
		}
	}
	return end
}

func (p layers) points(c vgdraw.Canvas, l chart.Layer) (last chart.Point) {
	radius, role := p.size*0.28, l.Role
	switch {
	case l.Kind == chart.Marker:
		radius = p.size * 0.45
	case role == chart.Data && len(l.X) > 100:
		radius, role = p.size/10, chart.Frame
	case role == chart.Strong:
		radius = p.size / 5
	}
	drawn := map[[2]int]bool{} // points closer than their radius look like one
	for i, x := range l.X {
		if last = p.figure.Place(x, l.Y[i]); !last.Defined() {
			continue
		}
		at := place(c, last)
		spot := [2]int{int(at.X / (2 * radius)), int(at.Y / (2 * radius))}
		if drawn[spot] && len(l.X) > 1000 {
			continue
		}
		drawn[spot] = true
		if l.Kind == chart.Stems {
			c.StrokeLine2(p.pen(l), at.X, c.Min.Y, at.X, at.Y)
		}
		if arrow := last.Beyond(); arrow != 0 {
			p.arrow(c, role, at, arrow)
		} else {
			p.glyph(c, role, at, radius)
		}
	}
	return last
}

func (p layers) rules(c vgdraw.Canvas, l chart.Layer) chart.Point {
	anchor := chart.Point{X: math.NaN()}
	rule := func(from, to chart.Point) {
		if from.Beyond() == 0 {
			c.StrokeLines(p.pen(l), path(c, from, to))
			anchor = to
		}
	}
	for _, value := range l.X {
		x := p.figure.X.Position(value)
		rule(chart.Point{X: x}, chart.Point{X: x, Y: 1})
	}
	for _, value := range l.Y {
		y := p.figure.Y.Position(value)
		rule(chart.Point{Y: y}, chart.Point{X: 1, Y: y})
	}
	return anchor
}

// polygon is a regular polygon, or a star if inner is below 1, with a corner at the angle.
func polygon(at vg.Point, radius vg.Length, corners int, inner vg.Length, angle float64) (points []vg.Point) {
	for i := range corners {
		sin, cos := math.Sincos(angle + 2*math.Pi*float64(i)/float64(corners))
		r := radius * [2]vg.Length{1, inner}[i%2]
		points = append(points, vg.Point{X: at.X + r*vg.Length(cos), Y: at.Y + r*vg.Length(sin)})
	}
	return points
}

// glyph draws the same shape that the role has in the terminal.
func (p layers) glyph(c vgdraw.Canvas, role chart.Role, at vg.Point, radius vg.Length) {
	ink := p.color(role)
	switch role {
	case chart.MAP:
		c.FillPolygon(ink, polygon(at, 1.1*radius, 4, 1, 0))
	case chart.Truth:
		c.FillPolygon(ink, polygon(at, 1.3*radius, 10, 0.45, math.Pi/2))
	case chart.Guess:
		c.FillPolygon(ink, polygon(at, 1.2*radius, 3, 1, -math.Pi/2))
	case chart.Bound, chart.Frame:
		c.FillPolygon(ink, polygon(at, 1.2*radius, 4, 1, math.Pi/4))
	case chart.Miss:
		c.FillPolygon(ink, polygon(at, 1.5*radius, 8, 0.3, math.Pi/4))
	default:
		c.DrawGlyphNoClip(vgdraw.GlyphStyle{Color: ink, Radius: radius, Shape: vgdraw.CircleGlyph{}}, at)
		if role == chart.Data {
			c.DrawGlyphNoClip(vgdraw.GlyphStyle{Color: p.background(), Radius: 0.6 * radius, Shape: vgdraw.CircleGlyph{}}, at)
		}
	}
}

// arrow marks a place where something leaves the plot.
func (p layers) arrow(c vgdraw.Canvas, role chart.Role, at vg.Point, arrow rune) {
	quarters := slices.Index([]rune("→↑←↓"), arrow)
	c.FillPolygon(p.color(role), polygon(at, 0.42*p.size, 3, 1, float64(quarters)*math.Pi/2))
}

// sample draws a layer's entry in the legend, from at rightwards.
func (p layers) sample(c vgdraw.Canvas, l chart.Layer, at vg.Point) {
	length, half := 1.8*p.size, 0.35*p.size
	switch l.Kind {
	case chart.Band, chart.Bars, chart.Beams:
		c.FillPolygon(p.fill(l), box(vg.Point{X: at.X, Y: at.Y - half}, vg.Point{X: at.X + length, Y: at.Y + half}))
	case chart.Points, chart.Stems, chart.Marker:
		p.glyph(c, l.Role, vg.Point{X: at.X + length - half, Y: at.Y}, half)
	default:
		c.StrokeLine2(p.pen(l), at.X, at.Y, at.X+length, at.Y)
	}
}

// tag writes a layer's tag by its anchor, inside the plot and clear of other tags.
func (p layers) tag(c vgdraw.Canvas, l chart.Layer, at vg.Point, taken []vg.Rectangle) vg.Rectangle {
	tag, style := p.plain(l.Role, l.Tag), p.style(l.Role, p.size)
	size := vg.Point{X: p.width(tag, p.size), Y: 1.1 * p.size}
	corner := vg.Point{X: at.X + 0.7*p.size, Y: at.Y - size.Y/2}
	if l.Kind == chart.HRule || l.Kind == chart.Marker {
		corner.Y = at.Y + 1
	}
	if corner.X+size.X > c.Max.X {
		if corner.X = at.X - 0.7*p.size - size.X; l.Kind == chart.Beams {
			style.Color = p.background()
		}
	}
	corner.Y = min(max(corner.Y, c.Min.Y), c.Max.Y-size.Y)
	step := -size.Y
	if corner.Y < c.Center().Y {
		step = size.Y
	}
	for slices.ContainsFunc(taken, func(r vg.Rectangle) bool {
		return corner.X < r.Max.X && corner.X+size.X > r.Min.X && corner.Y < r.Max.Y-1 && corner.Y+size.Y > r.Min.Y+1
	}) {
		corner.Y += step
	}
	c.FillText(style, corner, tag)
	return vg.Rectangle{Min: corner, Max: corner.Add(size)}
}
