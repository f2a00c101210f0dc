package lab

import (
	"reflect"
	"slices"
	"strings"

	"thumbtack/ui/lab/setting"
)

// Replay is the command that reproduces the current screen, hidden truth included.
func (s Session) Replay() string {
	line := "thumbtack " + s.About().Name + setting.Spell(s.changedSettings())
	for _, pin := range s.pinned() {
		line += " --versus " + setting.Quote(s.versus(pin))
	}
	return line
}

func (s Session) changedSettings() []setting.Setting {
	defaults := s.catalogue.session(s.current)
	return setting.Changed(s.settings(), defaults.settings())
}

// replayIsSecret reports whether the replay line spells out a hidden truth.
func (s Session) replayIsSecret() bool {
	isSecret := func(flag setting.Setting) bool { return flag.Secret }
	return slices.ContainsFunc(s.sides(), func(side Session) bool {
		return slices.ContainsFunc(side.changedSettings(), isSecret)
	})
}

// versus is the value of --versus that gives a pinned state: the flags in which it
// differs or, if it has other data or lacks a flag, the screen's name and all its flags.
func (s Session) versus(pin Session) string {
	differing := differences(s, pin)
	changed := slices.DeleteFunc(pin.stateSettings(), func(c setting.Setting) bool {
		return !slices.Contains(differing, c.Flag)
	})
	isUnset := func(c setting.Setting) bool { return c.Idle || c.Value.Get() == "" }
	isSameSource := s.Data().Same(pin.Data()) && reflect.DeepEqual(s.Data().Source, pin.Data().Source)
	switch {
	case !isSameSource || slices.ContainsFunc(changed, isUnset):
		defaults := s.catalogue.session(s.current)
		return s.About().Name + setting.SpellInside(setting.Changed(pin.stateSettings(), defaults.stateSettings()))
	case len(changed) == 0:
		changed = []setting.Setting{pin.seedSetting()}
	}
	return strings.TrimSpace(setting.SpellInside(changed))
}

// Flags is the flags of the replay line but for --versus, as Catalogue.Open takes them.
func (s Session) Flags() setting.Given { return setting.ValuesOf(s.changedSettings()) }

// CommonFlags is the end of the replay line: the flags that all screens have.
func (s Session) CommonFlags() string {
	return setting.Spell(slices.Insert(s.changedView(), 0, s.seedSetting()))
}

// LookFlags is the language and the plot style, if they are not the defaults.
func (s Session) LookFlags() string {
	isOfAScreen := func(flag setting.Setting) bool { return flag.Flag != "lang" && flag.Flag != "plot" }
	return setting.Spell(slices.DeleteFunc(s.changedView(), isOfAScreen))
}

func (s Session) changedView() []setting.Setting {
	defaults := s.catalogue.session(s.current)
	return setting.Changed(s.viewSettings(), defaults.viewSettings())
}
