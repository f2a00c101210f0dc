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
	for i, side := range sides {
		plain := s.T("pinned")
		if i == 0 {
			plain = s.T("now")
		}
		titles = append(titles, cmp.Or(side.titled(differing, s.seedIsSecret()), plain))
	}
	return titles
}

// titled lists the values of some flags.
func (s Session) titled(flags []string, seedIsSecret bool) string {
	var parts []string
	for _, c := range s.stateSettings() {
		if c.Flag == "seed" {
			c.Secret, c.Idle = seedIsSecret, s.Data().Real
		}
		if slices.Contains(flags, c.Flag) && setting.ValuesOf([]setting.Setting{c})[c.Flag] != "" {
			parts = append(parts, c.Titled(s.Lang))
		}
	}
	return strings.Join(parts, ", ")
}
