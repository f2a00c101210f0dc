// Package disk is where files are read and written. On a computer that is its file system. In a
// browser it is the page's site for reading, the browser's storage for keeping, and downloads.
package disk

import (
	"errors"
	"io"

	"thumbtack/ui/locale"
)

// ErrNotOrdinary is about a folder, a pipe or a device.
var ErrNotOrdinary = errors.New("not an ordinary file")

// ErrOffSite is about a file that a page may not fetch.
var ErrOffSite = locale.Say("the page can read only the files in its own folder; drop any other on it")

// ReadFile is the whole of a file.
func ReadFile(path string) ([]byte, error) {
	file, err := Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // only read
	return io.ReadAll(file)
}

// Saved is where Fresh put its files.
type Saved struct {
	Base  string // their name without its extension
	Place string // a folder or an archive
}
