package setting

import (
	"runtime"
	"strings"
)

// Replay says when a setting's flag is in the replay line.
type Replay int

// The three cases.
const (
	IfChanged Replay = iota // from its default
	Always
	Implied // never, since the other flags say it already
)

// Changed is those of the settings that the replay line has. The two lists must correspond.
func Changed(settings, defaults []Setting) []Setting {
	var changed []Setting
	for i, s := range settings {
		if s.replayed(defaults[i]) {
			changed = append(changed, s)
		}
	}
	return changed
}

// Spell is the flags of some settings for the system's shell, each after a space.
func Spell(settings []Setting) string { return spell(settings, Quote) }

// SpellInside is the flags of some settings as Words reads them, each after a space.
func SpellInside(settings []Setting) string { return spell(settings, asWord) }

// Quote makes one word of a text for the system's shell.
func Quote(text string) string { return quote(text, runtime.GOOS) }

func spell(settings []Setting, quote func(string) string) string {
	var flags strings.Builder
	for _, s := range settings {
		flags.WriteString(" " + s.Dashed())
		switch {
		case !s.Value.Switch:
			flags.WriteString(" " + quote(s.Value.Get()))
		case s.IsOff():
			flags.WriteString("=off")
		}
	}
	return flags.String()
}

// ValuesOf is the flags of some settings, unspelt. An idle setting has none.
func ValuesOf(settings []Setting) Given {
	given := Given{}
	for _, s := range settings {
		if s.Flag != "" && !s.Idle {
			given[s.Flag] = s.Value.Get()
		}
	}
	return given
}

func (s Setting) replayed(byDefault Setting) bool {
	if s.Flag == "" || s.Idle || s.Replay == Implied {
		return false
	}
	return s.Replay == Always || s.Value.Get() != byDefault.Value.Get()
}
