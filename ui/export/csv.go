package export

import (
	"encoding/csv"
	"io"
	"math"
	"slices"
	"strconv"
	"unicode/utf8"

	"thumbtack/sim/recorded"
	"thumbtack/ui/chart"
	"thumbtack/ui/chart/vector"
	"thumbtack/ui/lab"
)

// byteOrderMark starts a file that is not all ASCII, which Excel would otherwise take for the system's own encoding.
const byteOrderMark = "\ufeff"

// writeCSV writes recorded flips whole, unless states are compared.
// For anything else it writes a row for each point of each figure.
func writeCSV(w io.Writer, r lab.Report, toFile bool) error {
	if r.Data.CSV != nil && r.Versus == nil {
		if toFile && r.Data.NeedsNames {
			_, _ = io.WriteString(w, byteOrderMark) // a writer that fails here fails below too
		}
		return r.Data.CSV(w)
	}
	return writeRows(w, pointRows(r), toFile)
}

func writeRows(w io.Writer, rows [][]string, toFile bool) error {
	isBeyondASCII := func(cell string) bool { return utf8.RuneCountInString(cell) < len(cell) }
	if toFile && slices.ContainsFunc(slices.Concat(rows...), isBeyondASCII) {
		rows[0][0] = byteOrderMark + rows[0][0]
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// pointRows is a header and the points. A last column names the state, if there are several.
func pointRows(r lab.Report) [][]string {
	rows := [][]string{{"pane", "series", "kind", "x", "y", "x_end", "y_end"}}
	if r.Versus == nil {
		for _, place := range r.About.Shown(lab.Large, r.Pane) {
			rows = append(rows, figureRows(r, place.Name, r.Figure(place.Name, vector.Detail))...)
		}
		return rows
	}
	rows[0] = append(rows[0], "state")
	for _, f := range r.Compare(r.OnlyPane(), vector.Detail).Figures {
		state := recorded.AsText(r.Plot.Spell(f.Title.Full()))
		for _, row := range figureRows(r, r.OnlyPane(), f) {
			rows = append(rows, append(row, state))
		}
	}
	return rows
}

func figureRows(r lab.Report, pane string, f chart.Figure) [][]string {
	var rows [][]string
	for _, l := range f.Layers {
		rows = append(rows, layerRows(pane, recorded.AsText(r.Plot.Spell(l.Name)), l)...)
	}
	return rows
}

// layerRows is a row for each of the layer's points that is defined.
func layerRows(pane, series string, l chart.Layer) [][]string {
	var rows [][]string
	for i := range max(len(l.X), len(l.Y)) {
		x, xOK := cell(l.X, i)
		y, yOK := cell(l.Y, i)
		end, endOK := cell(l.End, i)
		if !xOK || !yOK || !endOK {
			continue
		}
		xEnd, yEnd := end, ""
		if l.Kind == chart.Band || l.Kind == chart.Drops {
			xEnd, yEnd = "", end
		}
		rows = append(rows, []string{pane, series, kinds[l.Kind], x, y, xEnd, yEnd})
	}
	return rows
}

// kinds is the word for each kind of layer in the "kind" column.
var kinds = [...]string{
	chart.Line: "line", chart.Band: "band", chart.Bars: "bar", chart.Stems: "point", chart.Spans: "interval",
	chart.Beams: "bar", chart.Points: "point", chart.Marker: "marker", chart.VRule: "rule", chart.HRule: "rule",
	chart.Path: "line", chart.Drops: "interval",
}

// cell is the i-th value as text, which is empty if the layer has no such value
// or it is infinite. An undefined value is not ok.
func cell(values []float64, i int) (text string, ok bool) {
	const exactBelow = 1e15 // a float64 holds every whole number up to here
	if i >= len(values) || math.IsInf(values[i], 0) {
		return "", true
	}
	x := values[i]
	switch {
	case math.IsNaN(x):
		return "", false
	case x == math.Trunc(x) && math.Abs(x) < exactBelow:
		return strconv.FormatInt(int64(x), 10), true
	}
	return strconv.FormatFloat(x, 'g', -1, 64), true
}
