package main

import (
	"bytes"
	"fmt"
	"image/color"
	"strings"
	"syscall/js"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/vector"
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
	isOurs := js.FuncOf(func(_ js.Value, events []js.Value) any { return !isBrowsers(events[0]) })
	t.Call("attachCustomKeyEventHandler", isOurs)
	return t
}

// isBrowsers reports whether a key is left to the browser, as those for pasting, zooming and reloading are.
func isBrowsers(event js.Value) bool {
	const ourControlKeys = "dsuyz"
	key := event.Get("key").String()
	isFunctionKey := len(key) > 1 && key[0] == 'F'
	isControl := event.Get("ctrlKey").Bool() && !event.Get("altKey").Bool() // both make AltGr
	return isFunctionKey || isControl && !strings.Contains(ourControlKeys, key)
}

func (t *terminal) Read(p []byte) (int, error) {
	for t.typed.Len() == 0 {
		<-t.arrived
	}
	return t.typed.Read(p)
}

func (t *terminal) Write(p []byte) (int, error) {
	array := js.Global().Get("Uint8Array").New(len(p))
	js.CopyBytesToJS(array, p)
	t.Call("write", array)
	return len(p), nil
}

func (t *terminal) size() page.Size { return page.Size{W: t.Get("cols").Int(), H: t.Get("rows").Int()} }

// screen is the element that the cells fill.
func (t *terminal) screen() js.Value { return t.Get("element").Call("querySelector", ".xterm-screen") }

func (t *terminal) setDark(dark bool) {
	ground, ink := css(vector.Background(dark)), css(chart.Plain.Color(dark))
	theme := map[string]any{"background": ground, "foreground": ink, "cursor": ink, "selectionBackground": "#8888"}
	t.Get("options").Set("theme", theme)
	document.Get("documentElement").Get("style").Call("setProperty", "--ground", ground)
}

func css(c color.Color) string {
	rgb := color.RGBAModel.Convert(c).(color.RGBA)
	return fmt.Sprintf("#%02x%02x%02x", rgb.R, rgb.G, rgb.B)
}
