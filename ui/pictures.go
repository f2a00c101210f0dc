package ui

import (
	"fmt"
	"image"
	"image/color"

	tea "charm.land/bubbletea/v2"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/picture"
	"thumbtack/ui/lab"
	"thumbtack/ui/page"
)

// pictures is what the terminal has said about showing them. Until it has, plots are in cells.
type pictures struct {
	studio   picture.Studio
	protocol tea.ImageProtocol
	oldKitty bool // it claims its own protocol, and then draws boxes

	// Encoding a frame leaves megabytes of garbage. The collector waits for the heap
	// to double, so these bytes, which are never touched, make it run less often.
	ballast []byte
}

func newPictures(dark bool) pictures {
	var p pictures
	p.setGround(chart.Background(dark), dark)
	return p
}

func (p *pictures) setGround(ground color.Color, dark bool) {
	p.studio.Ground, p.studio.Dark = color.RGBAModel.Convert(ground).(color.RGBA), dark
}

func (p *pictures) setSupport(support tea.ImageSupportMsg) {
	p.protocol = support.Protocol
	p.studio.Cell = image.Pt(support.CellWidth, support.CellHeight)
	p.studio.Sixel = support.Protocol == tea.ImageProtocolSixel
}

// useVectors is for a web page, which stretches them to its own cells.
func (p *pictures) useVectors() { p.studio.Cell, p.studio.Vectors = image.Pt(12, 24), true }

func (p *pictures) setTerminal(name string) {
	const firstGoodMinor = 28
	var minor int
	_, err := fmt.Sscanf(name, "kitty(0.%d", &minor)
	p.oldKitty = p.oldKitty || err == nil && minor < firstGoodMinor
}

// usable reports whether the terminal can show pictures. Bubble Tea's half blocks are no use for a plot.
func (p *pictures) usable(window page.Size) bool {
	const mostPixels = 30e6 // in the window; more is a terminal's mistake
	cell := p.studio.Cell
	isPlausible := max(cell.X, cell.Y) < 1000 && cell.X*window.W*cell.Y*window.H <= mostPixels
	hasProtocol := p.protocol != tea.ImageProtocolAuto && p.protocol != tea.ImageProtocolHalfBlocks
	return p.studio.Vectors || isPlausible && hasProtocol && !p.oldKitty
}

// learnOfPictures takes the terminal's answer, and says so if pictures were asked for in vain.
func (m *model) learnOfPictures(support tea.ImageSupportMsg) {
	m.pictures.setSupport(support)
	if m.pictures.usable(m.size) && m.pictures.ballast == nil {
		m.pictures.ballast = make([]byte, 20<<20)
	}
	if m.session.Plot == chart.StylePixels && m.style() != chart.StylePixels {
		m.tell("This terminal cannot show pictures, so plots are drawn in blocks.")
	}
}

// style is the one in which plots are drawn now.
func (m *model) style() chart.Style { return m.session.Plot.On(m.pictures.usable(m.size)) }

// studio is nil unless plots are drawn in pixels.
func (m *model) studio() *picture.Studio {
	if m.style() != chart.StylePixels {
		return nil
	}
	return &m.pictures.studio
}

// cycleStyle goes to the next style that looks different here.
func (m *model) cycleStyle() {
	next := map[chart.Style]chart.Style{
		chart.StylePixels: chart.StyleBlocks, chart.StyleBlocks: chart.StyleLines, chart.StyleLines: chart.StyleDots,
		chart.StyleDots: chart.StyleASCII, chart.StyleASCII: chart.StyleAuto,
	}
	m.do(lab.Set("plot", string(next[m.style()])))
}
