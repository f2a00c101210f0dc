package lab

import (
	"io"
	"os"
	"reflect"

	"thumbtack/sim/recorded"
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

// Files reads the files that one command line names. It takes each in only
// once, so that states can share standard input.
type Files struct {
	stdin  io.Reader
	loaded []loaded
}

type loaded struct {
	name   string // as --data gave it
	source Source
}

// Load reads a source's file by its plan.
func (f *Files) Load(s *Source, kind recorded.Kind) error {
	name, path := s.Name(), s.Path
	if err := f.read(s, kind); err != nil {
		return FileError{Message: locale.Say("%s: %s", name, reading.Error(err, kind))}
	}
	f.loaded = append(f.loaded, loaded{path, *s})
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
		if !reflect.DeepEqual(s.Plan, earlier.source.Plan) {
			s.Reading = s.Reading.File.Read(kind, s.Plan)
		}
		return nil
	}
	file, err := f.open(s)
	if err == nil {
		s.Reading = file.Read(kind, s.Plan)
	}
	return err
}

func (f *Files) open(s *Source) (*recorded.File, error) {
	if s.Piped() {
		return recorded.Open(f.stdin, 0, s.Encoding)
	}
	file, err := os.Open(s.Path)
	if err != nil {
		return nil, err
	}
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
