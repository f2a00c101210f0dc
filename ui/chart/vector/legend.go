package vector

import (
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"thumbtack/ui/chart"
)

// The parts of a legend entry, as multiples of the text's size.
const (
	sampleLength = 2.2
	sampleRadius = 0.35
	sampleRise   = 0.5 // from the foot of the line to the sample's middle
	nameIndent   = 2.6
	entryWidth   = 3.9 // apart from its name, and with the gap after it
)

// Legend writes rows of samples and names across the top of c, where they hide
// no data, and takes those rows from it.
func (t Typesetter) Legend(c *draw.Canvas, size vg.Length, entries []chart.Layer) {
	var x vg.Length
	for i, l := range entries {
		name := t.spell(l.Name)
		width := t.width(name, size) + entryWidth*size
		overflows := x+width-size > c.Max.X // the gap after an entry need not fit
		if i == 0 || overflows {
			c.Max.Y -= lineHeight * size
			x = c.Min.X
		}
		t.painter(size).sample(*c, l, vg.Point{X: x, Y: c.Max.Y + sampleRise*size})
		t.write(c, chart.Plain.Color(t.Dark), size, vg.Point{X: x + nameIndent*size, Y: c.Max.Y}, name)
		x += width
	}
}

// sample draws what stands for a layer in the legend, from start rightwards.
func (p Painter) sample(c draw.Canvas, l chart.Layer, start vg.Point) {
	end := vg.Point{X: start.X + sampleLength*p.Size, Y: start.Y}
	radius := sampleRadius * p.Size
	switch l.Kind {
	case chart.Band, chart.Bars, chart.Beams:
		half := vg.Point{Y: radius}
		p.box(c, l, start.Sub(half), end.Add(half))
	case chart.Points, chart.Stems, chart.Marker:
		p.glyph(c, l.Role, vg.Point{X: end.X - radius, Y: end.Y}, radius)
	default:
		c.StrokeLine2(p.pen(l), start.X, start.Y, end.X, end.Y)
	}
}
