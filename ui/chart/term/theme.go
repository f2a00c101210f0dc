package term

import (
	"strings"

	"charm.land/lipgloss/v2"

	"thumbtack/ui/chart"
)

// Theme is the escape sequences that switch from any role to any other.
// The zero Theme is plain text.
type Theme struct {
	colour  bool
	changes [chart.Roles][chart.Roles]string
}

// NewTheme is the theme for a dark or a light background. Without colour it
// keeps bold and reverse.
func NewTheme(dark, colour bool) *Theme {
	// Lip Gloss styles each role once, here: styling every frame's text again
	// would cost more than all the mathematics.
	var starts [chart.Roles]string
	var heavy [chart.Roles]bool
	for role := chart.Strong; role < chart.Roles; role++ {
		heavy[role] = role == chart.Strong || role == chart.Chosen || role == chart.Data
		style := lipgloss.NewStyle().Bold(heavy[role]).Reverse(role == chart.Chosen)
		if colour && !heavy[role] {
			style = style.Foreground(role.Color(dark))
		}
		starts[role], _, _ = strings.Cut(style.Render("x"), "x")
	}
	t := &Theme{colour: colour}
	for from := range chart.Roles {
		for to := range chart.Roles {
			if starts[from] != "" && (heavy[from] || heavy[to] || starts[to] == "") {
				t.changes[from][to] = "\x1b[m"
			}
			t.changes[from][to] += starts[to]
		}
	}
	return t
}

func (t *Theme) change(from, to chart.Role) string { return t.changes[from][to] }
