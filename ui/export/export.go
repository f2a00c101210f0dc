// Package export writes a screen's report in a file format, one format a file.
package export

import (
	"io"

	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

// Format is a kind of output. All but Text are also their file's extension.
type Format string

// The formats. Text is the screen itself, which package ui draws.
const (
	Text Format = "text"
	JSON Format = "json"
	CSV  Format = "csv"
	SVG  Format = "svg"
	PNG  Format = "png"
)

// Formats lists them all.
var Formats = []Format{Text, JSON, CSV, SVG, PNG}

// Options is how to write a report.
type Options struct {
	Dark   bool // a picture has a dark background
	ToFile bool // and not to a terminal or another program
}

// Write reports on the session's screen in any format but Text.
func Write(w io.Writer, format Format, session lab.Session, options Options) error {
	switch format {
	case CSV:
		return writeCSV(w, session.Report(), options.ToFile)
	case SVG:
		return writeSVG(w, session.Report(), options.Dark)
	case PNG:
		session.Lang = locale.English // the font has no Hangul
		return writePNG(w, session.Report(), options.Dark)
	default:
		return writeJSON(w, session.Report())
	}
}
