// Package recorded reads the flips and points that people recorded, from text
// and from .xlsx workbooks, and saves them in forms that it reads back.
//
// A reader works out the layout from the first rows and then streams the rest.
// Whatever it skips is reported, and whatever is unclear is refused with a
// Message. docs/data.md describes the forms.
package recorded

// Limits on what is read.
const (
	MaxBytes  = 256 << 20 // of a file, or of a workbook once unpacked
	MaxPoints = 100_000
	MaxFlips  = 1_000_000_000_000
)

// Options settle what a file leaves open. Each is the value of a flag, and may
// be empty.
type Options struct {
	Column    string // --column: a name, a number from 1, or "all"
	HeadLabel string // --head-label: the label that counts as heads
	Rows      string // --rows: "each" or "running"
	Encoding  string // --encoding: a name that KnownEncoding accepts
	X, Y      string // --x and --y: a name, or a number from 1
}
