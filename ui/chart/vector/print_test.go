package vector

import (
	"fmt"
	"image/color"
	"os"
	"strings"
	"testing"

	"thumbtack/ui/chart"
	"thumbtack/ui/lab/labtest"
)

func TestTheFontsHaveAllOurText(t *testing.T) {
	catalogue, err := os.ReadFile("../../locale/korean.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range string(catalogue) + "⁰⁵⁹⁻" {
		if !strings.ContainsRune("?\n", r) && runs(string(r), 10)[0].text == "?" {
			t.Errorf("no font has %c", r)
		}
	}
}

// inGrey is all that sets a series apart on a page without colour.
func inGrey(l chart.Layer) string {
	p := Painter{Size: 10, ForPrint: true}
	grey := func(ink color.Color) uint8 { return color.GrayModel.Convert(ink).(color.Gray).Y / 90 }
	switch l.Kind {
	case chart.Points, chart.Stems, chart.Marker:
		return fmt.Sprint("glyph", shapes[l.Role], l.Role == chart.Data)
	case chart.Bars, chart.Beams, chart.Band:
		return fmt.Sprint("area", grey(p.fill(l)), p.isOutlined(l))
	}
	pen := p.pen(l)
	return fmt.Sprint("line", l.Kind == chart.Drops, l.Kind == chart.Spans, pen.Width, pen.Dashes)
}

func TestSeriesDifferInGrey(t *testing.T) {
	for _, line := range labtest.States {
		r := labtest.Open(t, line).Report()
		for _, place := range r.About.Panes {
			seen := map[string]string{}
			for _, l := range r.Figure(place.Name, Detail).Legend() {
				if other, isTaken := seen[inGrey(l)]; isTaken {
					t.Errorf("%s, %s: %s looks like %s", line, place.Name, l.Name, other)
				}
				seen[inGrey(l)] = l.Name
			}
		}
	}
}
