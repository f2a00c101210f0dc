package lab

import (
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"reflect"

	"thumbtack/sim/recorded"
	"thumbtack/ui/disk"
	"thumbtack/ui/lab/reading"
	"thumbtack/ui/locale"
)

// FileError is a file that cannot be used, as opposed to a wrong flag.
type FileError struct {
	locale.Message
	Asking *Source // if the user could answer its question by looking at the table
}

// Unwrap gives the message, for translation.
func (e FileError) Unwrap() error { return e.Message }

// Files reads the files that one command line, or one lesson, names. It takes each in only
// once, so that states can share standard input.
type Files struct {
	open   func(*Source) (*recorded.File, error)
	loaded []loaded
}

// AnyFiles reads whatever a user names.
func AnyFiles(stdin io.Reader) *Files {
	return &Files{open: func(s *Source) (*recorded.File, error) {
		if s.Piped() {
			return recorded.Open(stdin, 0, s.Encoding)
		}
		file, err := disk.Open(s.Path)
		if err != nil {
			return nil, err
		}
		return s.takeIn(file)
	}}
}

var errOutside = locale.Say("a lesson can read only the files in its own folder")

// NoFiles reads nothing.
func NoFiles() *Files {
	return &Files{open: func(*Source) (*recorded.File, error) { return nil, errOutside }}
}

// FilesIn reads only the ordinary files in a folder or below it, as someone else's lesson may.
// No link leads out of it.
func FilesIn(folder string) *Files {
	return &Files{open: func(s *Source) (*recorded.File, error) {
		if s.Piped() || !filepath.IsLocal(s.Path) {
			return nil, errOutside
		}
		name := s.Path
		s.Path = filepath.Join(folder, name)
		file, err := disk.OpenIn(folder, name)
		if errors.Is(err, disk.ErrNotOrdinary) {
			return nil, errOutside
		}
		if err != nil {
			return nil, err
		}
		return s.takeIn(file)
	}}
}

type loaded struct {
	name   string // as --data gave it
	source Source
}

// Load reads a source's file by its plan.
func (f *Files) Load(s *Source, kind recorded.Kind) error {
	name := s.Name()
	if err := f.read(s, kind); err != nil {
		return FileError{Message: locale.Say("%s: %s", name, reading.Error(err, kind))}
	}
	if s.Reading.Question == nil {
		return nil
	}
	refusal := FileError{Message: locale.Say("%s: %s", name, reading.Refusal(s.Reading))}
	if reading.Answerable(s.Reading.Question) {
		refusal.Asking = new(*s)
	}
	return refusal
}

func (f *Files) read(s *Source, kind recorded.Kind) error {
	for _, earlier := range f.loaded {
		if earlier.name != s.Path || earlier.source.Encoding != s.Encoding {
			continue
		}
		s.Path, s.Reading = earlier.source.Path, earlier.source.Reading
		if kind != s.Reading.Kind || !reflect.DeepEqual(s.Plan, earlier.source.Plan) {
			s.Reading = s.Reading.File.Read(kind, s.Plan)
		}
		return nil
	}
	name := s.Path
	file, err := f.open(s)
	if err != nil {
		return err
	}
	s.Reading = file.Read(kind, s.Plan)
	f.loaded = append(f.loaded, loaded{name, *s})
	return nil
}

// takeIn reads a file and closes it.
func (s *Source) takeIn(file fs.File) (*recorded.File, error) {
	defer file.Close() //nolint:errcheck // only read
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		s.Path = "-" // a pipe cannot be read a second time
	}
	return recorded.Open(file, info.Size(), s.Encoding)
}

// Paths is the files that have been read.
func (f *Files) Paths() []string {
	var paths []string
	for _, each := range f.loaded {
		paths = append(paths, each.source.Path)
	}
	return paths
}
