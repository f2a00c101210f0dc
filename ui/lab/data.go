package lab

import (
	"io"
	"reflect"
	"slices"
	"strings"

	"thumbtack/ui/lab/setting"
	"thumbtack/ui/locale"
)

// Data tells of the recorded data that a screen holds.
type Data struct {
	// ID is equal for two states just if they hold the same data. It is nil if there are none.
	ID         any
	Real       bool   // it shows them in place of simulated data
	NeedsNames bool   // their CSV has names, which may be in any script
	Unfiled    bool   // they are in no file
	Source     Source // of the latest of them, unless those were recorded by hand

	// Unsaved writes them, if they are in no file and the replay line cannot
	// spell them out. Otherwise it is nil.
	Unsaved func(io.Writer) error
	// CSV writes them, if they are what the screen's CSV holds. Otherwise it is nil.
	CSV func(io.Writer) error
}

// Data is the current screen's.
func (s Session) Data() Data { return s.screen().Data() }

// Same reports whether two states hold equal data, or none.
func (d Data) Same(other Data) bool { return reflect.DeepEqual(d.ID, other.ID) }

// AllData is that of the live state, and then that of each pinned one.
func (s Session) AllData() []Data {
	var all []Data
	for _, state := range s.States() {
		all = append(all, state.screen.Data())
	}
	return all
}

// Unsaved is those of AllData that the replay line needs in a file.
func (s Session) Unsaved() []Data {
	var all []Data
	for _, data := range s.AllData() {
		if data.Unsaved != nil && !slices.ContainsFunc(all, data.Same) {
			all = append(all, data)
		}
	}
	return all
}

// SavedAs is the session once some of its data are in a file.
func (s Session) SavedAs(data Data, path string) Session {
	save := func(s *Session) Outcome {
		s.screen().SavedAs(path)
		return Outcome{}
	}
	holdsThem := func(side Session) bool { return side.Data().Same(data) }
	if holdsThem(s) {
		s, _ = s.Do(save)
	}
	s.changePins(save, holdsThem)
	return s
}

// Readings says how the data of the live state and the pinned ones were read.
func (s Session) Readings() string {
	var all []string
	for _, data := range s.AllData() {
		said := data.Source.Words(s.Lang).Reading
		if said != "" && !slices.Contains(all, said) {
			all = append(all, said)
		}
	}
	return strings.Join(all, " ")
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
