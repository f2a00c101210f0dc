package export

import (
	"bytes"
	"io"

	vgdraw "gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"

	"thumbtack/ui/lab"
)

// writeSVG keeps text as text, with room for a viewer's wider font.
func writeSVG(w io.Writer, session lab.Session, dark bool) error {
	canvas := vgsvg.New(slideWidth, slideHeight)
	slide{dark: dark, slack: 0.2, glyphs: func(s string) string { return s }}.draw(vgdraw.New(canvas), session)
	var b bytes.Buffer
	if _, err := canvas.WriteTo(&b); err != nil {
		return err
	}
	// Arial has Liberation Sans's widths, and is on machines that lack it.
	_, err := w.Write(bytes.ReplaceAll(b.Bytes(), []byte("font-family:Liberation Sans;"), []byte("font-family:Liberation Sans,Arial,sans-serif;")))
	return err
}
