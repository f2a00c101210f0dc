package picture

import (
	"hash/maphash"
	"image"
	"slices"
	"strconv"
)

// Tile is a part of a picture, in whole cells.
type Tile struct {
	Cells image.Rectangle
	Image *image.NRGBA // as wide as the cells; it may end above their foot
	Key   string       // the same for the same pixels
}

// tileSize is the most cells in a tile. Small ones follow the ink closely, which
// suits Sixel. The other protocols send each as a PNG, which has a cost of its own.
func (t Terminal) tileSize() image.Point {
	if !t.Sixel {
		return image.Pt(12, 4)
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
			if s.Sixel {
				area.Max.Y = min(area.Max.Y, area.Min.Y+p.sixelHeight(cells))
			}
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
			if p.terminal.Sixel && p.sixelHeight(block) > p.area(block).Dy() {
				block.Max.Y = min(block.Max.Y+1, bottom)
			}
			blocks, top = append(blocks, block), bottom
		}
		left = right
	}
	return blocks
}

// sixelHeight is the rows of pixels that hold a block's ink, in the whole bands of six that Sixel needs.
func (p *Picture) sixelHeight(block image.Rectangle) int {
	area := p.area(block)
	height := area.Dy()
	for height > 1 && slices.Max(p.row(area, area.Min.Y+height-1)) == 0 {
		height--
	}
	return (height + 5) / 6 * 6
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
