package export

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image/png"
	"io"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"

	"thumbtack/ui/lab"
)

// writePNG draws a slide in 1920×1080 pixels, and a page finely enough to print.
func writePNG(w io.Writer, r lab.Report, options Options) error {
	const slideDots, pageDots, mostPixels = 144, 300, 16e6
	width, height := options.size()
	dotsPerInch := slideDots
	if options.Page != (Page{}) {
		squareInches := float64(width / vg.Inch * height / vg.Inch)
		dotsPerInch = min(pageDots, int(math.Sqrt(mostPixels/squareInches)))
	}
	canvas := vgimg.NewWith(vgimg.UseWH(width, height), vgimg.UseDPI(dotsPerInch))
	if err := drawSlide(draw.New(canvas), r, options); err != nil {
		return err
	}
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&file, canvas.Image()); err != nil {
		return err
	}
	const afterHeader = 33 // the signature and the IHDR chunk
	_, err := w.Write(slices.Insert(file.Bytes(), afterHeader, resolution(dotsPerInch)...))
	return err
}

// resolution is the pHYs chunk, from which a document takes the picture's size. Package png writes none.
func resolution(dotsPerInch int) []byte {
	const metresPerInch, unitIsMetre = 0.0254, 1
	perMetre := binary.BigEndian.AppendUint32(nil, uint32(math.Round(float64(dotsPerInch)/metresPerInch)))
	data := slices.Concat(perMetre, perMetre, []byte{unitIsMetre})
	named := append([]byte("pHYs"), data...)
	length := binary.BigEndian.AppendUint32(nil, uint32(len(data)))
	return binary.BigEndian.AppendUint32(append(length, named...), crc32.ChecksumIEEE(named))
}
