package export

import (
	"fmt"
	"image"
	"image/png"
	"io"
	"math"
	"regexp"
	"strconv"
	"testing"

	"gonum.org/v1/plot/vg"

	"thumbtack/ui/chart"
)

// The MLE's mark is a disc of this radius, in points. The one in the legend is smaller.
const markRadius = 8.16

// markInSVG is the centre of the MLE's mark, from the slide's lower left corner.
func markInSVG(t *testing.T, r io.Reader) (centre vg.Point, ok bool) {
	t.Helper()
	svg, err := io.ReadAll(r)
	if err != nil {
		t.Fatal(err)
	}
	// A disc's path starts at its right edge.
	const disc = `d="M([\d.]+),([\d.]+)A%v,[^"]*" style="fill:#%02X%02X%02X"`
	ink := chart.MLE.Color(false)
	match := regexp.MustCompile(fmt.Sprintf(disc, markRadius, ink.R, ink.G, ink.B)).FindSubmatch(svg)
	if match == nil {
		return vg.Point{}, false
	}
	x, _ := strconv.ParseFloat(string(match[1]), 64)
	y, _ := strconv.ParseFloat(string(match[2]), 64)
	return vg.Point{X: vg.Length(x - markRadius), Y: vg.Length(y)}, true
}

// markInPNG is as markInSVG, to within a point or two.
func markInPNG(t *testing.T, r io.Reader) (centre vg.Point, ok bool) {
	t.Helper()
	const pixelsPerPoint = 2
	picture, err := png.Decode(r)
	if err != nil {
		t.Fatal(err)
	}
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if isMarkAt(picture, x, y) {
				return vg.Point{X: vg.Length(x) / pixelsPerPoint, Y: slideHeight - vg.Length(y)/pixelsPerPoint}, true
			}
		}
	}
	return vg.Point{}, false
}

// isMarkAt reports whether the MLE's colour reaches further from (x, y) in all
// four directions than it does in any line, letter or legend.
func isMarkAt(picture image.Image, x, y int) bool {
	const reach = 12 // pixels
	ink := chart.MLE.Color(false)
	for d := -reach; d <= reach; d++ {
		if picture.At(x+d, y) != ink || picture.At(x, y+d) != ink {
			return false
		}
	}
	return true
}

func TestPicturesMarkTheMLE(t *testing.T) {
	// Where the likelihood's pane has θ = 0, θ = 1 and the curve's peak, in points.
	const left, right, peak, tolerance = 88, 921, 370, 10
	finders := map[Format]func(*testing.T, io.Reader) (vg.Point, bool){SVG: markInSVG, PNG: markInPNG}
	for format, find := range finders {
		for _, heads := range []int{3, 8} {
			line := fmt.Sprintf("flip --heads %d --tails %d --prior 20,20 --pane likelihood", heads, 10-heads)
			mle := vg.Length(heads) / 10
			want := vg.Point{X: left + mle*(right-left), Y: peak}
			got, ok := find(t, written(t, line, format))
			if !ok {
				t.Errorf("%s as %s: no mark", line, format)
				continue
			}
			if off := got.Sub(want); math.Hypot(off.X.Points(), off.Y.Points()) > tolerance {
				t.Errorf("%s as %s: the mark is at %v, want %v", line, format, got, want)
			}
		}
	}
}
