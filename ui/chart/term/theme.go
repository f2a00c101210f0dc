package term

import (
	"image/color"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"thumbtack/ui/chart"
)

// Theme is the escape sequences for each role. The zero Theme is plain text.
type Theme struct {
	colour bool
	tints  bool // there are enough colours for a pale background
	ink    [chart.Roles]string
	paper  map[backing]string
}

// NewTheme is the theme for a dark or a light background. A terminal without
// colour keeps bold and reverse.
func NewTheme(dark bool, profile colorprofile.Profile) *Theme {
	// Lip Gloss styles each role once, here: styling every frame's text again
	// would cost more than all the mathematics.
	opening := func(style lipgloss.Style) string {
		sequence, _, _ := strings.Cut(style.Render("x"), "x")
		return sequence
	}
	t := &Theme{colour: profile >= colorprofile.ANSI, tints: profile >= colorprofile.ANSI256}
	t.paper = map[backing]string{}
	for role := chart.Strong; role < chart.Roles; role++ {
		style := lipgloss.NewStyle().Bold(heavy(role)).Reverse(role == chart.Chosen)
		if t.colour && !heavy(role) {
			var ink color.Color = role.Color(dark)
			if !t.tints { // the nearest of sixteen colours is the same for several roles
				ink = ansi.BasicColor(role.Basic(dark))
			}
			style = style.Foreground(ink)
			t.paper[backing{paper: role}] = opening(lipgloss.NewStyle().Background(ink))
			t.paper[backing{paper: role, pale: true}] = opening(lipgloss.NewStyle().Background(role.Pale(dark)))
		}
		t.ink[role] = opening(style)
	}
	if !t.tints {
		t.ink[chart.Shade] = t.ink[chart.Frame]
	}
	return t
}

// heavy roles are bold in the terminal's own colour.
func heavy(role chart.Role) bool {
	return role == chart.Strong || role == chart.Chosen || role == chart.Data
}

// look is a cell's colours.
type look struct {
	ink chart.Role
	backing
}

// backing is a cell's background. The zero backing is the terminal's own.
type backing struct {
	paper chart.Role
	pale  bool
}

// reset takes the terminal back to its own colours.
const reset = "\x1b[m"

// change writes what takes the terminal from one look to another.
func (t *Theme) change(b *strings.Builder, from, to look) {
	// One colour replaces another. Bold, reverse and a background need a reset.
	onlyColourChanges := from.backing == to.backing && !heavy(from.ink) && !heavy(to.ink)
	if onlyColourChanges && t.ink[to.ink] != "" {
		b.WriteString(t.ink[to.ink])
		return
	}
	hadInk, hadPaper := t.ink[from.ink] != "", from.paper != chart.Plain && t.colour
	if hadInk || hadPaper {
		b.WriteString(reset)
	}
	b.WriteString(t.ink[to.ink])
	if to.paper != chart.Plain {
		b.WriteString(t.paper[to.backing])
	}
}
