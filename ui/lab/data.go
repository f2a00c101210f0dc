package lab

import (
	"io"
	"os"
	"slices"
	"strings"

	"thumbtack/sim/recorded"
	"thumbtack/ui/lab/setting"
	"thumbtack/ui/locale"
)

// Data tells of the recorded data that a screen holds.
type Data struct {
	Real    bool // it shows them in place of simulated data
	Unfiled bool // a person put them in, and they are in no file
	Piped   bool // they came from standard input

	// Unsaved writes them, if they are in no file and the replay line cannot
	// spell them out. Otherwise it is nil.
	Unsaved func(io.Writer) error
	// CSV writes them, if they are what the screen's CSV holds. Otherwise it is nil.
	CSV func(io.Writer) error
}

// Data is the current screen's.
func (s Session) Data() Data { return s.screen().Data() }

// SavedAs is the session once the current screen's data are in a file.
func (s Session) SavedAs(path string) Session {
	saved, _ := s.Do(func(s *Session) Outcome {
		s.screen().SavedAs(path)
		return Outcome{}
	})
	return saved
}

// FileError is a file that cannot be used, as opposed to a wrong flag.
type FileError struct {
	locale.Message
}

// Unwrap gives the message, for translation.
func (e FileError) Unwrap() error { return e.Message }

// Source is where recorded data came from, and how they were read.
type Source struct {
	Path    string // as --data gives it, so "-" is standard input; "" if they were typed or pasted
	Options recorded.Options
	How     []recorded.Message
}

// Piped reports whether the data came from standard input.
func (s Source) Piped() bool { return s.Path == "-" }

// OnDisk reports whether the data can be read again.
func (s Source) OnDisk() bool { return s.Path != "" && !s.Piped() }

// AColumn is what a flag that names a column allows.
const AColumn locale.Text = "a column's name or number"

// Settings is --data, the screen's own flags for reading it, and --encoding.
func (s *Source) Settings(help locale.Text, idle bool, own ...setting.Setting) []setting.Setting {
	encoding := setting.Parsed(&s.Options.Encoding, locale.Say("an encoding's name, such as euc-kr or windows-1252"),
		func(name string) (string, bool) { return name, name != "" && recorded.KnownEncoding(name) },
		func(name string) string { return name })
	path := setting.Text(&s.Path, "a file's name, or - for standard input")
	all := slices.Concat(
		[]setting.Setting{{Flag: "data", Help: help, Value: path}},
		own,
		[]setting.Setting{{Flag: "encoding", Help: "the file's encoding, if it is not Unicode", Value: encoding}})
	for i := range all {
		all[i].Idle = idle
	}
	return all
}

// CheckReadingFlags refuses a flag for reading a file if no file is named.
func CheckReadingFlags(given setting.Given) error {
	flag, found := given.First("column", "head-label", "rows", "x", "y", "encoding")
	if found && !given.Has("data") {
		return locale.Say("%s says how to read a file, so it needs --data", "--"+flag)
	}
	return nil
}

// Reader is one of the readers of package recorded.
type Reader[T any] func(io.Reader, recorded.Options) (T, []recorded.Message, error)

// Load reads the source's file, and notes in the source how it was read.
func Load[T any](s *Source, stdin io.Reader, read Reader[T]) (data T, err error) {
	var name any = locale.Text("standard input")
	input := stdin
	if s.OnDisk() {
		name = locale.Safe(s.Path)
		file, err := os.Open(s.Path)
		if err != nil {
			return data, FileError{locale.Say("%s: %s", name, err)}
		}
		defer file.Close() //nolint:errcheck // only read
		if info, err := file.Stat(); err == nil && !info.Mode().IsRegular() {
			s.Path = "-" // a pipe cannot be read a second time
		}
		input = file
	}
	data, s.How, err = read(input, s.Options)
	if err != nil {
		return data, FileError{locale.Say("%s: %s", name, err)}
	}
	return data, nil
}

// Clauses joins the clauses that say how the data were read. There must be one.
func (s Source) Clauses() locale.Message {
	said := locale.Say("%s", s.How[0])
	for _, clause := range s.How[1:] {
		said = locale.Say("%s; %s", said, clause)
	}
	return said
}

// Words says how the data were read, if they were.
func (s Source) Words(lang locale.Lang) Words {
	if len(s.How) == 0 {
		return Words{}
	}
	reading := lang.T("Read %s.", s.Clauses())
	return Words{Reading: reading, Notes: []Note{PlainNote(reading)}}
}

// BadPaste is the outcome of a paste that cannot be read.
func BadPaste(err error) Outcome {
	if strings.Contains(err.Error(), " --") {
		return Tell("Nothing was pasted: %s. Flags need a file: save it, and start with --data.", err)
	}
	return Tell("Nothing was pasted: %s", err)
}

// ShownOf is how many of a record to show: n if -n was given, or else all.
func ShownOf(length, n int64, given setting.Given) (int64, error) {
	if !given.Has("n") {
		return length, nil
	}
	if n > length {
		allowed := locale.Say("at most %s, the length of the record", locale.Count(length))
		return 0, setting.Refuse("-n", locale.Count(n), allowed)
	}
	return n, nil
}
