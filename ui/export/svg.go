package export

import (
	"io"
	"strings"

	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"

	"thumbtack/ui/lab"
)

var amendSVG = strings.NewReplacer(
	// Arial has Liberation Sans's widths, and is on machines that lack it.
	"font-family:Liberation Sans;", "font-family:Liberation Sans,Arial,sans-serif;",
	// A viewer would otherwise make one space of two, as in a file's name.
	"<text ", `<text xml:space="preserve" `,
)

// writeSVG keeps text as text.
func writeSVG(w io.Writer, r lab.Report, options Options) error {
	options.forViewer = true
	canvas := vgsvg.New(options.size())
	if err := drawSlide(draw.New(canvas), r, options); err != nil {
		return err
	}
	var svg strings.Builder
	if _, err := canvas.WriteTo(&svg); err != nil {
		return err
	}
	_, err := io.WriteString(w, amendSVG.Replace(svg.String()))
	return err
}
