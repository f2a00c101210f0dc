package export

import (
	"image/png"
	"io"
	"regexp"
	"strings"

	"golang.org/x/image/font/sfnt"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"

	"thumbtack/ui/chart/vector"
	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

// writePNG draws 1920×1080 pixels.
func writePNG(w io.Writer, r lab.Report, dark bool) error {
	const dotsPerInch = 144 // two pixels to a point
	canvas := vgimg.NewWith(vgimg.UseWH(slideWidth, slideHeight), vgimg.UseDPI(dotsPerInch))
	drawSlide(draw.New(canvas), r, vector.Typesetter{Dark: dark, Spell: inFont})
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	return encoder.Encode(w, canvas.Image())
}

// powers matches raised digits, with their base if that is 10.
var powers = regexp.MustCompile(`(10)?[⁰¹²³⁴-⁹⁻]+`)

// inFont is s in characters that the font has. It lacks some raised digits, so
// powers are written on the line, and "?" stands for any other script's letters.
func inFont(s string) string {
	face := font.DefaultCache.Lookup(vector.Font, paneSize).Face
	var buffer sfnt.Buffer
	missing := func(r rune) bool {
		glyph, err := face.GlyphIndex(&buffer, r)
		return err != nil || glyph == 0
	}
	s = powers.ReplaceAllStringFunc(s, func(power string) string {
		if strings.HasPrefix(power, "10") || strings.ContainsFunc(power, missing) {
			return strings.Replace(locale.ASCII(power), "10^", "1e", 1)
		}
		return power
	})
	return strings.Map(func(r rune) rune {
		if missing(r) {
			return '?'
		}
		return r
	}, s)
}
