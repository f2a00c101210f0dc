package picture

import (
	"image"
	"image/color"
	"slices"

	"thumbtack/ui/chart"
)

// copy makes each pixel either clear or opaque, since Sixel has nothing between. The marks keep their own
// colours, and their edges only a few shades: every further colour makes a tile slower to send.
func (p *Picture) copy(area image.Rectangle) *image.NRGBA {
	const faintest = 64 // opacity that is worth sending
	inks := chart.Inks(p.terminal.Dark)
	tile := image.NewNRGBA(image.Rectangle{Max: area.Size()})
	var painted, sent color.RGBA // of the last pixel, which is most often the same as the next
	for y := range area.Dy() {
		from, to := p.row(area, area.Min.Y+y), tile.Pix[y*tile.Stride:]
		for i := 0; i < len(from); i += 4 {
			c := color.RGBA{from[i], from[i+1], from[i+2], from[i+3]}
			if c.A < faintest {
				continue
			}
			if c != painted {
				painted, sent = c, shade(c, inks, p.terminal.Ground)
			}
			to[i], to[i+1], to[i+2], to[i+3] = sent.R, sent.G, sent.B, sent.A
		}
	}
	return tile
}

// shade leaves an ink as it is. It blends any other colour with the ground,
// and rounds it to one of four levels of red, green and blue.
func shade(c color.RGBA, inks []color.RGBA, ground color.RGBA) color.RGBA {
	if c.A == 255 && slices.Contains(inks, c) {
		return c
	}
	const levelBits, middle = 0xc0, 0x20
	blend := func(ink, under uint8) uint8 {
		blended := ink + uint8(int(under)*int(255-c.A)/255)
		return blended&levelBits | middle
	}
	return color.RGBA{R: blend(c.R, ground.R), G: blend(c.G, ground.G), B: blend(c.B, ground.B), A: 255}
}
