package disk

import (
	"errors"
	"io/fs"
	"net/url"
	"path"
	"strconv"
	"strings"
	"syscall/js"
	"testing/fstest"
)

// Open opens a kept file, or else one in the page's own folder or below it.
func Open(name string) (fs.File, error) {
	read := fetch
	if strings.HasPrefix(name, userFolder+"/") {
		read = load
	}
	file, err := read(name)
	if err != nil {
		return nil, err
	}
	return fstest.MapFS{"file": file}.Open("file")
}

// OpenIn opens a file in a folder or below it.
func OpenIn(folder, name string) (fs.File, error) { return Open(path.Join(folder, name)) }

// Abs is a file's path on the site.
func Abs(name string) (string, error) {
	page := js.Global().Get("location").Get("pathname").String()
	return path.Join(path.Dir(page), name), nil
}

func fetch(name string) (*fstest.MapFile, error) {
	name = path.Clean(name)
	if !fs.ValidPath(name) || strings.Contains(name, ":") {
		return nil, ErrOffSite
	}
	address := url.URL{Path: "./" + name}
	options := map[string]any{"mode": "same-origin", "cache": "no-cache"} // a lecturer may have just mended the file
	response, err := await(js.Global().Call("fetch", address.EscapedPath(), options))
	if err != nil {
		return nil, err
	}
	// Some hosts answer for a missing file with their front page.
	isPage := strings.HasPrefix(response.Get("headers").Call("get", "content-type").String(), "text/html")
	const notFound = 404
	status := response.Get("status").Int()
	switch {
	case status != notFound && !response.Get("ok").Bool():
		return nil, errors.New("HTTP " + strconv.Itoa(status))
	case status == notFound || isPage:
		return nil, fs.ErrNotExist
	}
	data, err := Bytes(response)
	return &fstest.MapFile{Data: data}, err
}

// Array is a copy of some bytes for the page.
func Array(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// Bytes waits for the content of a Blob or a Response.
func Bytes(source js.Value) ([]byte, error) {
	buffer, err := await(source.Call("arrayBuffer"))
	if err != nil {
		return nil, err
	}
	array := js.Global().Get("Uint8Array").New(buffer)
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data, nil
}

func await(promise js.Value) (value js.Value, err error) {
	done := make(chan struct{})
	settle := js.FuncOf(func(_ js.Value, results []js.Value) any {
		outcome := results[0].Index(0)
		value = outcome.Get("value")
		if outcome.Get("status").String() == "rejected" {
			err = errors.New(outcome.Get("reason").Get("message").String())
		}
		close(done)
		return nil
	})
	defer settle.Release()
	js.Global().Get("Promise").Call("allSettled", []any{promise}).Call("then", settle)
	<-done
	return value, err
}
