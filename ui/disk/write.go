//go:build !js

package disk

import (
	"bufio"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
)

// Replace writes the file at path whole, or leaves what was there.
func Replace(path string, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	if err != nil {
		return swap(path, nil, write)
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0) // fails on a read-only file, as it should
	if err != nil {
		return err
	}
	if !old.Mode().IsRegular() { // a device or a pipe cannot be swapped
		return fill(file, write)
	}
	_ = file.Close()
	return swap(path, old, write)
}

// swap writes a draft beside path and then renames it. The draft takes the
// permissions of the old file, unless old is nil.
func swap(path string, old fs.FileInfo, write func(io.Writer) error) error {
	draft := filepath.Join(filepath.Dir(path), ".thumbtack-"+rand.Text())
	file, err := create(draft)
	if err != nil {
		return err
	}
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // not every file system has modes
	}
	err = fill(file, write)
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		discard(file)
	}
	return err
}

// Fresh writes one file for each format, named stem-1, stem-2 or the first such
// base that is free for all of them. It writes all or none, and never over a file.
func Fresh[F ~string](stem string, formats []F, write func(w io.Writer, format F, base string) error) (Saved, error) {
	folder, _ := os.Getwd()
	for number := 1; ; number++ {
		base := stem + "-" + strconv.Itoa(number)
		files, err := createAll(base, formats)
		if errors.Is(err, fs.ErrExist) {
			continue
		}
		if err != nil {
			return Saved{Place: folder}, err
		}
		for i, file := range files {
			err := fill(file, func(w io.Writer) error { return write(w, formats[i], base) })
			if err != nil {
				discard(files...)
				return Saved{Place: folder}, err
			}
		}
		return Saved{Base: base, Place: folder}, nil
	}
}

// createAll creates a file for each format, or none at all.
func createAll[F ~string](base string, formats []F) ([]*os.File, error) {
	var files []*os.File
	for _, format := range formats {
		file, err := create(base + "." + string(format))
		if err != nil {
			discard(files...)
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}

// discard closes and removes files after a failure, which is the error worth reporting.
func discard(files ...*os.File) {
	for _, file := range files {
		_ = file.Close()
		_ = os.Remove(file.Name())
	}
}

// create opens a new file, and fails if there is one at path already.
func create(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// fill writes to the file and closes it.
func fill(file *os.File, write func(io.Writer) error) error {
	buffer := bufio.NewWriter(file)
	err := write(buffer)
	if err == nil {
		err = buffer.Flush()
	}
	return errors.Join(err, file.Close())
}
