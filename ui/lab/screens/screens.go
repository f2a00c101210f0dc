// Package screens lists the screens.
package screens

import (
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/bound"
	"thumbtack/ui/lab/curve"
	"thumbtack/ui/lab/flip"
	"thumbtack/ui/lab/line"
	"thumbtack/ui/lab/overfit"
)

// All is every screen, in the order of the tabs. Being here gives a screen its
// tab, its command and flags, undo, a replay line and every export.
var All = lab.Catalogue{flip.New(), bound.New(), overfit.New(), line.New(), curve.New()}
