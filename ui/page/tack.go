package page

import (
	"math"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/term"
	"thumbtack/ui/lab"
)

// tacks is how the tack looks as it lies. Before the first flip it shows what heads is.
var tacks = map[lab.Tack]struct {
	rows [2]string // in cells
	tilt float64   // in a picture: radians clockwise from point up
}{
	lab.TackHeld:  {[2]string{"  │  ", "▀▀▀▀▀"}, 0},
	lab.TackHeads: {[2]string{"  │ H", "▀▀▀▀▀"}, 0},
	lab.TackTails: {[2]string{"▐▁▁▁T", "▐    "}, 2.1},
}

// tack draws one at (x, y), and returns the column after it.
func (l *layout) tack(x, y int, lie lab.Tack) int {
	r := term.Rect{X: x, Y: y, W: 5, H: 2}
	l.add(Text, 0, r, func(c *term.Canvas) {
		if c.Shape(r, tackOutline(tacks[lie].tilt)) {
			return
		}
		for i, row := range tacks[lie].rows {
			c.Text(x, y+i, chart.Plain, row)
		}
	})
	return x + r.W
}

// tackOutline is a pin on a domed head, seen from the side.
func tackOutline(tilt float64) []chart.Point {
	const radius, dome, rim, pin, tip = 0.4, 0.2, -0.2, 0.04, 0.45
	outline := []chart.Point{{X: -pin, Y: rim}, {X: -pin, Y: tip / 2}, {Y: tip}, {X: pin, Y: tip / 2}, {X: pin, Y: rim}}
	const pieces = 12
	for i := range pieces + 1 {
		sin, cos := math.Sincos(math.Pi * float64(i) / pieces)
		outline = append(outline, chart.Point{X: radius * cos, Y: rim - dome*sin})
	}
	sin, cos := math.Sincos(tilt)
	for i, p := range outline {
		outline[i] = chart.Point{X: p.X*cos + p.Y*sin, Y: p.Y*cos - p.X*sin}
	}
	return outline
}
