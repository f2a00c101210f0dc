// Package lab is the screens, without the terminal: each one's settings, what
// the keys do to them, and the report that they give. It is the only package in
// ui that asks for numbers.
package lab

import (
	"io"

	"thumbtack/sim"
	"thumbtack/ui/chart"
	"thumbtack/ui/locale"
)

// screens lists the labs in the order of their tabs.
var screens = []func() lab{newFlip, newBound, newOverfit, newCurve}

// lab is one screen's state. An action works on a clone, so a Session, once
// made, never changes. An action's error is a remark for the user: why nothing
// happened, or what did.
type lab interface {
	about() About
	clone() lab
	// settings are bound to this lab and to shared.
	settings(shared *Shared) []Setting
	// open finishes setting up once flags are in: it checks them against each
	// other and reads files.
	open(given given, stdin io.Reader) error
	report(w *writer, shared Shared)
	add(count int64) error

	// The base has a default for each of these.
	base() *common
	toss(head bool) error
	reveal() error
	renew()
	paste(text string) error
	slow() bool
	holdsData() bool // that a person put in and that are in no file
	unsaved() func(io.Writer) error
	savedAs(path string)
}

// About is what never changes about a screen.
type About struct {
	Name    string      // its command
	Title   locale.Text // its tab
	Summary locale.Text
	Adds    locale.Text // what space adds
	Plot    chart.Style // its default style
	Panes   []Place
	Split   float64 // the left column's share of the width, if not half
	Hidden  bool    // it has a truth to reveal
	Tosses  bool    // it takes flips by hand
}

// Screens describes every lab.
func Screens() []About {
	all := make([]About, len(screens))
	for i, open := range screens {
		all[i] = open().about()
	}
	return all
}

// common is the state that every lab has, and its answer to keys it has no use for.
type common struct {
	seed int64
}

func (c *common) base() *common { return c }

func (c *common) renew() { c.seed = sim.NextSeed(c.seed) }

func (*common) open(given, io.Reader) error { return nil }

func (*common) toss(bool) error { return locale.Say("Real flips go on the Flip and Overfit screens.") }

func (*common) reveal() error { return locale.Say("Nothing is hidden on this screen.") }

func (*common) paste(string) error { return locale.Say("This screen takes no pasted data.") }

func (*common) slow() bool { return false }

func (*common) holdsData() bool { return false }

func (*common) unsaved() func(io.Writer) error { return nil }

func (*common) savedAs(string) {}

// grow adds count to *n, stopping at limit with the remark why.
func grow(n *int64, count, limit int64, why locale.Text) error {
	if *n += count; *n <= limit {
		return nil
	}
	*n = limit
	return locale.Say(why, locale.Count(limit))
}

const (
	atLimit locale.Text = "Stopped at the limit of %s."
	atEnd   locale.Text = "That is the end of the record, %s in all. Press n for simulated data."
)
