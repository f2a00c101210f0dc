package vector

import (
	"image"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"thumbtack/ui/chart"
)

const (
	mostRings  = 100  // more data points than this are drawn as specks
	mostPoints = 1000 // with more than this, those that would overlap are left out
)

// points draws Points, Stems or a Marker.
func (p Painter) points(c draw.Canvas, f chart.Figure, l chart.Layer) {
	role, radius := p.pointLook(l)
	crowded := len(l.X) > mostPoints
	taken := map[image.Point]bool{} // squares of a grid, each one glyph wide
	for i, x := range l.X {
		point := f.Place(x, l.Y[i])
		if !point.Defined() {
			continue
		}
		at := place(c, point)
		square := image.Pt(int(at.X/(2*radius)), int(at.Y/(2*radius)))
		if crowded && taken[square] {
			continue
		}
		taken[square] = true
		if l.Kind == chart.Stems {
			c.StrokeLine2(p.pen(l), at.X, c.Min.Y, at.X, at.Y)
		}
		if point.Outside() {
			p.arrow(c, role, at, point.Beyond())
			continue
		}
		if s, ok := shapes[role]; ok && p.ForPrint && l.Kind == chart.Marker { // a rim parts it from a marker behind
			c.FillPolygon(chart.Background(p.Dark), s.outline(at, 1.12*radius))
		}
		p.glyph(c, role, at, radius)
	}
}

// pointLook is the role that a layer's glyphs are drawn in, and their radius.
func (p Painter) pointLook(l chart.Layer) (chart.Role, vg.Length) {
	switch {
	case l.Kind == chart.Marker && l.Role == chart.MLE && p.ForPrint: // it shows around a MAP's rim
		return l.Role, 0.6 * p.Size
	case l.Kind == chart.Marker && l.Role == chart.MLE: // it shows around a MAP at the same place
		return l.Role, 0.52 * p.Size
	case l.Kind == chart.Marker:
		return l.Role, 0.45 * p.Size
	case l.Role == chart.Data && len(l.X) > mostRings:
		return chart.Frame, p.Size / 10
	case l.Thin && len(l.X) > mostRings:
		return l.Role, p.Size / 8
	case l.Role == chart.Strong, l.Thin:
		return l.Role, p.Size / 5
	}
	return l.Role, 0.28 * p.Size
}
