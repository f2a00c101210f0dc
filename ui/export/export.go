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

// Write reports on the session's screen in any format but Text. Pictures have a
// white background unless dark.
func Write(w io.Writer, format Format, session lab.Session, dark bool) error {
	switch format {
	case CSV:
		return writeCSV(w, session.Report())
	case SVG:
		return writeSVG(w, session.Report(), dark)
	case PNG:
		session.Lang = locale.English // the font has no Hangul
		return writePNG(w, session.Report(), dark)
	default:
		return writeJSON(w, session.Report())
	}
}
