// Package picture draws the marks of figures in pixels, for a terminal that can
// show pictures. It leaves all text to the terminal.
//
// The terminal's program spends its time on each pixel that it is sent. A picture
// is therefore cut into tiles, and only those with ink, and only new ones, are sent.
package picture

import (
	"bytes"
	"image"
	"image/color"
	"reflect"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/vector"
)

// Terminal is what pictures are drawn for.
type Terminal struct {
	Cell    image.Point // in pixels
	Dark    bool
	Ground  color.RGBA // its background, which the edges of marks are blended with
	Sixel   bool       // it drops the rows of a picture beyond a multiple of six
	Vectors bool       // it is a web page, which takes Drawings and no Tiles
}

// Plot is a figure in a block of cells. The ends of its axes are in the middles of
// the first and the last row, and of the second and the last but one column. The
// y axis stands in the first column.
type Plot struct {
	Cells          image.Rectangle
	Figure         chart.Figure
	XTicks, YTicks []chart.Tick

	// Outline is a shape to fill in place of a figure, if any. It is measured from
	// the middle of the cells, in units of their height.
	Outline []chart.Point
}

// Studio draws the plots of one frame after another, and redraws only those that change.
type Studio struct {
	Terminal
	last, current []*Picture
	tiles         map[uint64]*image.NRGBA // of the last frame, by their pixels
}

// Picture is a plot in pixels or, for a web page, in vectors.
type Picture struct {
	Plot
	terminal Terminal
	canvas   *vgimg.Canvas
	pixels   *image.RGBA
	svg      string // if the terminal takes vectors
	uses     []Use  // of each cell, row by row
}

// Use is what a cell of a picture holds.
type Use uint8

// The uses.
const (
	Clear Use = iota
	Shaded
	Inked
)

// Draw adds a plot to the frame.
func (s *Studio) Draw(plot Plot) *Picture {
	p := s.reuse(plot.Cells)
	isNew := !reflect.DeepEqual(p.Plot, plot)
	p.Plot = plot
	switch {
	case isNew && s.Vectors:
		p.paintVectors()
	case isNew:
		clear(p.pixels.Pix)
		p.paint(draw.New(p.canvas))
		p.survey()
	}
	s.current = append(s.current, p)
	return p
}

// reuse is the last frame's picture in the same cells, or else a new one.
func (s *Studio) reuse(cells image.Rectangle) *Picture {
	for _, p := range s.last {
		if p.Cells == cells && p.terminal == s.Terminal {
			return p
		}
	}
	if s.Vectors {
		return &Picture{terminal: s.Terminal}
	}
	const dotsPerInch = 72 // so that a point is a pixel
	width, height := vg.Length(cells.Dx()*s.Cell.X), vg.Length(cells.Dy()*s.Cell.Y)
	canvas := vgimg.NewWith(vgimg.UseWH(width, height), vgimg.UseDPI(dotsPerInch))
	return &Picture{terminal: s.Terminal, canvas: canvas, pixels: canvas.Image().(*image.RGBA)}
}

func (p *Picture) paint(whole draw.Canvas) {
	if p.Outline != nil {
		p.paintOutline(whole)
		return
	}
	width, height := vg.Length(p.terminal.Cell.X), vg.Length(p.terminal.Cell.Y)
	area := draw.Crop(whole, 1.5*width, -1.5*width, height/2, -height/2)
	p.paintAxes(area, width)
	vector.Painter{Dark: p.terminal.Dark, Size: height}.Marks(area, p.Figure)
}

func (p *Picture) paintOutline(c draw.Canvas) {
	var corners []vg.Point
	for _, at := range p.Outline {
		corners = append(corners, c.Center().Add(vg.Point{X: vg.Length(at.X), Y: vg.Length(at.Y)}.Scale(c.Size().Y)))
	}
	c.FillPolygon(chart.Plain.Color(p.terminal.Dark), corners)
}

func (p *Picture) paintAxes(area draw.Canvas, cellWidth vg.Length) {
	pen := draw.LineStyle{Color: chart.Frame.Color(p.terminal.Dark), Width: max(2, cellWidth/6)}
	left, bottom, tick := area.Min.X-cellWidth, area.Min.Y, cellWidth/2
	var path vg.Path // one for all, since each stroke has a cost of its own
	path.Move(vg.Point{X: left, Y: area.Max.Y})
	path.Line(vg.Point{X: left, Y: bottom})
	path.Line(vg.Point{X: area.Max.X, Y: bottom})
	for _, t := range p.XTicks {
		x := area.X(t.Position)
		path.Move(vg.Point{X: x, Y: bottom})
		path.Line(vg.Point{X: x, Y: bottom - tick})
	}
	for _, t := range p.YTicks {
		y := area.Y(t.Position)
		path.Move(vg.Point{X: left, Y: y})
		path.Line(vg.Point{X: left - tick, Y: y})
	}
	area.SetLineStyle(pen)
	area.Stroke(path)
}

// survey notes what each cell holds.
func (p *Picture) survey() {
	cell, columns := p.terminal.Cell, p.Cells.Dx()
	shade, blank := chart.Shade.Color(p.terminal.Dark), make([]byte, 4*cell.X)
	p.uses = make([]Use, columns*p.Cells.Dy())
	for y := range p.pixels.Rect.Dy() {
		for column := range columns {
			use := &p.uses[y/cell.Y*columns+column]
			row := p.pixels.Pix[p.pixels.PixOffset(column*cell.X, y):][:len(blank)]
			if *use != Inked && !bytes.Equal(row, blank) {
				*use = useOf(row, shade)
			}
		}
	}
}

// useOf is the use of some pixels that are not all clear.
func useOf(pixels []byte, shade color.RGBA) Use {
	for i := 0; i < len(pixels); i += 4 {
		isOpaque := pixels[i+3] == 255
		if isOpaque && (pixels[i] != shade.R || pixels[i+1] != shade.G || pixels[i+2] != shade.B) {
			return Inked
		}
	}
	return Shaded
}

// At is what the cell at a column and a row of the screen holds.
func (p *Picture) At(x, y int) Use {
	if !image.Pt(x, y).In(p.Cells) {
		return Clear
	}
	return p.uses[(y-p.Cells.Min.Y)*p.Cells.Dx()+x-p.Cells.Min.X]
}

// IsInBand reports whether the middle of a cell of the screen has the colour of a band.
func (p *Picture) IsInBand(x, y int) bool {
	if p.terminal.Vectors {
		return p.At(x, y) == Shaded
	}
	cell := p.area(image.Rect(x, y, x+1, y+1))
	middle := cell.Min.Add(cell.Max).Div(2)
	return p.pixels.RGBAAt(middle.X, middle.Y) == chart.Shade.Color(p.terminal.Dark)
}
