package setting

import "runtime"

// Replay says when a setting's flag is in the replay line.
type Replay int

// The three cases.
const (
	IfChanged Replay = iota // from its default
	Always
	Implied // never, since the other flags say it already
)

// Spell is the flags that turn the defaults into the settings, each after a
// space, and whether any of them is secret. The two lists must correspond.
func Spell(settings, defaults []Setting) (flags string, secret bool) {
	for i, s := range settings {
		if !s.replayed(defaults[i]) {
			continue
		}
		secret = secret || s.Secret
		flags += " " + s.Dashed()
		if !s.Value.Switch {
			flags += " " + quote(s.Value.Get(), runtime.GOOS)
		}
	}
	return flags, secret
}

// Replayed is the same flags as Spell gives, unspelt.
func Replayed(settings, defaults []Setting) Given {
	given := Given{}
	for i, s := range settings {
		if s.replayed(defaults[i]) {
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
