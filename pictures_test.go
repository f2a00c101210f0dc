//go:build unix

package main

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"thumbtack/ui/chart"
)

const cellWidth, cellHeight = 10, 20

// showsPictures makes the terminal an iTerm2, and returns its pixels. The lock guards them.
func (p *terminal) showsPictures() *image.RGBA {
	pixels := image.NewRGBA(image.Rect(0, 0, 80*cellWidth, 24*cellHeight))
	p.mu.Lock()
	p.screen.RegisterOscHandler(1337, func(data []byte) bool {
		_, content, _ := bytes.Cut(data, []byte(":"))
		tile, err := png.Decode(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(content)))
		if err != nil {
			p.Error(err)
			return true
		}
		cursor := p.screen.CursorPosition()
		at := tile.Bounds().Add(image.Pt(cursor.X*cellWidth, cursor.Y*cellHeight))
		draw.Draw(pixels, at, tile, image.Point{}, draw.Src)
		return true
	})
	p.mu.Unlock()
	for !strings.Contains(p.output(), "\x1b[16t") { // the question
		time.Sleep(5 * time.Millisecond)
	}
	p.types("\x1bP>|iTerm2 3.5\x1b\\\x1b[6;20;10t\x1b[?62;22c")
	return pixels
}

// middleOf is the pixel at the middle of the last place where the screen has a text.
func middleOf(screen, text string) (x, y float64) {
	before := screen[:strings.LastIndex(screen, text)]
	column := ansi.StringWidth(before[strings.LastIndex(before, "\n")+1:]) + ansi.StringWidth(text)/2
	return (float64(column) + 0.5) * cellWidth, (float64(strings.Count(before, "\n")) + 0.5) * cellHeight
}

// discOf is the centre of the pixels that lie deep inside an area of a colour, as those of a line do not.
func discOf(pixels *image.RGBA, ink color.RGBA) (x, y float64) {
	const depth = 6
	var count float64
	for row := range pixels.Rect.Dy() {
		for column := range pixels.Rect.Dx() {
			has := func(dx, dy int) bool { return pixels.RGBAAt(column+dx, row+dy) == ink }
			if has(0, 0) && has(depth, 0) && has(-depth, 0) && has(0, depth) && has(0, -depth) {
				x, y, count = x+float64(column), y+float64(row), count+1
			}
		}
	}
	return x / count, y / count
}

func TestThePictureHasTheMLEWhereTheAxesSay(t *testing.T) {
	p := start(t, `exec "$0" --flips TTTHHHHHHH --pane likelihood --without map --theme dark`).shows("MLE")
	pixels := p.showsPictures()
	p.shows(`^[^▁▂▃▄▅▆▇]*$`)
	p.mu.Lock()
	frame := p.screen.String()
	p.mu.Unlock()
	p.types("q").shows("thumbtack flip") // by now every picture has come
	p.mu.Lock()
	defer p.mu.Unlock()
	x, y := discOf(pixels, chart.MLE.Color(true))
	left, _ := middleOf(frame, "0.6")
	right, _ := middleOf(frame, "0.8")
	_, upper := middleOf(frame, "−6")
	_, lower := middleOf(frame, "−12")
	theta, logL := 0.6+0.2*(x-left)/(right-left), -6-6*(y-upper)/(lower-upper)
	if !(math.Abs(theta-0.7) < 0.01 && math.Abs(logL-(7*math.Log(0.7)+3*math.Log(0.3))) < 0.1) {
		t.Errorf("the mark is at θ = %v, ln L = %v, by the axes of\n%s", theta, logL, frame)
	}
}
