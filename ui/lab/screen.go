// Package lab is what the screens share. A screen works in two steps:
//
//	Screen.Compute    its state gives a Result, which holds numbers only
//	Session.Describe  that gives a Report: words, figures and JSON values
//
// Each screen is a package below this one, and package screens lists them.
// Nothing here knows of the terminal.
package lab

import (
	"thumbtack/sim"
	"thumbtack/sim/recorded"
	"thumbtack/ui/lab/setting"
	"thumbtack/ui/locale"
)

// Screen is one screen's state. The methods that change it are only ever called
// on a clone, so a Session never changes once it is made.
type Screen interface {
	About() About
	Clone() Screen
	// Settings read and write this state and shared.
	Settings(shared *Shared) []setting.Setting
	// Add adds flips, repeats, points or steps.
	Add(count int64) Outcome
	Compute(shared Shared) Result

	// Base has a default for each of the rest.

	// Open finishes setting up once the flags are applied: it checks them
	// against each other and reads files.
	Open(given setting.Given, files *Files) error
	// Renew starts a new tack or sample.
	Renew()
	// Toss records one real flip.
	Toss(head bool) Outcome
	// Reveal shows or hides the truth.
	Reveal() Outcome
	// Take takes in data of the kind that About names.
	Take(source Source) Outcome
	// Drag takes a place on a pane whose figure is Draggable.
	Drag(pane string, x, y float64)
	// Slow reports whether Compute takes long enough to be felt.
	Slow() bool
	Data() Data
	// SavedAs notes that the recorded data are now in a file.
	SavedAs(path string)
	SeedField() *int64
	// Hiding reports whether a truth is hidden now.
	Hiding() bool
	// Truth is the θ of a simulated tack, unless it is hidden.
	Truth() (theta float64, ok bool)
}

// About is what never changes about a screen.
type About struct {
	Name    string      // its command
	Title   locale.Text // its tab
	Summary locale.Text
	Adds    locale.Text // what space adds
	Panes   []Place
	Split   float64        // the left column's share of the width
	Hides   bool           // it has a truth to reveal
	Takes   *recorded.Kind // the data that it reads, if any
	Steps   bool           // what space adds is not data, so real data take it too
	Tosses  bool           // it takes flips by hand
}

// Base is embedded in every screen. It holds the seed, and answers the actions
// that a screen has no use for.
type Base struct {
	Seed int64
}

// SeedField lets the session read and set the seed.
func (b *Base) SeedField() *int64 { return &b.Seed }

// Open has nothing to check.
func (*Base) Open(setting.Given, *Files) error { return nil }

// Renew moves to another seed.
func (b *Base) Renew() { b.Seed = sim.NextSeed(b.Seed) }

// Toss declines.
func (*Base) Toss(bool) Outcome { return Tell("Real flips go on the Flip and Overfit screens.") }

// Reveal declines.
func (*Base) Reveal() Outcome { return Tell("Nothing is hidden on this screen.") }

// Take declines.
func (*Base) Take(Source) Outcome { return Refuse(NoPaste) }

// Drag does nothing.
func (*Base) Drag(string, float64, float64) {}

// Hiding is false.
func (*Base) Hiding() bool { return false }

// Truth is not known.
func (*Base) Truth() (float64, bool) { return 0, false }

// Slow is false.
func (*Base) Slow() bool { return false }

// Data is none.
func (*Base) Data() Data { return Data{} }

// SavedAs has nothing to note.
func (*Base) SavedAs(string) {}
