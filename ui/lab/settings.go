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

// settings is those of the state, and then those of the view.
func (s *Session) settings() []setting.Setting { return append(s.stateSettings(), s.viewSettings()...) }

// stateSettings is the current screen's own settings, and the seed.
func (s *Session) stateSettings() []setting.Setting {
	return append(s.screen().Settings(&s.shared), s.seedSetting())
}

func (s *Session) seedSetting() setting.Setting {
	seed := setting.Setting{
		Flag: "seed", Title: "seed %s", Help: "fixes all simulated data (default: random)",
		Value: setting.Count(s.screen().SeedField(), sim.MaxSeed), Replay: setting.Always, NoDefault: true,
	}
	seed.Value.Show = nil
	return seed
}

func (s *Session) viewSettings() []setting.Setting {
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

// Setting is the value of the setting with a flag, as it would be typed and as it is shown. A secret has none.
func (s Session) Setting(flag string) (typed, shown string, ok bool) {
	found, ok := s.setting(flag)
	if !ok || found.Secret {
		return "", "", false
	}
	return found.Value.Get(), found.Shown(s.Lang), true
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
		controls = append(controls, Control{c.Flag, c.Label, c.Help, c.Value.Allowed, c.Shown(s.Lang)})
	}
	return controls
}
