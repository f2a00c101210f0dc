package lab

import (
	"path/filepath"
	"slices"
	"strings"

	"thumbtack/sim/recorded"
	"thumbtack/ui/lab/reading"
	"thumbtack/ui/lab/setting"
	"thumbtack/ui/locale"
)

// Source is where recorded data came from, and how they were read.
type Source struct {
	Path     string // as --data gives it, so "-" is standard input; "" if they were pasted
	Encoding string
	Plan     recorded.Plan     // as the replay line gives it
	Reading  *recorded.Reading // nil until there is one
	Earlier  recorded.Flips    // that these flips were added to
}

// Piped reports whether the data came from standard input.
func (s Source) Piped() bool { return s.Path == "-" }

// OnDisk reports whether the data can be read again.
func (s Source) OnDisk() bool { return s.Path != "" && !s.Piped() }

// Name is what a message calls the source.
func (s Source) Name() locale.Message {
	switch {
	case s.OnDisk():
		return locale.Say("%s", locale.Safe(s.Path))
	case s.Piped():
		return locale.Say("standard input")
	}
	return locale.Say("your data")
}

// With is the source with another reading of its file.
func (s Source) With(r *recorded.Reading) Source {
	s.Plan, s.Reading = r.Plan, r
	return s
}

// Rereads reports whether s is another reading of the same file.
func (s Source) Rereads(other Source) bool {
	return other.Reading != nil && s.Reading.File == other.Reading.File
}

// After is the source as an addition to a record whose latest flips came from
// last. If it reads that again, it takes its place.
func (s Source) After(record recorded.Flips, last Source) Source {
	s.Earlier = record
	if s.Rereads(last) {
		s.Earlier = last.Earlier
	}
	return s
}

// SavedAs is the source once its data are in a saved format, which needs no plan.
func (s Source) SavedAs(path string) Source {
	return Source{Path: path, Reading: s.Reading, Earlier: s.Earlier}
}

// Settings is --data and the flags that say how to read it.
func (s *Source) Settings(kind recorded.Kind, help locale.Text, idle bool) []setting.Setting {
	parseEncoding := func(name string) (string, bool) {
		_, known := recorded.Encoding(name)
		return name, known
	}
	encoding := setting.Parsed(&s.Encoding, locale.Say("an encoding's name, such as euc-kr or windows-1252"),
		parseEncoding, func(name string) string { return name })
	path := setting.Text(&s.Path, "a file's name, or - for standard input")
	path.Show = func() string { return filepath.Base(s.Path) }
	all := slices.Concat(
		[]setting.Setting{{Flag: "data", Title: "%s", Help: help, Value: path}},
		reading.Settings(&s.Plan, kind),
		[]setting.Setting{{Flag: "encoding", Help: "the file's encoding, if it is not Unicode", Value: encoding}})
	for i := range all {
		all[i].Idle = idle
	}
	return all
}

// CheckReadingFlags refuses flags for reading a file if no file is named, or if they clash.
func CheckReadingFlags(given setting.Given, kind recorded.Kind) error {
	for _, s := range new(Source).Settings(kind, "", false) {
		if given.Has(s.Flag) && !given.Has("data") {
			why := locale.Say("%s says how to read a file, so it needs --data", s.Dashed())
			return setting.Conflict{Message: why, Flags: []string{s.Flag}}
		}
	}
	return given.Check(setting.Clash{
		These: []string{"out-of"}, Those: []string{"total-column"}, Why: "give the flips of a row in one way",
	})
}

// Paste takes in text that was pasted or typed, or else asks how to read it.
func Paste(text string) Action {
	return func(s *Session) Outcome {
		kind := s.About().Takes
		if kind == nil {
			return Refuse(NoPaste)
		}
		file, err := recorded.Open(strings.NewReader(text), int64(len(text)), "")
		if err != nil {
			return Refuse("Nothing was added: %s", reading.Error(err, *kind))
		}
		source := Source{Reading: file.Read(*kind, recorded.Plan{})}
		question := source.Reading.Question
		switch {
		case question == nil:
			return Take(source)(s)
		case reading.Answerable(question):
			return Outcome{Asking: &source}
		}
		return Refuse("Nothing was added: %s", reading.Cause(question, *kind))
	}
}

// Take takes in a source whose reading has no question.
func Take(source Source) Action {
	return together(func(s *Session) Outcome { return s.screen().Take(source) })
}

// Words says how the data were read, if they were.
func (s Source) Words(lang locale.Lang) Words {
	if s.Reading == nil {
		return Words{}
	}
	said := lang.T("Read %s.", reading.Summary(s.Reading))
	if s.Earlier.Len() > 0 {
		said = lang.T("Added %s. There were %s before.", reading.Summary(s.Reading), locale.Count(s.Earlier.Len()))
	}
	return Words{Reading: said, Notes: []Note{PlainNote(said)}}
}
