package lab

import (
	"errors"
	"maps"
	"slices"
	"strconv"

	"thumbtack/ui/lab/setting"
	"thumbtack/ui/locale"
)

// versusSetting only declares the flag. Its values are read by openVersus, and written by Session.versus.
var versusSetting = setting.Setting{
	Flag: "versus", Help: "show this state again with some flags changed, side by side",
	Value: setting.Value{Many: true, Allowed: locale.Say("flags in quotes, such as '--prior 5,5'; up to three times")},
}

// openVersus pins a state for each --versus. The session was opened from the same flags.
func (s *Session) openVersus(given setting.Given, files *Files) error {
	var pins []State
	for i, text := range given.Each("versus") {
		if i == mostPins {
			return blame(text, locale.Say("at most three states can stand beside the first"))
		}
		pin, err := s.openChanged(given, text, files)
		if err != nil {
			return blame(text, err)
		}
		pins = append(pins, pin.State())
	}
	s.setPins(pins)
	return nil
}

// blame names the --versus that an error is about.
func blame(text string, err error) error {
	named := locale.Say("--versus %s: %s", locale.Quote(text), err)
	if _, isFile := errors.AsType[FileError](err); isFile {
		return FileError{Message: named}
	}
	return named
}

// RecordFlags give real data.
var RecordFlags = []string{"flips", "heads", "tails", "data"}

// openChanged opens the given flags with those of a text laid over them. A text
// that starts with the screen's name stands alone, as a replay line does.
func (s *Session) openChanged(given setting.Given, text string, files *Files) (Session, error) {
	words, err := setting.Words(text)
	switch {
	case err != nil:
		return Session{}, err
	case len(words) == 0:
		return Session{}, locale.Say("give %s", versusSetting.Value.Allowed)
	case words[0] == s.About().Name:
		given, words = nil, words[1:]
	}
	own, err := setting.Parse(words, s.stateSettings())
	if err != nil {
		return Session{}, err
	}
	all := setting.Given{"seed": strconv.FormatInt(s.Seed(), 10)}
	maps.Copy(all, given)
	if own.Has(RecordFlags...) {
		delete(all, "n") // it counted other data
	}
	maps.Copy(all, own)
	return s.openOver(all, own, files)
}

// openOver opens some flags, and takes away any that conflicts and is not among the state's
// own. Simulated data that take the place of real ones keep their N.
func (s *Session) openOver(all, own setting.Given, files *Files) (Session, error) {
	pin, err := s.catalogue.openState(s.current, all, s.Seed(), files)
	conflict, isConflict := errors.AsType[setting.Conflict](err)
	if !isConflict {
		return pin, err
	}
	inherited := slices.IndexFunc(conflict.Flags, func(flag string) bool { return !own.Has(flag) })
	if inherited < 0 {
		return pin, err
	}
	delete(all, conflict.Flags[inherited])
	if !all.Has(RecordFlags...) && !all.Has("n") {
		all["n"] = setting.ValuesOf(s.stateSettings())["n"]
	}
	return s.openOver(all, own, files)
}
