package lab

import (
	"slices"
	"strings"

	"thumbtack/sim"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab/idea"
	"thumbtack/ui/lab/setting"
	"thumbtack/ui/locale"
)

// settings is the current screen's own settings, then those that all screens have.
func (s *Session) settings() []setting.Setting {
	return append(s.screen().Settings(&s.shared), s.commonSettings()...)
}

func (s *Session) commonSettings() []setting.Setting {
	var panes []string
	for _, place := range s.screen().About().Panes {
		panes = append(panes, place.Name)
	}
	language := setting.Setting{
		Flag: "lang", Label: "language", Help: "the language (default: the locale's)",
		Value: setting.Choice(&s.Lang, locale.Langs), NoDefault: true,
	}
	if s.Lang != s.localeLang {
		language.Replay = setting.Always
	}
	ideas := locale.Say("any of %s, with commas between", strings.Join(idea.Words, ", "))
	return []setting.Setting{
		{
			Flag: "seed", Help: "fixes all simulated data (default: random)",
			Value: setting.Count(s.screen().SeedField(), sim.MaxSeed), Replay: setting.Always, NoDefault: true,
		},
		{Flag: "pane", Help: "show this pane alone", Value: setting.Choice(&s.Pane, panes)},
		{Flag: "plot", Help: "how curves are drawn", Value: setting.Choice(&s.Plot, chart.Styles)},
		{
			Flag: "without", Help: "leave ideas out, to bring them in one at a time",
			Value: setting.Parsed(&s.Without, ideas, idea.Parse, idea.Set.String),
		},
		language,
	}
}

func (s *Session) setting(flag string) (setting.Setting, bool) {
	for _, found := range s.settings() {
		if found.Flag == flag {
			return found, true
		}
	}
	return setting.Setting{}, false
}

// Shown is the value of the setting with the given flag, as a control shows it.
func (s Session) Shown(flag string) (string, bool) {
	found, ok := s.setting(flag)
	if !ok {
		return "", false
	}
	return found.Shown(), true
}

func (s *Session) controls() []setting.Setting {
	return slices.DeleteFunc(s.settings(), func(c setting.Setting) bool {
		isOutOfView := !s.Has(c.Needs) || c.Pane != "" && c.Pane != s.Pane
		return c.Label == "" || c.Idle || isOutOfView
	})
}

// Control is a setting that the arrow keys reach, as it is shown.
type Control struct {
	Flag        string // if it has one
	Label, Help locale.Text
	Allowed     locale.Message
	Value       string
}

// Controls lists them. Step and Type take an index into this list.
func (s Session) Controls() []Control {
	var controls []Control
	for _, c := range s.controls() {
		controls = append(controls, Control{c.Flag, c.Label, c.Help, c.Value.Allowed, c.Shown()})
	}
	return controls
}

// Replay is the command that reproduces the current screen, hidden truth included.
func (s Session) Replay() string {
	line, _ := s.replay()
	return line
}

func (s Session) replay() (line string, secret bool) {
	defaults := s.catalogue.session(s.current)
	flags, secret := setting.Spell(s.settings(), defaults.settings())
	return "thumbtack " + s.About().Name + flags, secret
}

// Flags is the flags of the replay line, as Catalogue.Open takes them.
func (s Session) Flags() setting.Given {
	defaults := s.catalogue.session(s.current)
	return setting.Replayed(s.settings(), defaults.settings())
}

// CommonFlags is the end of the replay line: the flags that all screens have.
func (s Session) CommonFlags() string {
	defaults := s.catalogue.session(s.current)
	flags, _ := setting.Spell(s.commonSettings(), defaults.commonSettings())
	return flags
}
