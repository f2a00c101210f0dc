package disk

import (
	"archive/zip"
	"bytes"
	"io"
	"path/filepath"
	"strconv"
	"syscall/js"
	"time"
)

// Replace downloads a file.
func Replace(path string, write func(io.Writer) error) error {
	var content bytes.Buffer
	err := write(&content)
	if err != nil {
		return err
	}
	binary := map[string]any{"type": "application/octet-stream"}
	blob := js.Global().Get("Blob").New([]any{Array(content.Bytes())}, binary)
	link := js.Global().Get("document").Call("createElement", "a")
	link.Set("href", js.Global().Get("URL").Call("createObjectURL", blob))
	link.Set("download", filepath.Base(path))
	link.Call("click")
	time.AfterFunc(time.Minute, func() { js.Global().Get("URL").Call("revokeObjectURL", link.Get("href")) })
	return nil
}

var downloads int // so far, to number the next

// Fresh downloads a file for each format, in one archive, since a browser may block a second download.
func Fresh[F ~string](stem string, formats []F, write func(w io.Writer, format F, base string) error) (Saved, error) {
	downloads++
	base := stem + "-" + strconv.Itoa(downloads)
	saved := Saved{Base: base, Place: base + ".zip"}
	return saved, Replace(saved.Place, func(w io.Writer) error {
		archive := zip.NewWriter(w)
		for _, format := range formats {
			file, err := archive.CreateHeader(&zip.FileHeader{Name: base + "." + string(format), Modified: time.Now()})
			if err == nil {
				err = write(file, format, base)
			}
			if err != nil {
				return err
			}
		}
		return archive.Close()
	})
}
