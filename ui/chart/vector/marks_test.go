package vector

import (
	"image"
	"image/color"
	"math"
	"testing"

	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"

	"thumbtack/ui/chart"
)

// The test picture has a plot of 200×200 pixels inside a margin. Its x axis
// runs from 0 to 10, and its y axis from 0 to 100.
const (
	side   = 200
	margin = 20
)

func pixel(x, y float64) image.Point {
	return image.Pt(margin+int(x*side/10), margin+side-int(y*side/100))
}

// area is the pixels between two corners that are given in the axes' units.
func area(x0, y0, x1, y1 float64) image.Rectangle {
	return image.Rectangle{Min: pixel(x0, y0), Max: pixel(x1, y1)}.Canon()
}

// painted is a layer's marks on a clear ground.
func painted(l chart.Layer, dark bool) image.Image {
	const whole = side + 2*margin
	canvas := vgimg.NewWith(vgimg.UseWH(whole, whole), vgimg.UseDPI(72), vgimg.UseBackgroundColor(color.Transparent))
	f := chart.Figure{X: chart.Axis{Max: 10}, Y: chart.Axis{Max: 100}, Empty: "not a mark"}
	f.Add(l.Tagged("not a mark either"))
	Painter{Dark: dark, Size: 24}.Marks(draw.Crop(draw.New(canvas), margin, -margin, margin, -margin), f)
	return canvas.Image()
}

// inkBounds is the least rectangle that holds all the ink.
func inkBounds(picture image.Image) image.Rectangle {
	var bounds image.Rectangle
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if _, _, _, alpha := picture.At(x, y).RGBA(); alpha > 0 {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

type values = []float64

var markCases = map[string]struct {
	layer  chart.Layer
	inked  []image.Point   // in the role's colour
	clear  []image.Point   // untouched, though among the marks
	extent image.Rectangle // of the marks, leaving aside their thickness
}{
	"line with a gap": {
		layer: chart.Layer{Role: chart.MLE, X: values{1, 3, 4, 5, 7}, Y: values{20, 60, math.NaN(), 60, 60}},
		inked: []image.Point{pixel(2, 40), pixel(6, 60)}, clear: []image.Point{pixel(4, 60), pixel(5, 30)},
		extent: area(1, 20, 7, 60),
	},
	"band": {
		layer: chart.Layer{
			Kind: chart.Band, Role: chart.Shade, X: values{2, 6}, Y: values{10, 50}, End: values{40, 80},
		},
		inked: []image.Point{pixel(3, 25), pixel(5, 65)}, clear: []image.Point{pixel(3, 70), pixel(5, 20)},
		extent: area(2, 10, 6, 80),
	},
	"bars": {
		layer: chart.Layer{Kind: chart.Bars, Role: chart.Miss, X: values{1, 3}, End: values{3, 5}, Y: values{30, 70}},
		inked: []image.Point{pixel(2, 1), pixel(2, 29), pixel(4, 69)}, clear: []image.Point{pixel(2, 32)},
		extent: area(1, 0, 5, 70),
	},
	"stems": {
		layer: chart.Layer{Kind: chart.Stems, Role: chart.MAP, X: values{2, 7}, Y: values{30, 60}},
		inked: []image.Point{pixel(2, 30), pixel(7, 60), pixel(7, 5)}, clear: []image.Point{pixel(2, 45)},
		extent: area(2, 0, 7, 60),
	},
	"spans": {
		layer: chart.Layer{Kind: chart.Spans, Role: chart.MLE, X: values{1, 4}, End: values{3, 9}, Y: values{20, 70}},
		inked: []image.Point{pixel(2, 20), pixel(8, 70)}, clear: []image.Point{pixel(5, 20), pixel(8, 65)},
		extent: area(1, 20, 9, 70),
	},
	"beams": {
		layer: chart.Layer{Kind: chart.Beams, Role: chart.MAP, X: values{0}, End: values{6}, Y: values{30}},
		inked: []image.Point{pixel(1, 25), pixel(5.9, 35)}, clear: []image.Point{pixel(6.1, 30)},
		extent: area(0, 30, 6, 30),
	},
	"points": {
		layer: chart.Layer{Kind: chart.Points, Role: chart.Bound, X: values{2, 8}, Y: values{70, 40}},
		inked: []image.Point{pixel(2, 70), pixel(8, 40)}, clear: []image.Point{pixel(5, 55)},
		extent: area(2, 40, 8, 70),
	},
	"marker": {
		layer: chart.Mark(chart.Truth, "", 3, 80),
		inked: []image.Point{pixel(3, 80)}, extent: area(3, 80, 3, 80),
	},
	"marker above the plot": {
		layer: chart.Mark(chart.Guess, "", 3, math.Inf(1)),
		inked: []image.Point{pixel(3, 100)}, extent: area(3, 100, 3, 100),
	},
	"vertical rule": {
		layer: chart.Vertical(chart.Truth, "", 7),
		inked: []image.Point{pixel(7, 1), pixel(7, 97)}, extent: area(7, 0, 7, 100),
	},
	"horizontal rule": {
		layer: chart.Horizontal(chart.Prior, "", 30),
		inked: []image.Point{pixel(0.1, 30), pixel(9.7, 30)}, extent: area(0, 30, 10, 30),
	},
}

func TestEachKindPutsInkWhereTheAxesSay(t *testing.T) {
	const thickness = 18 // pixels from the middle of the thickest mark to its edge
	for name, c := range markCases {
		picture := painted(c.layer, false)
		for _, at := range c.inked {
			if got, want := picture.At(at.X, at.Y), c.layer.Role.Color(false); got != want {
				t.Errorf("%s: %v at %v, want %v", name, got, at, want)
			}
		}
		for _, at := range c.clear {
			if got := picture.At(at.X, at.Y); got != (color.RGBA{}) {
				t.Errorf("%s: %v at %v, want no ink", name, got, at)
			}
		}
		if got := inkBounds(picture); !got.In(c.extent.Inset(-thickness)) {
			t.Errorf("%s: ink in %v, far from %v", name, got, c.extent)
		}
	}
}

func TestADarkGroundHasItsOwnColours(t *testing.T) {
	at := pixel(5, 50)
	picture := painted(chart.Mark(chart.MLE, "", 5, 50), true)
	if got, want := picture.At(at.X, at.Y), chart.MLE.Color(true); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestWhatIsUndefinedLeavesNoInk(t *testing.T) {
	undefined := values{math.NaN()}
	for kind := chart.Line; kind <= chart.HRule; kind++ {
		l := chart.Layer{Kind: kind, Role: chart.MLE, X: undefined, Y: undefined, End: undefined}
		if got := inkBounds(painted(l, false)); !got.Empty() {
			t.Errorf("kind %d: ink in %v", kind, got)
		}
	}
}
