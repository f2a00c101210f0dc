package main

import (
	"bytes"
	"fmt"
	"image/color"
	"strings"
	"syscall/js"

	"thumbtack/ui/chart"
	"thumbtack/ui/disk"
	"thumbtack/ui/page"
)

// terminal is the page's xterm.js, as a stream in each direction.
type terminal struct {
	js.Value
	typed   bytes.Buffer
	arrived chan struct{} // has a token once there is more to read
}

func newTerminal() *terminal {
	t := &terminal{Value: js.Global().Get("terminal"), arrived: make(chan struct{}, 1)}
	t.Call("onData", callback(func(data js.Value) {
		t.typed.WriteString(data.String())
		select {
		case t.arrived <- struct{}{}:
		default:
		}
	}))
	takesKey := js.FuncOf(func(_ js.Value, events []js.Value) any { return !isLeftToBrowser(events[0]) })
	t.Call("attachCustomKeyEventHandler", takesKey)
	return t
}

// isLeftToBrowser is true of the keys for copying, pasting, zooming, reloading and the like.
func isLeftToBrowser(event js.Value) bool {
	const ourControlKeys = "dsuyz" // those that the hints and the help name, and that a page may take
	key := event.Get("key").String()
	isFunctionKey := len(key) > 1 && key[0] == 'F'
	isControl := event.Get("ctrlKey").Bool() && !event.Get("altKey").Bool() // both make AltGr
	return isFunctionKey || isControl && !strings.Contains(ourControlKeys, strings.ToLower(key))
}

func (t *terminal) Read(p []byte) (int, error) {
	for t.typed.Len() == 0 {
		<-t.arrived
	}
	return t.typed.Read(p)
}

func (t *terminal) Write(p []byte) (int, error) {
	t.Call("write", disk.Array(p))
	return len(p), nil
}

func (t *terminal) size() page.Size { return page.Size{W: t.Get("cols").Int(), H: t.Get("rows").Int()} }

// screen is the element that the cells fill.
func (t *terminal) screen() js.Value { return t.Get("element").Call("querySelector", ".xterm-screen") }

func (t *terminal) setDark(dark bool) {
	ground, ink := css(chart.Background(dark)), css(chart.Plain.Color(dark))
	theme := map[string]any{"background": ground, "foreground": ink, "cursor": ink, "selectionBackground": "#8888"}
	t.Get("options").Set("theme", theme)
	document.Get("documentElement").Get("style").Call("setProperty", "--ground", ground)
}

func css(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
