package export

import (
	"bytes"
	"image"
	"image/color"
	"io"
	"math"
	"time"

	"codeberg.org/go-pdf/fpdf"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"thumbtack/ui/lab"
)

// writePDF draws one page. Its text stays text, and the characters that it uses are embedded.
func writePDF(w io.Writer, r lab.Report, options Options) error {
	width, height := options.size()
	doc := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: width.Points(), Ht: height.Points()}})
	doc.SetCatalogSort(true) // with fixed dates, the same state gives the same file
	doc.SetCreationDate(time.Unix(0, 0).UTC())
	doc.SetModificationDate(time.Unix(0, 0).UTC())
	doc.AddPage()
	doc.SetLineJoinStyle("round")
	canvas := &pdfCanvas{doc: doc, height: height, fonts: map[font.Typeface]bool{}}
	if err := drawSlide(draw.NewCanvas(canvas, width, height), r, options); err != nil {
		return err
	}
	return doc.Output(w)
}

// pdfCanvas is a vg.Canvas. Gonum's own for PDF writes only Windows-1252, which has no θ.
type pdfCanvas struct {
	doc    *fpdf.Fpdf
	height vg.Length
	fonts  map[font.Typeface]bool // those embedded so far
}

// place is a point as fpdf takes it, with y downwards.
func (c *pdfCanvas) place(p vg.Point) (x, y float64) { return p.X.Points(), (c.height - p.Y).Points() }

func (c *pdfCanvas) SetLineWidth(width vg.Length) { c.doc.SetLineWidth(width.Points()) }

func (c *pdfCanvas) SetLineDash(pattern []vg.Length, offset vg.Length) {
	var lengths []float64
	for _, length := range pattern {
		lengths = append(lengths, length.Points())
	}
	c.doc.SetDashPattern(lengths, offset.Points())
}

func (c *pdfCanvas) SetColor(ink color.Color) {
	plain := color.NRGBAModel.Convert(ink).(color.NRGBA)
	r, g, b := int(plain.R), int(plain.G), int(plain.B)
	c.doc.SetDrawColor(r, g, b)
	c.doc.SetFillColor(r, g, b)
	c.doc.SetTextColor(r, g, b)
	c.doc.SetAlpha(float64(plain.A)/math.MaxUint8, "Normal")
}

// Transform takes a matrix in the page's own coordinates, whose y is upwards as a canvas's is.

func (c *pdfCanvas) Rotate(radians float64) {
	sin, cos := math.Sincos(radians)
	c.doc.Transform(fpdf.TransformMatrix{A: cos, B: sin, C: -sin, D: cos})
}

func (c *pdfCanvas) Translate(by vg.Point) {
	c.doc.Transform(fpdf.TransformMatrix{A: 1, D: 1, E: by.X.Points(), F: by.Y.Points()})
}

func (c *pdfCanvas) Scale(x, y float64) { c.doc.Transform(fpdf.TransformMatrix{A: x, D: y}) }

func (c *pdfCanvas) Push() { c.doc.TransformBegin() }

func (c *pdfCanvas) Pop() { c.doc.TransformEnd() }

func (c *pdfCanvas) Stroke(path vg.Path) { c.draw(path, "D") }

func (c *pdfCanvas) Fill(path vg.Path) { c.draw(path, "F") }

// draw takes the parts that figures are made of: straight lines and arcs.
func (c *pdfCanvas) draw(path vg.Path, style string) {
	const degrees = 180 / math.Pi
	for _, part := range path {
		x, y := c.place(part.Pos)
		switch part.Type {
		case vg.MoveComp:
			c.doc.MoveTo(x, y)
		case vg.LineComp:
			c.doc.LineTo(x, y)
		case vg.ArcComp:
			radius := part.Radius.Points()
			c.doc.ArcTo(x, y, radius, radius, 0, part.Start*degrees, (part.Start+part.Angle)*degrees)
		case vg.CloseComp:
			c.doc.ClosePath()
		default:
			c.doc.SetErrorf("a curve cannot be drawn in PDF")
		}
	}
	c.doc.DrawPath(style)
}

func (c *pdfCanvas) FillString(face font.Face, at vg.Point, text string) {
	name := face.Font.Typeface
	if !c.fonts[name] {
		var file bytes.Buffer
		_, err := face.Face.WriteSourceTo(nil, &file)
		c.doc.SetError(err)
		c.doc.AddUTF8FontFromBytes(string(name), "", file.Bytes())
		c.fonts[name] = true
	}
	c.doc.SetFont(string(name), "", face.Font.Size.Points())
	x, y := c.place(at)
	c.doc.Text(x, y, text)
}

func (c *pdfCanvas) DrawImage(vg.Rectangle, image.Image) {
	c.doc.SetErrorf("an image cannot be drawn in PDF")
}
