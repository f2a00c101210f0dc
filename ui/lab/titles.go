package lab

import (
	"cmp"
	"slices"
	"strings"

	"thumbtack/ui/lab/setting"
)

// titles names the live state and each pinned one by the settings in which they are not all alike.
func (s Session) titles() []string {
	sides := s.sides()
	var differing []string
	for _, pin := range sides[1:] {
		differing = append(differing, differences(s, pin)...)
	}
	var titles []string
	letters := letters{}
	for i, side := range sides {
		var parts []string
		for _, c := range side.titling(differing) {
			if c.Secret || c.Flag == "seed" && s.seedIsSecret() {
				parts = append(parts, c.Titled(s.Lang, letters.of(c)))
			} else {
				parts = append(parts, c.Titled(s.Lang, c.Shown(s.Lang)))
			}
		}
		plain := s.T("pinned")
		if i == 0 {
			plain = s.T("now")
		}
		titles = append(titles, cmp.Or(strings.Join(parts, ", "), plain))
	}
	return titles
}

// titling is the settings among some flags that have something to say.
func (s Session) titling(flags []string) []setting.Setting {
	return slices.DeleteFunc(s.stateSettings(), func(c setting.Setting) bool {
		isUnused := c.Idle || c.Flag == "seed" && s.Data().Real
		return !slices.Contains(flags, c.Flag) || isUnused || c.Value.Get() == "" || c.IsOff()
	})
}

// letters holds the secret values met so far, for each flag.
type letters map[string][]string

// of is A for the first value of a setting, B for the second, and so on.
func (l letters) of(c setting.Setting) string {
	if !slices.Contains(l[c.Flag], c.Value.Get()) {
		l[c.Flag] = append(l[c.Flag], c.Value.Get())
	}
	return string(rune('A' + slices.Index(l[c.Flag], c.Value.Get())))
}
