// Package recorded reads the flips and points that people recorded, and saves
// them in forms that it reads back. docs/data.md gives the rules.
//
//	file.go, workbook.go    bytes become sheets of text
//	reading.go              File.Read, which runs the steps below
//	records.go, table.go    a sheet becomes rows of cells
//	header.go, titles.go    which row is the header, and what stands above it
//	column.go, choose_*.go  the first rows and the Plan say which column is what
//	reader.go, row.go       one pass applies that to every row
//	doubts.go, summary.go   the rows that may not be data
//	flips.go, groups.go     the rows that are taken, and whose they are
//
// labels.go, leads.go, number.go, formats.go and names.go say what a single cell or heading means.
// A step that is in doubt raises a Question, which a fuller Plan answers. The
// package holds no display text.
package recorded

import "thumbtack/sim"

// Limits on what is read.
const (
	MaxBytes         = 256 << 20 // of text
	MaxWorkbookBytes = 32 << 20  // once unpacked
	MaxRowBytes      = 128 << 10 // of a row of a table; a sequence may be a line of any length
	MaxColumns       = 1000
	MaxPoints        = 100_000
	MaxFlips         = sim.MaxFlips
	MaxMagnitude     = 1e100 // of an x or a y
)

// Kind is what is to be read.
type Kind int

// The kinds.
const (
	OfFlips Kind = iota
	OfPoints
)

// Plan is how to read a file. Each field is a flag, and the table itself must
// settle those that are empty. A column is given by its name or its number from 1.
type Plan struct {
	Sheet string // a name, or a number from 1
	Lines Ranges // those that are data

	Column      string // the one that counts heads; or those of flips: one, "2-4" or AllColumns
	TailsColumn string
	TotalColumn string
	OutOf       int64 // the flips in each row
	HeadLabel   string
	Rows        string // Each or Running
	By          string // the column that names each row's group

	X, Y string
}

// Words in a Plan.
const (
	AllColumns = "all"
	Each       = "each"    // a row stands alone, and means just what it says
	Running    = "running" // a row holds the totals so far
)

// Role is what a column is read as.
type Role int

// The roles.
const (
	Unused Role = iota
	Heads       // flips, or counts of heads
	Tails
	Total
	Name // of the row's group
	X
	Y
)

// opposite is Tails for Heads, and Heads for Tails.
func (r Role) opposite() Role {
	if r == Heads {
		return Tails
	}
	return Heads
}

// Columns is the plan's field for a role other than Unused.
func (p *Plan) Columns(role Role) *string {
	return [...]*string{
		Heads: &p.Column, Tails: &p.TailsColumn, Total: &p.TotalColumn, Name: &p.By, X: &p.X, Y: &p.Y,
	}[role]
}

func (p Plan) namesAColumn() bool { return p.Column != "" && p.Column != AllColumns }

func (p Plan) isForCounts() bool {
	return p.OutOf > 0 || p.TailsColumn != "" || p.TotalColumn != "" || p.Rows == Running
}

func (p Plan) withColumns(role Role, columns string) Plan {
	*p.Columns(role) = columns
	return p
}

func (p Plan) withLines(lines Ranges) Plan {
	p.Lines = lines
	return p
}

func (p Plan) withRows(mode string) Plan {
	p.Rows = mode
	return p
}
