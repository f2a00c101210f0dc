package term

import (
	"image"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/picture"
)

// UsePictures has the canvas draw the marks of its plots in pixels.
func (c *Canvas) UsePictures(studio *picture.Studio) { c.studio = studio }

// Pictures is the tiles to lay over the finished canvas, or else the drawings to lay under it.
// Neither shows where there is text.
func (c *Canvas) Pictures() ([]picture.Tile, []picture.Drawing) {
	isText := func(x, y int) bool { return c.at(x, y).use == reserved }
	switch {
	case c.studio == nil:
		return nil, nil
	case c.studio.Vectors:
		return nil, c.studio.Drawings(isText)
	}
	return c.studio.Finish(isText), nil
}

// paint draws the plot's axes and marks as a picture, and notes which cells have
// ink so that tags keep clear of them.
func (p *plot) paint(xTicks, yTicks []chart.Tick) {
	cells := image.Rect(p.X-1, p.Y, p.X+p.W+1, p.Y+p.H)
	p.painted = p.canvas.studio.Draw(picture.Plot{Cells: cells, Figure: *p.figure, XTicks: xTicks, YTicks: yTicks})
	for y := range p.H {
		for x := range p.W {
			if p.painted.At(p.X+x, p.Y+y) == picture.Inked {
				p.put(x, y, ' ', chart.Plain, inked)
			}
		}
	}
}

// shadeBehind gives the cells of a tag the colour of the band that the picture has there.
func (p plot) shadeBehind(s spot, width int) {
	for x := p.X + s.x; x < p.X+s.x+width; x++ {
		if p.inPixels() && p.painted.IsInBand(x, p.Y+s.y) {
			p.canvas.back(x, p.Y+s.y, backing{paper: chart.Shade})
		}
	}
}

// Shape fills an outline in r, and reports whether it could: only a picture can.
func (c *Canvas) Shape(r Rect, outline []chart.Point) bool {
	if c.studio != nil {
		c.studio.Draw(picture.Plot{Cells: image.Rect(r.X, r.Y, r.X+r.W, r.Y+r.H), Outline: outline})
	}
	return c.studio != nil
}

// anchorOf is the cell that a painted layer's tag belongs beside, if there is one.
func (p plot) anchorOf(l chart.Layer) (anchor spot, ok bool) {
	at, ok := p.figure.Anchor(l)
	return spot{p.column(at.X), p.row(at.Y)}, ok
}
