package vector

import (
	"image/color"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"thumbtack/ui/chart"
)

// Distances, as multiples of the text's size.
const (
	lineHeight = 1.4
	phraseGap  = 1.5
)

// nearly is how much too long a row may be and still read well in smaller type.
const nearly = 1.12

// Typesetter draws text. Its zero value writes text as given, for a light background.
type Typesetter struct {
	Dark bool // the background is dark

	// Spell, unless nil, rewrites all text before it is measured and drawn.
	Spell func(string) string

	// ForViewer leaves the choice of fonts to whoever shows the text, and allows for wider ones.
	ForViewer bool
}

func (t Typesetter) spell(s string) string {
	if t.Spell == nil {
		return s
	}
	return t.Spell(s)
}

// withoutGlyph spells s without the role's glyph in front, which its colour stands in for.
func (t Typesetter) withoutGlyph(role chart.Role, s string) string {
	s = strings.TrimPrefix(s, string(role.Glyph()))
	return t.spell(strings.TrimSpace(s))
}

// write draws text from the left end of the foot of its line.
func (t Typesetter) write(c vg.Canvas, ink color.Color, size vg.Length, at vg.Point, s string) {
	const descent = 0.15
	at.Y += descent * size
	c.SetColor(ink)
	parts := runs(s, size)
	if t.ForViewer && s != "" {
		parts = []run{{face: faces()[0], text: s}}
		parts[0].face.Font.Size = size
	}
	for _, part := range parts {
		c.FillString(part.face, at.Add(vg.Point{Y: part.rise}), part.text)
		at.X += part.face.Width(part.text)
	}
}

// width is the room that s needs.
func (t Typesetter) width(s string, size vg.Length) vg.Length {
	const viewersExtra = 1.1
	var total vg.Length
	for _, part := range runs(s, size) {
		total += part.face.Width(part.text)
	}
	if t.ForViewer {
		return viewersExtra * total
	}
	return total
}

// Row writes phrases across the top of c, and takes their room from it. It uses
// shorter forms, then slightly smaller type, and then further lines.
func (t Typesetter) Row(c *draw.Canvas, size vg.Length, phrases ...chart.Phrase) {
	room := c.Size().X
	forms := t.chooseForms(phrases, size, room)
	needed := t.rowWidth(forms, size)
	if needed <= 0 {
		return
	}
	c.Max.Y -= lineHeight * size
	if needed <= nearly*room {
		size *= min(1, 0.999*room/needed)
	}
	x := c.Min.X
	for i, form := range forms {
		for n, line := range t.wrap(form, size, room) {
			width := t.width(line, size)
			overflows := x > c.Min.X && x+width > c.Max.X
			if n > 0 || overflows {
				x, c.Max.Y = c.Min.X, c.Max.Y-lineHeight*size
			}
			t.write(c, phrases[i].Role.Color(t.Dark), size, vg.Point{X: x, Y: c.Max.Y}, line)
			x += width + phraseGap*size
		}
	}
}

// wrap breaks a text into lines that fit the room, at spaces where it can. An empty text has none.
func (t Typesetter) wrap(s string, size, room vg.Length) []string {
	switch {
	case s == "":
		return nil
	case t.width(s, size) <= room:
		return []string{s}
	}
	words := strings.Split(s, " ")
	lines := []string{words[0]}
	for _, word := range words[1:] {
		last := &lines[len(lines)-1]
		if t.width(*last+" "+word, size) <= room {
			*last += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	var fitting []string
	for _, line := range lines {
		fitting = append(fitting, t.chop(line, size, room)...)
	}
	return fitting
}

// chop breaks a line that is too long for the room, such as a path, between any two characters.
func (t Typesetter) chop(line string, size, room vg.Length) []string {
	if t.width(line, size) <= room {
		return []string{line}
	}
	pieces := []string{""}
	for _, r := range line {
		last := &pieces[len(pieces)-1]
		if *last == "" || t.width(*last+string(r), size) <= room {
			*last += string(r)
		} else {
			pieces = append(pieces, string(r))
		}
	}
	return pieces
}

// Height is how much of the top of c some writing takes. It draws nothing.
func Height(c draw.Canvas, writing func(*draw.Canvas)) vg.Length {
	blank := draw.Canvas{Canvas: vg.MultiCanvas(), Rectangle: c.Rectangle}
	writing(&blank)
	return c.Max.Y - blank.Max.Y
}

// chooseForms shortens all the phrases together until they nearly fit. It leaves none out.
func (t Typesetter) chooseForms(phrases []chart.Phrase, size, room vg.Length) []string {
	const mostForms = 6
	forms := make([]string, len(phrases))
	for level := range mostForms {
		for i, p := range phrases {
			if level < len(p.Forms) && p.Forms[level] != "" {
				forms[i] = t.withoutGlyph(p.Role, p.Forms[level])
			}
		}
		if t.rowWidth(forms, size) <= nearly*room {
			break
		}
	}
	return forms
}

func (t Typesetter) rowWidth(forms []string, size vg.Length) vg.Length {
	total := -phraseGap * size // the last form needs no gap after it
	for _, form := range forms {
		if form != "" {
			total += t.width(form, size) + phraseGap*size
		}
	}
	return total
}
