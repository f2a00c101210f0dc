// Package page arranges one frame of the terminal and draws it. A Page says
// what to show, Layout turns that and a size into regions, and Draw draws them.
package page

import (
	"fmt"
	"slices"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/picture"
	"thumbtack/ui/chart/term"
	"thumbtack/ui/locale"
)

// Size is a window's size in cells.
type Size struct {
	W, H int
}

// Holds reports whether s is at least as wide and as high as other.
func (s Size) Holds(other Size) bool { return s.W >= other.W && s.H >= other.H }

// isUpright reports whether a window leaves its plots more height than width, as a tablet may.
func (s Size) isUpright() bool {
	const rowsOfText = 8
	return term.RowHeight*(s.H-rowsOfText) > s.W
}

// Smallest is the least size that holds a page.
var Smallest = Size{40, 12}

// Page is the tabs in the first row, the hints in the last, and a body between.
type Page struct {
	Lang   locale.Lang
	Style  chart.Style
	Studio *picture.Studio // nil unless plots are drawn in pixels
	Tabs   []locale.Text
	Tab    int            // the one that is showing
	Badge  []chart.Phrase // at the right of the tabs
	Body   Body
	Hints  []chart.Phrase
}

// Body is a Screen, a List, a Help, a Box or a Table.
type Body interface {
	arrange(l *layout, area term.Rect)
}

// Part is what a region holds.
type Part int

// The parts. Those that come in lists are told apart by a region's Index.
const (
	Text        Part = iota // anything that is only there to be read
	Tab                     // of Page.Tabs
	Hint                    // of Page.Hints
	Pane                    // of the screen's About.Panes
	Control                 // of Screen.Controls
	Entry                   // of List.Entries, or of Help.Rows
	PaneName                // of the screen's About.Panes, in the row of their names
	NextIdea                // the one that > brings in
	Answer                  // of a lesson's question, from 1
	Less                    // the ‹ of a control
	More                    // its ›
	NextControl             // the … that stands for one out of view
	Column                  // of a Table
	Row                     // of a Table
)

// Region is a block of cells and what it holds.
type Region struct {
	term.Rect
	Part  Part
	Index int
	draw  func(*term.Canvas)
}

// Layout is the page's regions in a window, from the back to the front.
func (p Page) Layout(size Size) []Region {
	l := &layout{Ruler: term.Ruler{Style: p.Style}, Lang: p.Lang, size: size}
	area := term.Rect{W: size.W, H: size.H}
	if !size.Holds(Smallest) {
		least := fmt.Sprintf("%d×%d", Smallest.W, Smallest.H)
		l.paragraph(area, chart.Plain, l.T("Make the window at least %s, or press q.", least))
		return l.regions
	}
	p.arrangeTabs(l, area.TakeTop(1))
	l.row(Hint, inset(area.TakeBottom(1), 1), 2, p.Hints)
	p.Body.arrange(l, area)
	return l.regions
}

// Frame is a page as drawn.
type Frame struct {
	Text     string // its rows, as the terminal takes them
	Tiles    []picture.Tile
	Drawings []picture.Drawing
	regions  []Region
	plots    []term.Plot
}

// Draw draws the page in a window.
func (p Page) Draw(size Size, theme *term.Theme) Frame {
	c, regions := term.NewCanvas(size.W, size.H, p.Style, theme), p.Layout(size)
	c.UsePictures(p.Studio)
	for _, region := range regions {
		region.draw(c)
	}
	tiles, drawings := c.Pictures()
	return Frame{Text: c.String(), Tiles: tiles, Drawings: drawings, regions: regions, plots: c.Plots()}
}

// At is the front region at a cell that takes clicks. Where there is none, its Part is Text.
func (f Frame) At(x, y int) Region {
	for _, region := range slices.Backward(f.regions) {
		if region.Part != Text && region.Has(x, y) {
			return region
		}
	}
	return Region{}
}

// PlotAt is the plot that a cell is in, or else the zero Plot.
func (f Frame) PlotAt(x, y int) term.Plot {
	for _, plot := range f.plots {
		if plot.Has(x, y) {
			return plot
		}
	}
	return term.Plot{}
}

func (p Page) arrangeTabs(l *layout, r term.Rect) {
	const badgeRoom, badgeGap = 14, 3
	tabs := make([]chart.Phrase, len(p.Tabs))
	for i, title := range p.Tabs {
		name := " " + l.T(title) + " "
		tabs[i] = chart.Faint.Say(name, "")
		if i == p.Tab {
			tabs[i] = chart.Chosen.Say(name)
		}
	}
	end := l.row(Tab, term.Rect{X: r.X, Y: r.Y, W: r.W - badgeRoom}, 0, tabs)
	_, width := l.Fit(p.Badge, r.W-end-2, badgeGap)
	l.row(Text, term.Rect{X: r.W - 1 - width, Y: r.Y, W: width}, badgeGap, p.Badge)
}
