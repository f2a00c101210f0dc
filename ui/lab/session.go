package lab

import (
	"io"
	"reflect"
	"slices"

	"thumbtack/estimator"
	"thumbtack/sim"
	"thumbtack/ui/chart"
	"thumbtack/ui/locale"
)

// Session is the whole state of the program. It is a small immutable value, so
// undo is a list of Sessions.
type Session struct {
	Lang    locale.Lang
	Plot    chart.Style
	Pane    string      // the pane shown alone, if any
	locale  locale.Lang // the language that a replay line would open in here
	current int
	shared  Shared
	labs    []lab
}

// fresh has every setting at its default.
func fresh() Session {
	s := Session{Lang: locale.English, locale: locale.English, Plot: chart.StyleAuto, shared: Shared{estimator.Beta{A: 2, B: 2}, 0.1, 0.05}}
	for _, open := range screens {
		s.labs = append(s.labs, open())
	}
	return s
}

func (s Session) lab() lab { return s.labs[s.current] }

// About describes the current screen.
func (s Session) About() About { return s.lab().about() }

// Index is the current screen's place in Screens.
func (s Session) Index() int { return s.current }

// On is the session at another screen.
func (s Session) On(index int) Session {
	if index != s.current {
		s.current, s.Pane = index, ""
	}
	return s
}

// Style is the plot style in force.
func (s Session) Style() chart.Style {
	if s.Plot == chart.StyleAuto {
		return s.About().Plot
	}
	return s.Plot
}

// Slow reports whether Report takes long enough to be felt.
func (s Session) Slow() bool { return s.lab().slow() }

// Equal reports whether nothing tells the two apart. Records are shared between
// sessions, never copied, so this is quick.
func (s Session) Equal(other Session) bool { return reflect.DeepEqual(s, other) }

// Like reports whether the two differ in nothing but how they are shown.
func (s Session) Like(other Session) bool {
	s.Lang, s.Plot, s.Pane = other.Lang, other.Plot, other.Pane
	return s.Equal(other)
}

// Action is something that a key does.
type Action func(*Session) error

// Do is the session after an action, and the action's remark, if any.
func (s Session) Do(action Action) (Session, error) {
	s.labs = slices.Clone(s.labs)
	s.labs[s.current] = s.lab().clone()
	remark := action(&s)
	return s, remark
}

// Add adds flips, repeats or points.
func Add(count int64) Action { return func(s *Session) error { return s.lab().add(count) } }

// Toss records a real flip.
func Toss(head bool) Action { return func(s *Session) error { return s.lab().toss(head) } }

// Paste takes in pasted data.
func Paste(text string) Action { return func(s *Session) error { return s.lab().paste(text) } }

// Reveal shows or hides the truth.
func Reveal(s *Session) error { return s.lab().reveal() }

// Dropped is the remark of an action that let go of data that are in no file.
// The caller should keep the session from before it.
type Dropped struct {
	locale.Message
}

// Unwrap gives the message, for translation.
func (d Dropped) Unwrap() error { return d.Message }

// Kept tells the user that dropped data are not lost.
const Kept locale.Text = "Your data are kept: undo brings them back, and quitting prints their replay line."

// Renew starts a new tack or sample.
func Renew(s *Session) error {
	held := s.lab().holdsData()
	s.lab().renew()
	if held {
		return Dropped{locale.Say(Kept)}
	}
	return nil
}

// Step moves the i-th control one step up (1) or down (−1).
func Step(i, direction int) Action {
	return func(s *Session) error {
		s.controls()[i].step(direction)
		return nil
	}
}

// Type gives the i-th control an exact value.
func Type(i int, text string) Action {
	return func(s *Session) error {
		control := s.controls()[i]
		return control.take(control.Label, text)
	}
}

// Cycle moves the setting with the given flag to its next choice.
func Cycle(flag string) Action {
	return func(s *Session) error {
		setting, ok := s.Setting(flag)
		if !ok {
			return locale.Say("That key does nothing on this screen.")
		}
		setting.step(1)
		return nil
	}
}

// Setting finds one of the current screen's settings by its flag.
func (s *Session) Setting(flag string) (Setting, bool) {
	for _, setting := range s.settings() {
		if setting.Flag == flag {
			return setting, true
		}
	}
	return Setting{}, false
}

// ControlOf is the index of the control with the given label, or −1.
func (s Session) ControlOf(label string) int {
	return slices.IndexFunc(s.controls(), func(control Setting) bool { return string(control.Label) == label })
}

// Unsaved writes the current screen's record, if it is too long for the replay
// line and is in no file. Otherwise it is nil.
func (s Session) Unsaved() func(io.Writer) error { return s.lab().unsaved() }

// SavedAs is the session once that record is in a file.
func (s Session) SavedAs(path string) Session {
	s, _ = s.Do(func(s *Session) error {
		s.lab().savedAs(path)
		return nil
	})
	return s
}

// Changed is the session at each screen that differs from earlier, or that holds
// data that are in no file.
func (s Session) Changed(earlier Session) (screens []Session) {
	for i, l := range s.labs {
		if !reflect.DeepEqual(l, earlier.labs[i]) || l.holdsData() {
			screens = append(screens, s.On(i))
		}
	}
	return screens
}

// settings is the current screen's settings, then those of the view.
func (s *Session) settings() []Setting {
	return append(s.lab().settings(&s.shared), s.viewSettings()...)
}

func (s *Session) viewSettings() []Setting {
	var panes []string
	for _, place := range s.About().Panes {
		panes = append(panes, place.Name)
	}
	plot := choice(&s.Plot, chart.Styles).flag("plot", "how curves are drawn")
	plot.step = func(direction int) { // from the style in force, so that each press shows
		s.Plot = s.Style()
		choice(&s.Plot, chart.Styles[1:]).step(direction)
	}
	lang := choice(&s.Lang, locale.Langs).flag("lang", "the language (default: the locale's)").control("language").noDefault()
	lang.kept = s.Lang != s.locale
	return []Setting{
		count(&s.lab().base().seed, sim.MaxSeed).flag("seed", "fixes all simulated data (default: random)").always().noDefault(),
		choice(&s.Pane, panes).flag("pane", "show this pane alone"),
		plot,
		lang,
	}
}

func (s *Session) controls() []Setting {
	return slices.DeleteFunc(s.settings(), func(setting Setting) bool { return setting.Label == "" || setting.idle })
}

// Controls is the settings that the arrow keys reach. They are for showing:
// Step and Type change them.
func (s Session) Controls() []Setting { return s.controls() }
