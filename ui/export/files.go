package export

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
	exists := err == nil
	if exists {
		file, err := os.OpenFile(path, os.O_WRONLY, 0) // fails on a read-only file, as it should
		if err != nil {
			return err
		}
		if !old.Mode().IsRegular() { // a device or a pipe cannot be swapped
			return fill(file, write)
		}
		_ = file.Close()
	}
	draft := filepath.Join(filepath.Dir(path), ".thumbtack-"+rand.Text())
	file, err := create(draft)
	if err != nil {
		return err
	}
	if exists {
		_ = file.Chmod(old.Mode().Perm()) // not every file system has modes
	}
	if err = fill(file, write); err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft)
	}
	return err
}

// Fresh writes one file for each format, named stem-1, stem-2 or the first such
// base that is free for all of them. It writes all or none, and never over a file.
func Fresh(stem string, formats []Format, write func(w io.Writer, format Format, base string) error) (string, error) {
	for number := 1; ; number++ {
		base := stem + "-" + strconv.Itoa(number)
		var files []*os.File
		var err error
		for i := 0; i < len(formats) && err == nil; i++ {
			var file *os.File
			if file, err = create(base + "." + string(formats[i])); err == nil {
				files = append(files, file)
			}
		}
		for i := 0; i < len(files) && err == nil; i++ {
			err = fill(files[i], func(w io.Writer) error { return write(w, formats[i], base) })
		}
		if err == nil {
			return base, nil
		}
		for _, file := range files {
			_, _ = file.Close(), os.Remove(file.Name())
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
	}
}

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
