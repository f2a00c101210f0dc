// Web is the same program for a browser. The page in the folder beside this file loads it, and gives it
// an xterm.js terminal. Build both with .ci/web.
package main

import (
	"io"
	"net/url"
	"os"
	"regexp"
	"strings"
	"syscall/js"

	"thumbtack/ui"
	"thumbtack/ui/cli"
	"thumbtack/ui/locale"
)

var (
	document = js.Global().Get("document")
	history  = js.Global().Get("history")
	location = js.Global().Get("location")
)

func main() {
	_ = os.Setenv("LANGUAGE", js.Global().Get("navigator").Get("languages").Call("join", ":").String())
	lang := locale.FromEnv(os.Getenv)
	document.Get("documentElement").Set("lang", string(lang))
	listen(js.Global(), "hashchange", func(js.Value) { location.Call("reload") })

	w := newWindow()
	host := ui.Host{Keys: w.terminal, Screen: w.terminal, Window: w}
	cli.RunInWindow(commandIn(location.Get("hash").String()), host)

	w.Show(ui.Surround{Dark: w.IsDark()})
	_, _ = io.WriteString(w.terminal, "\n"+lang.T(ui.Reopen))
	w.awaitEnter()
	if neverOpened := w.address == ""; neverOpened { // the back button still leads to that address
		history.Call("pushState", nil, "", "#")
	}
	location.Call("reload")
	select {} // the page's listeners need the program until it has gone
}

var escapes = regexp.MustCompile(`(%[[:xdigit:]]{2})+`)

// commandIn takes a % that starts no escape for itself, as a browser does.
func commandIn(hash string) string {
	return escapes.ReplaceAllStringFunc(strings.TrimPrefix(hash, "#"), func(escaped string) string {
		text, _ := url.PathUnescape(escaped) // the pattern lets nothing bad through
		return text
	})
}

func replaceAddress(command string) {
	address := url.URL{Fragment: command}
	history.Call("replaceState", nil, "", "#"+address.EscapedFragment())
}

// callback is a function for the page, which must not block.
func callback(handle func(argument js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		handle(arguments[0])
		return nil
	})
}

// listen hears an event before xterm.js does.
func listen(target js.Value, event string, handle func(event js.Value)) {
	target.Call("addEventListener", event, callback(handle), map[string]any{"capture": true, "passive": false})
}
