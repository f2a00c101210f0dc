package export

import (
	"io"
	"strings"

	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"

	"thumbtack/ui/chart/vector"
	"thumbtack/ui/lab"
)

// Arial has Liberation Sans's widths, and is on machines that lack it.
const (
	onlyFont      = "font-family:Liberation Sans;"
	fallbackFonts = "font-family:Liberation Sans,Arial,sans-serif;"
)

// writeSVG keeps text as text, with room for a viewer's wider font.
func writeSVG(w io.Writer, r lab.Report, dark bool) error {
	unchanged := func(s string) string { return s }
	canvas := vgsvg.New(slideWidth, slideHeight)
	drawSlide(draw.New(canvas), r, vector.Typesetter{Dark: dark, Spell: unchanged, ExtraWidth: 0.2})
	var svg strings.Builder
	if _, err := canvas.WriteTo(&svg); err != nil {
		return err
	}
	_, err := io.WriteString(w, strings.ReplaceAll(svg.String(), onlyFont, fallbackFonts))
	return err
}
