//go:build !js

package disk

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Open opens any file.
func Open(path string) (fs.File, error) { return os.Open(path) }

// OpenIn opens an ordinary file in a folder or below it. No link leads out of the folder.
func OpenIn(folder, name string) (fs.File, error) {
	info, err := os.Stat(filepath.Join(folder, name))
	if err == nil && !info.Mode().IsRegular() { // opening a pipe would wait
		return nil, ErrNotOrdinary
	}
	return os.OpenInRoot(folder, name)
}

// Abs is the same for a file from whichever folder it is named.
func Abs(path string) (string, error) { return filepath.Abs(path) }

// UserFolder is where programs keep things for the user.
func UserFolder() (string, error) { return os.UserConfigDir() }

// ReadDir lists a folder.
func ReadDir(folder string) ([]fs.DirEntry, error) { return os.ReadDir(folder) }

// Remove removes a file.
func Remove(path string) error { return os.Remove(path) }

// Keep is Replace for a file below UserFolder, whose folder may not exist yet.
func Keep(path string, write func(io.Writer) error) error {
	err := os.MkdirAll(filepath.Dir(path), 0o700)
	if err != nil {
		return err
	}
	return Replace(path, write)
}
