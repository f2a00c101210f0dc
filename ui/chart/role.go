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
	Miss      // an MLE that is ε or more from θ
	Uncovered // an interval that does not hold θ
	LeftOut   // the leave-one-out error
	Shade
	Data
	Roles
)

// The hues are Okabe and Ito's, which colour-blind viewers can tell apart,
// made lighter or darker to stand out from each background.
var looks = [Roles]struct {
	glyph       rune
	dark, light uint32
	basic       uint8 // its own among a terminal's first eight colours
}{
	Plain:     {'•', 0xe4e4e4, 0x1c1c1c, 7},
	Strong:    {'•', 0xffffff, 0x000000, 7},
	Faint:     {'∙', 0xa8a8a8, 0x585858, 7},
	Frame:     {'∙', 0x6c6c6c, 0x949494, 7},
	Chosen:    {'•', 0xffffff, 0x000000, 7},
	MLE:       {'●', 0x5fbfff, 0x005fc0, 4},
	MAP:       {'◆', 0xffaf20, 0xc85f00, 3},
	Truth:     {'★', 0x00d7a0, 0x008760, 2},
	Guess:     {'▼', 0xf090d0, 0xaf3090, 5},
	Prior:     {'•', 0xb0a0ff, 0x6f4fc8, 6},
	Bound:     {'■', 0xf0e460, 0x806c00, 6},
	Miss:      {'✕', 0xff6050, 0xd01010, 1},
	Uncovered: {'□', 0xd090ff, 0x8020c0, 5},
	LeftOut:   {'▲', 0xe4e4e4, 0x1c1c1c, 7},
	Shade:     {'░', 0x303030, 0xe4e4e4, 7},
	Data:      {'○', 0xffffff, 0x000000, 7},
}

// Basic is the number of the role's colour on a terminal that has only sixteen.
func (r Role) Basic(dark bool) uint8 {
	const bright, grey = 8, 7
	switch {
	case looks[r].basic == grey && (!dark || r == Frame || r == Shade):
		return bright // bright black
	case looks[r].basic != grey && dark:
		return looks[r].basic + bright
	}
	return looks[r].basic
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

// Background is the colour of the dark or the light ground that figures are drawn for.
func Background(dark bool) color.RGBA {
	if dark {
		return color.RGBA{R: 16, G: 16, B: 20, A: 255}
	}
	return color.RGBA{R: 255, G: 255, B: 255, A: 255}
}

// Pale is the role's colour mixed with the background, for a broad stroke that other marks lie on.
func (r Role) Pale(dark bool) color.RGBA {
	c, ground := r.Color(dark), Background(dark)
	mix := func(ink, under uint8) uint8 { return uint8((2*int(ink) + 3*int(under)) / 5) }
	return color.RGBA{R: mix(c.R, ground.R), G: mix(c.G, ground.G), B: mix(c.B, ground.B), A: 255}
}

// Inks is every solid colour that a mark can have.
func Inks(dark bool) []color.RGBA {
	inks := []color.RGBA{Background(dark)}
	for role := range Roles {
		inks = append(inks, role.Color(dark), role.Pale(dark))
	}
	return inks
}
