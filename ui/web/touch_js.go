package main

import (
	"syscall/js"

	tea "charm.land/bubbletea/v2"
)

// listenToTouch makes a finger the mouse's left button, since xterm.js reports no drag by touch.
func (w *window) listenToTouch() {
	on := func(name string, message func(tea.Mouse) tea.Msg) {
		listen(document, name, func(event js.Value) {
			event.Call("preventDefault") // or a mouse's click would follow
			event.Call("stopPropagation")
			if isOneFinger := event.Get("touches").Length() <= 1; isOneFinger {
				w.post(message(w.mouseAt(event.Get("changedTouches").Index(0))))
			}
		})
	}
	on("touchstart", func(at tea.Mouse) tea.Msg { return tea.MouseClickMsg(at) })
	on("touchmove", func(at tea.Mouse) tea.Msg { return tea.MouseMotionMsg(at) })
	for _, name := range []string{"touchend", "touchcancel"} {
		on(name, func(at tea.Mouse) tea.Msg { return tea.MouseReleaseMsg(at) })
	}
	listen(document, "touchend", func(js.Value) { w.offerKeyboard() })
}

func (w *window) mouseAt(touch js.Value) tea.Mouse {
	box, size := w.terminal.screen().Call("getBoundingClientRect"), w.Size()
	across := (touch.Get("clientX").Float() - box.Get("left").Float()) / box.Get("width").Float()
	down := (touch.Get("clientY").Float() - box.Get("top").Float()) / box.Get("height").Float()
	return tea.Mouse{
		X:      min(max(int(across*float64(size.W)), 0), size.W-1),
		Y:      min(max(int(down*float64(size.H)), 0), size.H-1),
		Button: tea.MouseLeft,
	}
}

// offerKeyboard shows a tablet's keyboard only while text is wanted. A browser allows that as a finger lifts.
func (w *window) offerKeyboard() {
	mode := "none"
	if w.shown.Typing {
		mode = "text"
	}
	w.terminal.Get("textarea").Set("inputMode", mode)
	w.terminal.Call("blur")
	w.terminal.Call("focus")
}
