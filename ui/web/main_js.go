// Web is the same program for a browser. The page in the folder beside this file loads it, and gives it
// an xterm.js terminal. Build both with .ci/web.
package main

import (
	"io"
	"net/url"
	"os"
	"strings"
	"syscall/js"

	"thumbtack/ui"
	"thumbtack/ui/cli"
	"thumbtack/ui/locale"
)

var (
	document = js.Global().Get("document")
	location = js.Global().Get("location")
)

func main() {
	_ = os.Setenv("LANGUAGE", js.Global().Get("navigator").Get("languages").Call("join", ":").String())
	lang := locale.FromEnv(os.Getenv)
	document.Get("documentElement").Set("lang", string(lang))
	listen(js.Global(), "hashchange", func(js.Value) { location.Call("reload") })

	w := newWindow()
	host := ui.Host{Keys: w.terminal, Screen: w.terminal, Window: w}
	ok := cli.RunInWindow(commandIn(location.Get("hash").String()), host)

	w.Show(ui.Surround{Dark: w.IsDark()})
	_, _ = io.WriteString(w.terminal, "\n"+lang.T(ui.Reopen))
	w.awaitEnter()
	if !ok || w.address == "" { // the address would only print the same again
		replaceAddress("")
	}
	location.Call("reload")
	select {} // the page's listeners need the program until it has gone
}

// commandIn takes a % that starts no escape for itself, as a browser does.
func commandIn(hash string) string {
	encoded := strings.TrimPrefix(hash, "#")
	command, err := url.PathUnescape(encoded)
	if err != nil {
		return strings.ReplaceAll(encoded, "%20", " ")
	}
	return command
}

func replaceAddress(command string) {
	address := url.URL{Fragment: command}
	js.Global().Get("history").Call("replaceState", nil, "", "#"+address.EscapedFragment())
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
