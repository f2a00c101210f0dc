package ui

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/picture"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/screens"
	"thumbtack/ui/page"
)

// testWindow holds the latest that it was given.
type testWindow struct {
	Surround
	address string
}

func (*testWindow) Size() page.Size             { return page.Size{W: 80, H: 24} }
func (*testWindow) IsDark() bool                { return true }
func (*testWindow) Listen(func(tea.Msg))        {}
func (w *testWindow) Show(s Surround)           { w.Surround = s }
func (w *testWindow) SetAddress(command string) { w.address = command }

func (u user) inWindow() *testWindow {
	w := &testWindow{}
	u.look.Follow = true
	u.useWindow(w)
	return w
}

func TestTheAddressOpensTheSameState(t *testing.T) {
	u := open(t, "flip")
	w := u.inWindow()
	for _, step := range []func(){
		func() { u.keys("2 r p right") },
		func() { u.keys("x").send(Dropped{Content: strings.Repeat("HHT", 1000)}) },
		func() {
			u.send(Dropped{Content: "Name,Heads\nA,12\nB,9\n"})
			u.keys("2 0 enter").sees("N = 3,040")
		},
		func() { u.keys("tab tab tab tab 1") },
	} {
		step()
		opened, err := screens.All.Parse(w.address, lab.Start{Lang: u.session.Lang, Files: lab.AnyFiles(nil)})
		if err != nil || chart.InFull(opened.Report().Status[0]) != chart.InFull(u.session.Report().Status[0]) {
			t.Errorf("%s: %v", w.address, err)
		}
	}
	u.keys("tab 2 ]")
	if !strings.HasPrefix(w.address, "lesson peak --seed ") {
		t.Error(w.address)
	}
}

// Labels are placed by these cells, so a page must agree with a terminal about most of them.
func TestVectorsInkTheCellsThatPixelsDo(t *testing.T) {
	for _, line := range []string{"flip -n 50 --pane estimates", "bound --pane histogram", "curve --pane fit"} {
		u := open(t, line)
		w := u.inWindow()
		u.keys("space").screen()
		drawing := w.Drawings[len(w.Drawings)-1]
		plot := u.drawn.PlotAt(drawing.Cells.Min.X+5, drawing.Cells.Min.Y+5)
		inVectors, inPixels := u.pictures.studio, picture.Studio{Terminal: u.pictures.studio.Terminal}
		inPixels.Vectors = false
		asked := picture.Plot{Cells: drawing.Cells, Figure: plot.Figure}
		inked, missed := compareInk(inVectors.Draw(asked), inPixels.Draw(asked))
		if !strings.Contains(drawing.SVG, "<path") || 3*missed > inked {
			t.Errorf("%s: %d of %d cells differ", line, missed, inked)
		}
	}
}

func compareInk(got, want *picture.Picture) (inked, missed int) {
	for y := want.Cells.Min.Y; y < want.Cells.Max.Y; y++ {
		for x := want.Cells.Min.X; x < want.Cells.Max.X; x++ {
			isInked := want.At(x, y) == picture.Inked
			if isInked {
				inked++
			}
			if isInked != (got.At(x, y) == picture.Inked) {
				missed++
			}
		}
	}
	return inked, missed
}
