package export

import (
	"io"
	"strings"

	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"

	"thumbtack/ui/lab"
)

// Arial has Liberation Sans's widths, and is on machines that lack it.
const (
	onlyFont      = "font-family:Liberation Sans;"
	fallbackFonts = "font-family:Liberation Sans,Arial,sans-serif;"
)

// writeSVG keeps text as text.
func writeSVG(w io.Writer, r lab.Report, options Options) error {
	canvas := vgsvg.New(options.size())
	if err := drawSlide(draw.New(canvas), r, options, true); err != nil {
		return err
	}
	var svg strings.Builder
	if _, err := canvas.WriteTo(&svg); err != nil {
		return err
	}
	_, err := io.WriteString(w, strings.ReplaceAll(svg.String(), onlyFont, fallbackFonts))
	return err
}
