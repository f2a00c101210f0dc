package picture

import (
	"hash/maphash"
	"image"
	"image/color"
	"slices"
	"strconv"
)

// Tile is a part of a picture, in whole cells.
type Tile struct {
	Cells image.Rectangle
	Image *image.NRGBA
	Key   string // the same for the same pixels
}

// tileSize is the most cells in a tile. Small ones follow the ink closely, which
// suits Sixel. The other protocols send each as a PNG, which has a cost of its own.
func (t Terminal) tileSize() image.Point {
	if !t.Sixel {
		return image.Pt(8, 6)
	}
	size := image.Pt(3, 2)
	for size.Y*t.Cell.Y%6 != 0 {
		size.Y++
	}
	return size
}

var seed = maphash.MakeSeed()

// Finish ends a frame and cuts its pictures into tiles, which leave out the cells that hold text.
func (s *Studio) Finish(isText func(x, y int) bool) []Tile {
	var tiles []Tile
	made := map[uint64]*image.NRGBA{}
	for _, p := range s.current {
		for _, cells := range p.cut(isText) {
			area := p.area(cells)
			hash := p.hash(area)
			made[hash] = s.tiles[hash]
			if made[hash] == nil {
				made[hash] = p.copy(area)
			}
			tiles = append(tiles, Tile{cells, made[hash], strconv.FormatUint(hash, 36)})
		}
	}
	s.last, s.current, s.tiles = s.current, nil, made
	return tiles
}

// cut gives blocks of cells that cover all the ink and none of the text.
func (p *Picture) cut(isText func(x, y int) bool) []image.Rectangle {
	var blocks []image.Rectangle
	size := p.terminal.tileSize()
	for left := p.Cells.Min.X; left < p.Cells.Max.X; {
		right := p.stripEnd(left, size.X, isText)
		for top := p.Cells.Min.Y; top < p.Cells.Max.Y; {
			bottom := top
			for bottom < min(top+size.Y, p.Cells.Max.Y) && !isText(left, bottom) {
				bottom++
			}
			block := p.inkIn(image.Rect(left, top, right, bottom))
			if block.Empty() || block.Min.Y > top {
				top++
				continue
			}
			for p.terminal.Sixel && block.Max.Y < bottom && p.sixelDropsInk(block) {
				block.Max.Y++
			}
			blocks, top = append(blocks, block), bottom
		}
		left = right
	}
	return blocks
}

// sixelDropsInk reports whether a block has ink below its last whole band of six rows of pixels.
func (p *Picture) sixelDropsInk(block image.Rectangle) bool {
	area := p.area(block)
	for y := area.Max.Y - area.Dy()%6; y < area.Max.Y; y++ {
		if slices.Max(p.row(area, y)) > 0 {
			return true
		}
	}
	return false
}

// stripEnd is where the strip from a column ends: at a multiple of the width, or
// at the first column whose text is in other rows.
func (p *Picture) stripEnd(left, width int, isText func(x, y int) bool) int {
	end := min((left/width+1)*width, p.Cells.Max.X)
	for x := left + 1; x < end; x++ {
		for y := p.Cells.Min.Y; y < p.Cells.Max.Y; y++ {
			if isText(x, y) != isText(left, y) {
				return x
			}
		}
	}
	return end
}

// inkIn is the least part of a block that holds all its ink.
func (p *Picture) inkIn(block image.Rectangle) image.Rectangle {
	var inked image.Rectangle
	for y := block.Min.Y; y < block.Max.Y; y++ {
		for x := block.Min.X; x < block.Max.X; x++ {
			if p.At(x, y) != Clear {
				inked = inked.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return inked
}

// area is the pixels of some cells.
func (p *Picture) area(cells image.Rectangle) image.Rectangle {
	cells, cell := cells.Sub(p.Cells.Min), p.terminal.Cell
	return image.Rect(cells.Min.X*cell.X, cells.Min.Y*cell.Y, cells.Max.X*cell.X, cells.Max.Y*cell.Y)
}

func (p *Picture) row(area image.Rectangle, y int) []byte {
	return p.pixels.Pix[p.pixels.PixOffset(area.Min.X, y):][:4*area.Dx()]
}

func (p *Picture) hash(area image.Rectangle) uint64 {
	var h maphash.Hash
	h.SetSeed(seed)
	maphash.WriteComparable(&h, p.terminal)
	maphash.WriteComparable(&h, area.Size())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		_, _ = h.Write(p.row(area, y)) // it never fails
	}
	return h.Sum64()
}

// copy makes each pixel either clear or opaque, since Sixel has nothing between.
func (p *Picture) copy(area image.Rectangle) *image.NRGBA {
	const faintest = 64 // opacity that is worth sending
	tile := image.NewNRGBA(image.Rectangle{Max: area.Size()})
	for y := range area.Dy() {
		from, to := p.row(area, area.Min.Y+y), tile.Pix[y*tile.Stride:]
		for i := 0; i < len(from); i += 4 {
			if from[i+3] >= faintest {
				c := over(color.RGBA{from[i], from[i+1], from[i+2], from[i+3]}, p.terminal.Ground)
				to[i], to[i+1], to[i+2], to[i+3] = c.R, c.G, c.B, c.A
			}
		}
	}
	return tile
}

// over blends a colour with the ground. An edge keeps only a few shades, which are quicker to send.
func over(c, ground color.RGBA) color.RGBA {
	if c.A == 255 {
		return c
	}
	const fewShades = 0xc0
	blend := func(ink, under uint8) uint8 { return (ink+uint8(int(under)*int(255-c.A)/255))&fewShades | 0x20 }
	return color.RGBA{R: blend(c.R, ground.R), G: blend(c.G, ground.G), B: blend(c.B, ground.B), A: 255}
}
