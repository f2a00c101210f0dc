package lab

import (
	"reflect"
	"slices"

	"thumbtack/ui/chart"
	"thumbtack/ui/lab/idea"
	"thumbtack/ui/locale"
)

// Session is the state of every screen, and how the current one is viewed. It
// is a small value that never changes, so undo keeps the earlier ones.
type Session struct {
	View
	current int
	left    uint // a bit for each screen that has been shown and left
	screens []Screen
	shared  Shared
	pins    [][]State // for each screen, the latest first

	catalogue  Catalogue   // the defaults, which the replay line leaves out
	localeLang locale.Lang // the system's language, which the replay line leaves out
}

// View is how a result is shown. No number depends on it.
type View struct {
	Telling
	Plot chart.Style
	Pane string // the pane shown alone, if any
}

// Telling is the part of a view that words and figures depend on.
type Telling struct {
	locale.Lang
	Without idea.Set
}

// Has reports whether any of some ideas is shown.
func (t Telling) Has(ideas idea.Set) bool { return t.Without.Allows(ideas) }

// State is all that the current screen's numbers depend on.
type State struct {
	screen Screen
	shared Shared
}

// State leaves out the view and the other screens.
func (s Session) State() State { return State{s.screen(), s.shared} }

// Compute works out the numbers.
func (s State) Compute() Result { return s.screen.Compute(s.shared) }

// Slow reports whether Compute takes long enough to be felt.
func (s State) Slow() bool { return s.screen.Slow() }

// Equal reports whether the two give the same numbers.
func (s State) Equal(other State) bool { return reflect.DeepEqual(s, other) }

func (s Session) screen() Screen { return s.screens[s.current] }

// About describes the current screen, without the panes of the ideas left out.
func (s Session) About() About {
	about := s.screen().About()
	about.Panes = slices.DeleteFunc(slices.Clone(about.Panes), func(p Place) bool { return !s.Has(p.Needs) })
	return about
}

// ideas is those that the current screen can show.
func (s Session) ideas() idea.Set {
	var all idea.Set
	for _, place := range s.screen().About().Panes {
		all |= place.Needs
	}
	return all
}

// NextIdea is the first that the current screen leaves out, or 0.
func (s Session) NextIdea() idea.Set { return (s.Without & s.ideas()).First() }

// lacksPane reports whether the pane asked for is about an idea that is left out.
func (s Session) lacksPane() bool { return s.Pane != "" && !s.About().HasPane(s.Pane) }

// Truth is the θ of the current screen's tack, if it is simulated and known.
func (s Session) Truth() (theta float64, ok bool) { return s.screen().Truth() }

// Seed is the current screen's.
func (s Session) Seed() int64 { return *s.screen().SeedField() }

// seedIsSecret reports whether a state on this screen hides a truth, or one
// on a screen shown before does and has a seed that one here gives away.
func (s Session) seedIsSecret() bool {
	for i := range s.screens {
		wasShown := i == s.current || s.left&(1<<i) != 0
		if wasShown && slices.ContainsFunc(s.On(i).States(), s.wouldGiveAway) {
			return true
		}
	}
	return false
}

func (s Session) wouldGiveAway(other State) bool {
	const near = 100 // Overfit counts up from the shared seed until its flips are all heads
	isNearItsSeed := func(state State) bool {
		ahead := *state.screen.SeedField() - *other.screen.SeedField()
		return 0 <= ahead && ahead < near
	}
	return other.screen.Hiding() && slices.ContainsFunc(s.States(), isNearItsSeed)
}

// Index is the current screen's place in the catalogue.
func (s Session) Index() int { return s.current }

// On is the session at another screen.
func (s Session) On(index int) Session {
	if index != s.current {
		s.left |= 1 << s.current
		s.current = index
		s.Pane = ""
	}
	return s
}

// InLookOf is the session in the language and the plot style of another.
func (s Session) InLookOf(other Session) Session {
	s.Lang, s.Plot = other.Lang, other.Plot
	return s
}

// Equal reports whether nothing tells the two apart. Sessions share their
// records and never copy them, so this is quick.
func (s Session) Equal(other Session) bool { return reflect.DeepEqual(s, other) }

// EqualButForView reports whether the two differ in nothing but their view.
func (s Session) EqualButForView(other Session) bool {
	s.View, s.left = other.View, other.left
	return s.Equal(other)
}

// Changed is the session at each screen that differs from earlier.
func (s Session) Changed(earlier Session) []Session {
	var changed []Session
	for i, screen := range s.screens {
		if !reflect.DeepEqual(screen, earlier.screens[i]) || !reflect.DeepEqual(s.pins[i], earlier.pins[i]) {
			changed = append(changed, s.On(i))
		}
	}
	return changed
}
