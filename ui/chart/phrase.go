package chart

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
