package main

import (
	"fmt"
	"image"
	"strings"
	"syscall/js"
	"time"

	tea "charm.land/bubbletea/v2"

	"thumbtack/sim/recorded"
	"thumbtack/ui"
	"thumbtack/ui/chart"
	"thumbtack/ui/disk"
	"thumbtack/ui/lab/reading"
	"thumbtack/ui/locale"
	"thumbtack/ui/page"
)

// window is the page, as a ui.Window.
type window struct {
	terminal *terminal
	scheme   js.Value // the browser's setting of light or dark
	plots    js.Value // the element under the text
	events   chan tea.Msg

	shown     ui.Surround
	markup    string // of the plots
	address   string
	following bool // followAddress is running
}

func newWindow() *window {
	const mostWaiting = 256 // events
	w := &window{
		terminal: newTerminal(),
		scheme:   js.Global().Call("matchMedia", "(prefers-color-scheme: dark)"),
		plots:    document.Call("getElementById", "plots"),
		events:   make(chan tea.Msg, mostWaiting),
	}
	w.terminal.screen().Call("prepend", w.plots)
	w.shown.Dark = w.IsDark()
	w.terminal.setDark(w.shown.Dark)
	return w
}

func (w *window) Size() page.Size { return w.terminal.size() }

func (w *window) IsDark() bool { return w.scheme.Get("matches").Bool() }

func (w *window) Listen(send func(tea.Msg)) {
	w.terminal.Call("onResize", callback(func(js.Value) {
		w.post(tea.WindowSizeMsg{Width: w.Size().W, Height: w.Size().H})
	}))
	listen(w.scheme, "change", func(js.Value) { w.post(tea.BackgroundColorMsg{Color: chart.Background(w.IsDark())}) })
	listen(document, "dragover", func(event js.Value) { event.Call("preventDefault") })
	listen(document, "drop", w.drop)
	w.listenToTouch()
	go func() {
		for event := range w.events {
			send(event)
		}
	}()
}

// post keeps events in order. It drops one rather than hold up the page.
func (w *window) post(event tea.Msg) {
	select {
	case w.events <- event:
	default:
	}
}

func (w *window) drop(event js.Value) {
	event.Call("preventDefault")
	files := event.Get("dataTransfer").Get("files")
	switch {
	case files.Length() != 1:
		w.post(ui.Dropped{Err: locale.Say(ui.DropOne)})
	case files.Index(0).Get("size").Float() > recorded.MaxBytes:
		w.post(ui.Dropped{Err: reading.Error(&recorded.Question{Cause: recorded.TooBig}, recorded.OfPoints)})
	default:
		file := files.Index(0)
		go func() {
			content, err := disk.Bytes(file)
			w.post(ui.Dropped{Content: string(content), Err: err})
		}()
	}
}

func (w *window) Show(s ui.Surround) {
	if s.Dark != w.shown.Dark {
		w.terminal.setDark(s.Dark)
	}
	var markup strings.Builder
	for _, drawing := range s.Drawings {
		markup.WriteString(placed(drawing.Cells, s.Size, "plot", drawing.SVG))
		for _, gap := range drawing.Gaps {
			markup.WriteString(placed(gap, s.Size, "gap", ""))
		}
	}
	if markup.String() != w.markup {
		w.plots.Set("innerHTML", markup.String()) // it has none of the user's text
	}
	w.shown, w.markup = s, markup.String()
}

// placed is an element over some of the terminal's cells.
func placed(cells image.Rectangle, all page.Size, class, content string) string {
	across, down := 100/float64(all.W), 100/float64(all.H)
	return fmt.Sprintf(`<div class="%s" style="left:%.3f%%;top:%.3f%%;width:%.3f%%;height:%.3f%%">%s</div>`, class,
		across*float64(cells.Min.X), down*float64(cells.Min.Y),
		across*float64(cells.Dx()), down*float64(cells.Dy()), content)
}

func (w *window) SetAddress(command string) {
	isNew := command != w.address
	w.address = command
	if isNew && !w.following {
		w.following = true
		go w.followAddress()
	}
}

// followAddress changes the address bar until it has caught up.
func (w *window) followAddress() {
	const (
		forTheFrame = 20 * time.Millisecond  // so that a key is drawn first
		rest        = 100 * time.Millisecond // Safari allows only a hundred changes in ten seconds
	)
	inBar := ""
	for inBar != w.address {
		time.Sleep(forTheFrame)
		inBar = w.address
		replaceAddress(inBar)
		time.Sleep(rest)
	}
	w.following = false
}

// awaitEnter returns at the enter key or a tap. A mouse stays free to select text.
func (w *window) awaitEnter() {
	done := make(chan struct{}, 1)
	when := func(event, property, value string) {
		listen(js.Global(), event, func(event js.Value) {
			if event.Get(property).String() == value && len(done) == 0 {
				done <- struct{}{}
			}
		})
	}
	when("keydown", "key", "Enter")
	when("pointerup", "pointerType", "touch")
	<-done
}
