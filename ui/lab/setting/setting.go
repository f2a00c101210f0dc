// Package setting declares a setting once, and makes from that its flag, its
// control, their validation and help, and its part of the replay line.
package setting

import (
	"cmp"
	"errors"
	"strings"
	"unicode/utf8"

	"thumbtack/ui/lab/idea"
	"thumbtack/ui/locale"
)

// Setting is one thing that a user can set, by a flag, a control or both.
type Setting struct {
	Flag  string      // its name on the command line, if it has one
	Short string      // a letter that stands for the flag, if any
	Label locale.Text // its name in the row of controls, if it is there
	Title locale.Text // for its value in the title of a compared state, if its label will not do
	Help  locale.Text
	Value Value

	Needs     idea.Set // its control shows only with one of these ideas, if any
	Pane      string   // its control shows only with this pane alone, if any
	Replay    Replay
	NoDefault bool // the help quotes no default, since that depends on something else
	Idle      bool // it has no effect now, so it is neither a control nor in the replay line
	Secret    bool // its value would give away a hidden truth
}

// Value reads and writes the variable behind a setting.
type Value struct {
	Allowed locale.Message // completes "give …"
	Choices []string       // all its values, if they are words
	Many    bool           // its flag may be given several times
	Switch  bool           // its flag stands alone, without a value

	Get  func() string // as it would be typed
	Show func() string // as its control shows it; nil if that is the same
	Set  func(text string) error
	Step func(direction int) // 1 is up and −1 is down; only a control needs it
}

// errNotAllowed is what Set returns when Allowed says all that there is to say.
var errNotAllowed = errors.New("not allowed")

// Dashed is the flag as it is written, such as --seed or -n.
func (s Setting) Dashed() string {
	if s.Short != "" {
		return "-" + s.Short
	}
	return "--" + s.Flag
}

// Shown is the value as its control shows it.
func (s Setting) Shown(lang locale.Lang) string {
	switch {
	case s.Secret:
		return "?"
	case s.Value.Switch, s.Value.Choices != nil:
		return lang.Word(s.Value.Get())
	case s.Value.Show != nil:
		return s.Value.Show()
	}
	return s.Value.Get()
}

// IsOff reports whether it is a switch that is off.
func (s Setting) IsOff() bool { return s.Value.Switch && s.Value.Get() == formatToggle(false) }

// Titled is the setting and a value as a title has them, such as N = 5 or degree 3. A switch is only named.
func (s Setting) Titled(lang locale.Lang, value string) string {
	name, value := cmp.Or(lang.T(s.Label), s.Flag), locale.Short(value)
	switch {
	case s.Value.Switch:
		return cmp.Or(lang.T(s.Title), name)
	case s.Title != "":
		return lang.T(s.Title, value)
	case utf8.RuneCountInString(name) == 1:
		return name + " = " + value
	}
	return name + " " + value
}

// Set gives the setting a value, or changes nothing and says why. The message
// calls it by name, which is its dashed flag or its label.
func (s Setting) Set(name any, text string) error {
	err := s.Value.Set(text)
	switch {
	case err == nil:
		return nil
	case errors.Is(err, errNotAllowed):
		return Refuse(name, text, s.Value.Allowed)
	}
	return locale.Say("%s: %s", name, err)
}

// Refuse is the message for a value that a flag or a control does not take.
func Refuse(name any, text string, allowed locale.Message) error {
	return locale.Say("%s cannot be %s: give %s", name, locale.Quote(text), allowed)
}

// OneOf lists the choices that are allowed.
func OneOf[T ~string](choices []T) locale.Message {
	return locale.Say("one of %s", strings.Join(words(choices), ", "))
}

func words[T ~string](choices []T) []string {
	all := make([]string, len(choices))
	for i, choice := range choices {
		all[i] = string(choice)
	}
	return all
}
