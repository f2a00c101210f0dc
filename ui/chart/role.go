package chart

import "image/color"

// Role is what a piece of text or a layer stands for. A role keeps one colour
// and one glyph on every screen and in every export.
type Role uint8

// The roles. Roles is their number.
const (
	Plain Role = iota
	Strong
	Faint
	Frame
	Chosen
	MLE
	MAP
	Truth
	Guess
	Prior
	Bound
	Miss
	Shade
	Data
	Roles
)

// The hues are Okabe and Ito's, which colour-blind viewers can tell apart,
// made lighter or darker to stand out from each background.
var looks = [Roles]struct {
	glyph       rune
	dark, light uint32
}{
	Plain:  {'•', 0xe4e4e4, 0x1c1c1c},
	Strong: {'•', 0xffffff, 0x000000},
	Faint:  {'∙', 0xa8a8a8, 0x585858},
	Frame:  {'∙', 0x6c6c6c, 0x949494},
	Chosen: {'•', 0xffffff, 0x000000},
	MLE:    {'●', 0x5fbfff, 0x005fc0},
	MAP:    {'◆', 0xffaf20, 0xc85f00},
	Truth:  {'★', 0x00d7a0, 0x008760},
	Guess:  {'▼', 0xf090d0, 0xaf3090},
	Prior:  {'•', 0xb0a0ff, 0x6f4fc8},
	Bound:  {'■', 0xf0e460, 0x806c00},
	Miss:   {'✕', 0xff6050, 0xd01010},
	Shade:  {'░', 0x303030, 0xe4e4e4},
	Data:   {'○', 0xffffff, 0x000000},
}

// Glyph is the role's marker.
func (r Role) Glyph() rune { return looks[r].glyph }

// Color is the role's colour on a dark or a light background.
func (r Role) Color(dark bool) color.RGBA {
	rgb := looks[r].light
	if dark {
		rgb = looks[r].dark
	}
	return color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255}
}
