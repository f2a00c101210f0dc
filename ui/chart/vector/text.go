package vector

import (
	"strings"
	"unicode"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"thumbtack/ui/chart"
)

// Font is the font of all text. It has no Hangul.
var Font = font.Font{Typeface: "Liberation", Variant: "Sans"}

// Distances, as multiples of the text's size.
const (
	lineHeight = 1.4
	phraseGap  = 1.5
)

// Typesetter draws text. Its zero value writes text as given, for a light background.
type Typesetter struct {
	Dark bool // the background is dark

	// Spell, unless nil, rewrites all text before it is measured and drawn.
	Spell func(string) string

	// ExtraWidth allows for a viewer whose font is wider than Font: 0.2 is 20% wider.
	ExtraWidth float64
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

func (t Typesetter) style(role chart.Role, size vg.Length) text.Style {
	return text.Style{Color: role.Color(t.Dark), Font: font.From(Font, size), Handler: plot.DefaultTextHandler}
}

// width is the room that s needs. The font cannot measure East Asian letters,
// so each of those counts as a square.
func (t Typesetter) width(s string, size vg.Length) vg.Length {
	var squares vg.Length
	var others strings.Builder
	for _, r := range s {
		if unicode.In(r, unicode.Hangul, unicode.Han, unicode.Hiragana, unicode.Katakana) {
			squares += size
		} else {
			others.WriteRune(r)
		}
	}
	measured := t.style(chart.Plain, size).Width(others.String())
	return squares + vg.Length(1+t.ExtraWidth)*measured
}

// Row writes phrases across the top of c, and takes that line from it. It uses
// shorter forms, and then smaller type, until they fit.
func (t Typesetter) Row(c *draw.Canvas, size vg.Length, phrases ...chart.Phrase) {
	c.Max.Y -= lineHeight * size
	room := c.Size().X
	forms := t.chooseForms(phrases, size, room)
	needed := max(t.rowWidth(forms, size), 1)
	size *= min(1, room/needed)

	at := vg.Point{X: c.Min.X, Y: c.Max.Y}
	for i, form := range forms {
		if form != "" {
			c.FillText(t.style(phrases[i].Role, size), at, form)
			at.X += t.width(form, size) + phraseGap*size
		}
	}
}

// chooseForms shortens all the phrases together until they nearly fit. It leaves none out.
func (t Typesetter) chooseForms(phrases []chart.Phrase, size, room vg.Length) []string {
	const (
		mostForms = 6
		nearly    = 1.15 // a row this much too long reads well in smaller type
	)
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
