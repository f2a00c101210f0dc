package vector

import (
	_ "embed" // for the font
	"sync"

	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font/sfnt"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	"thumbtack/ui/locale"
)

// hangulFont is NHN's NanumGothicCoding, unchanged. Its licence is beside it.
//
//go:embed NanumGothicCoding.ttf
var hangulFont []byte

// faces is the fonts, in the order in which they are asked for a character.
var faces = sync.OnceValue(func() []font.Face {
	parsed := func(name font.Typeface, file []byte) font.Face {
		face, err := sfnt.Parse(file)
		if err != nil {
			panic(err) // the file is built in
		}
		return font.Face{Font: font.Font{Typeface: name}, Face: face}
	}
	return []font.Face{parsed("Liberation", liberationsansregular.TTF), parsed("Nanum", hangulFont)}
})

// run is some characters in one font, on one baseline.
type run struct {
	face font.Face
	rise vg.Length
	text string
}

// runs parts a text by its fonts. Raised digits become small ones set higher, since
// the fonts lack some, and "?" stands for a character that no font has.
func runs(s string, size vg.Length) []run {
	const raisedSize, raisedRise = 0.7, 0.38
	var all []run
	for _, r := range s {
		scale, rise := vg.Length(1), vg.Length(0)
		if lowered, isRaised := locale.Lowered(r); isRaised {
			r, scale, rise = lowered, raisedSize, raisedRise*size
		}
		face, r := faceFor(r)
		face.Font.Size = scale * size
		next := run{face, rise, string(r)}
		if last := len(all) - 1; last >= 0 && all[last].face == next.face {
			all[last].text += next.text
		} else {
			all = append(all, next)
		}
	}
	return all
}

// faceFor is the first font that has a character, and the character to write.
func faceFor(r rune) (font.Face, rune) {
	for _, face := range faces() {
		glyph, err := face.Face.GlyphIndex(nil, r)
		if err == nil && glyph != 0 {
			return face, r
		}
	}
	return faces()[0], '?'
}
