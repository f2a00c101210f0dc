package lab

import (
	"io"

	"thumbtack/ui/lab/setting"
	"thumbtack/ui/locale"
)

// Data tells of the recorded data that a screen holds.
type Data struct {
	// ID is equal for two states just if they hold the same data. It is nil if there are none.
	ID      any
	Real    bool   // it shows them in place of simulated data
	Unfiled bool   // they are in no file
	Source  Source // of the latest of them, unless those were recorded by hand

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
