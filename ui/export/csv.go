package export

import (
	"encoding/csv"
	"io"
	"math"
	"strconv"
	"strings"

	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
)

// writeCSV writes recorded flips whole. For anything else it writes a row for
// each point of each figure.
func writeCSV(w io.Writer, session lab.Session) error {
	r, spell := session.Report(), session.Plot.Spell
	if r.Record != nil {
		return r.Record(w)
	}
	out := csv.NewWriter(w)
	row := func(cells ...string) { _ = out.Write(cells) } // Error has the first failure
	row("pane", "series", "kind", "x", "y", "x_end", "y_end")
	for _, place := range r.About.Shown(lab.Large, session.Pane) {
		for _, l := range draw(r, place).Layers {
			name := inert(spell(l.Name))
			for i := range max(len(l.X), len(l.Y)) {
				x, hasX := cell(l.X, i)
				y, hasY := cell(l.Y, i)
				end, hasEnd := cell(l.End, i)
				switch {
				case !hasX || !hasY || !hasEnd:
				case l.Kind == chart.Band:
					row(place.Name, name, kinds[l.Kind], x, y, "", end)
				default:
					row(place.Name, name, kinds[l.Kind], x, y, end, "")
				}
			}
		}
	}
	out.Flush()
	return out.Error()
}

var kinds = [...]string{
	chart.Line: "line", chart.Band: "band", chart.Bars: "bar", chart.Stems: "point", chart.Spans: "interval",
	chart.Beams: "bar", chart.Points: "point", chart.Marker: "marker", chart.VRule: "rule", chart.HRule: "rule",
}

// cell is the i-th value, empty if the layer has none or it is infinite.
// An undefined one is no point at all.
func cell(values []float64, i int) (text string, defined bool) {
	if i >= len(values) || math.IsInf(values[i], 0) {
		return "", true
	}
	if x := values[i]; x == math.Trunc(x) && math.Abs(x) < 1e15 {
		return strconv.FormatInt(int64(x), 10), true
	}
	return strconv.FormatFloat(values[i], 'g', -1, 64), !math.IsNaN(values[i])
}

// inert keeps a spreadsheet from taking a name for a formula.
func inert(name string) string {
	if strings.IndexAny(name, "=+-@") == 0 {
		return "'" + name
	}
	return name
}
