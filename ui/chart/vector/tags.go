package vector

import (
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"thumbtack/ui/chart"
)

// Distances, as multiples of the text's size.
const (
	tagHeight = 1.1
	tagOffset = 0.7 // from the anchor
)

// tags writes each layer's tag beside its last mark.
func (p pane) tags(c draw.Canvas) {
	var taken []vg.Rectangle
	for _, l := range p.figure.Layers {
		repeatsLegend := l.Tag == l.Name && !l.Unlisted
		if l.Tag == "" || repeatsLegend {
			continue
		}
		if at, ok := p.figure.Anchor(l); ok {
			taken = append(taken, p.tag(c, l, place(c, at), taken))
		}
	}
}

// tag writes a layer's tag by its anchor. It starts inside the plot, and moves
// past any tags in its way. It returns its own place.
func (p pane) tag(c draw.Canvas, l chart.Layer, at vg.Point, taken []vg.Rectangle) vg.Rectangle {
	text := p.text.withoutGlyph(l.Role, l.Tag)
	ink := l.Role.Color(p.text.Dark)
	size := vg.Point{X: p.width(text), Y: tagHeight * p.size}

	corner := vg.Point{X: at.X + tagOffset*p.size, Y: at.Y - size.Y/2}
	if l.Kind == chart.HRule || l.Kind == chart.Marker {
		corner.Y = at.Y + 1 // just above the line
	}
	if corner.X+size.X > c.Max.X {
		corner.X = at.X - tagOffset*p.size - size.X
		if l.Kind == chart.Beams {
			ink = chart.Background(p.text.Dark) // it now lies on the beam
		}
	}
	corner.Y = min(max(corner.Y, c.Min.Y), c.Max.Y-size.Y)

	// It gives way towards the middle of the plot.
	step := -size.Y
	if corner.Y < c.Center().Y {
		step = size.Y
	}
	for overlapsAny(box(corner, size), taken) {
		corner.Y += step
	}
	if l.Role == chart.Uncovered { // a name among many intervals
		fillBox(c, chart.Background(p.text.Dark), corner, corner.Add(size))
	}
	p.text.write(c, ink, p.size, corner, text)
	return box(corner, size)
}

func box(corner, size vg.Point) vg.Rectangle { return vg.Rectangle{Min: corner, Max: corner.Add(size)} }

func overlapsAny(a vg.Rectangle, others []vg.Rectangle) bool {
	const leeway = 1 // lines of text may share this many points of height
	return slices.ContainsFunc(others, func(b vg.Rectangle) bool {
		across := a.Min.X < b.Max.X && a.Max.X > b.Min.X
		upright := a.Min.Y < b.Max.Y-leeway && a.Max.Y > b.Min.Y+leeway
		return across && upright
	})
}
