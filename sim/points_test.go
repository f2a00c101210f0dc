package sim

import (
	"math"
	"testing"
)

func TestPointsStayPut(t *testing.T) {
	few, many := Points{1, Sine, 0.3}, Points{1, Cubic, 0.6}
	xs, more := few.X(10), many.X(50)
	ys, others := few.Y(xs, 1)[0], many.Y(more, 21)[0]
	for i, x := range xs {
		draw := (ys[i] - Sine.At(x)) / few.Noise
		otherDraw := (others[i] - Cubic.At(x)) / many.Noise
		if x != more[i] || math.Abs(draw-otherDraw) > 1e-12 {
			t.Errorf("point %d was drawn again", i)
		}
	}
}

func TestSineIsTheSine(t *testing.T) {
	for x := 0.0; x <= 1; x += 1.0 / 1024 {
		if got, want := Sine.At(x), math.Sin(2*math.Pi*x); math.Abs(got-want) > 1e-15 {
			t.Fatalf("at %v: %v, want %v", x, got, want)
		}
	}
}
