package picture

import (
	"image"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"
)

// Drawing is a picture as vectors, for a page to lay under its text.
type Drawing struct {
	Cells image.Rectangle
	SVG   string            // of marks alone, with no text
	Gaps  []image.Rectangle // the cells that hold text, where the marks must not show
}

// Drawings ends a frame of a Studio that draws Vectors.
func (s *Studio) Drawings(isText func(x, y int) bool) []Drawing {
	var drawings []Drawing
	for _, p := range s.current {
		drawings = append(drawings, Drawing{Cells: p.Cells, SVG: p.svg, Gaps: p.gaps(isText)})
	}
	s.last, s.current = s.current, nil
	return drawings
}

// gaps is the runs of text in each row.
func (p *Picture) gaps(isText func(x, y int) bool) []image.Rectangle {
	var gaps []image.Rectangle
	for y := p.Cells.Min.Y; y < p.Cells.Max.Y; y++ {
		for x := p.Cells.Min.X; x < p.Cells.Max.X; x++ {
			switch {
			case !isText(x, y):
			case x > p.Cells.Min.X && isText(x-1, y):
				gaps[len(gaps)-1].Max.X++
			default:
				gaps = append(gaps, image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return gaps
}

func (p *Picture) paintVectors() {
	size := p.area(p.Cells).Size()
	width, height := vg.Length(size.X), vg.Length(size.Y)
	vectors := vgsvg.New(width, height)
	p.uses = make([]Use, p.Cells.Dx()*p.Cells.Dy())
	p.paint(draw.NewCanvas(&surveyor{Canvas: vectors, picture: p}, width, height))
	var svg strings.Builder
	_, _ = vectors.WriteTo(&svg) // a Builder never fails
	p.svg = strings.Replace(svg.String(), "<svg ", `<svg preserveAspectRatio="none" `, 1)
}
