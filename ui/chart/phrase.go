package chart

import "strings"

// Phrase is a piece of text in one role. Its forms run from the fullest to the
// shortest, and a renderer uses the fullest that fits. A last form of "" lets
// it be left out.
type Phrase struct {
	Role  Role
	Forms []string
}

// Say makes a Phrase in the role.
func (r Role) Say(forms ...string) Phrase { return Phrase{r, forms} }

// Mark makes a Phrase that starts with the role's glyph.
func (r Role) Mark(forms ...string) Phrase {
	for i, form := range forms {
		if form != "" {
			forms[i] = string(r.Glyph()) + " " + form
		}
	}
	return Phrase{r, forms}
}

// Full is the fullest form.
func (p Phrase) Full() string {
	if len(p.Forms) == 0 {
		return ""
	}
	return p.Forms[0]
}

// InFull is a row of phrases in their fullest forms.
func InFull(row []Phrase) string {
	var texts []string
	for _, phrase := range row {
		if phrase.Full() != "" {
			texts = append(texts, phrase.Full())
		}
	}
	return strings.Join(texts, "   ")
}
