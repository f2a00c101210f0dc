// Package export writes a screen's report in a file format, one format a file.
package export

import (
	"io"

	"gonum.org/v1/plot/vg"

	"thumbtack/ui/lab"
)

// Format is a kind of output. All but Text are also their file's extension.
type Format string

// The formats. Text is the screen itself, which package ui draws.
const (
	Text     Format = "text"
	JSON     Format = "json"
	CSV      Format = "csv"
	SVG      Format = "svg"
	PNG      Format = "png"
	PDF      Format = "pdf"
	Markdown Format = "md"
)

// LessonFormats lists those of a lesson.
var LessonFormats = []Format{Text, JSON, CSV, Markdown}

// Formats lists those of a screen.
var Formats = []Format{Text, JSON, CSV, SVG, PNG, PDF}

// IsFigure reports whether the format is a picture.
func (f Format) IsFigure() bool { return f == SVG || f == PNG || f == PDF }

// Page is a size in millimetres.
type Page struct {
	Width, Height float64
}

// Options is how to write a report.
type Options struct {
	Dark   bool // a picture has a dark background
	ToFile bool // the output is a file, so CSV may start with a byte order mark
	Bare   bool // a picture has the plots alone
	Page   Page // of a picture; zero for a slide

	forViewer bool // text stays text, for a viewer's own fonts to draw
}

func (o Options) size() (width, height vg.Length) {
	if o.Page == (Page{}) {
		return slideWidth, slideHeight
	}
	return vg.Length(o.Page.Width) * vg.Millimeter, vg.Length(o.Page.Height) * vg.Millimeter
}

// Write reports on the session's screen in any format but Text.
func Write(w io.Writer, format Format, session lab.Session, options Options) error {
	switch format {
	case CSV:
		return writeCSV(w, session.Report(), options.ToFile)
	case SVG:
		return writeSVG(w, session.Report(), options)
	case PNG:
		return writePNG(w, session.Report(), options)
	case PDF:
		return writePDF(w, session.Report(), options)
	default:
		return writeJSON(w, session.Report())
	}
}
