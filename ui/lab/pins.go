package lab

import (
	"slices"

	"thumbtack/ui/lab/setting"
)

// mostPins is how many states can stand beside the live one.
const mostPins = 3

// Pins is how many states are pinned on the current screen.
func (s Session) Pins() int { return len(s.pins[s.current]) }

func (s *Session) setPins(pins []State) {
	s.pins = slices.Clone(s.pins)
	s.pins[s.current] = append([]State(nil), pins...) // nil if there are none, so that sessions compare equal
}

// Unpinned is the session with only the live state of the current screen.
func (s Session) Unpinned() Session {
	s.setPins(nil)
	return s
}

// pinned is each pinned state as a session of its own, in the same view.
func (s Session) pinned() []Session {
	var all []Session
	for _, state := range s.pins[s.current] {
		pin := s.Unpinned()
		pin.screens = slices.Clone(s.screens)
		pin.screens[s.current], pin.shared = state.screen, state.shared
		all = append(all, pin)
	}
	return all
}

// sides is the live state and then the pinned ones, each as a session of its own.
func (s Session) sides() []Session { return slices.Insert(s.pinned(), 0, s.Unpinned()) }

// States is the live state and then the pinned ones.
func (s Session) States() []State { return slices.Concat([]State{s.State()}, s.pins[s.current]) }

// Pin keeps a copy of the live state beside it.
func Pin(s *Session) Outcome {
	switch {
	case s.Pins() == mostPins:
		return Refuse("Three states are pinned already. Press x to let the latest go.")
	case slices.ContainsFunc(s.pins[s.current], s.State().Equal):
		return Refuse("This state is pinned already. Change it first.")
	}
	s.setPins(s.States())
	return Tell("Pinned. Now change a setting or add data, to see the difference.")
}

// Unpin lets the latest pinned state go.
func Unpin(s *Session) Outcome {
	if s.Pins() == 0 {
		return Refuse("Nothing is pinned. Press p to pin this state.")
	}
	s.setPins(s.pins[s.current][1:])
	return Outcome{}
}

// changePins applies an action to those of the pinned states that pass a test.
func (s *Session) changePins(action Action, passes func(pin Session) bool) {
	var pins []State
	for _, pin := range s.pinned() {
		if passes(pin) {
			pin, _ = pin.Do(action)
		}
		pins = append(pins, pin.State())
	}
	s.setPins(pins)
}

// together is an action on the data that also reaches each pinned state whose
// difference from the live one lies elsewhere. Three priors thus share every new
// flip, while a state pinned at an earlier N, or just now, stays as it is.
func together(action Action) Action {
	return func(s *Session) Outcome {
		if s.Pins() == 0 {
			return action(s)
		}
		before := *s
		after, outcome := s.Do(action)
		changed := differencesWithData(before, after)
		*s = after
		s.changePins(action, func(pin Session) bool {
			differing := differencesWithData(before, pin)
			isChanged := func(flag string) bool { return slices.Contains(changed, flag) }
			differsElsewhere := len(differing) > 0 && !slices.ContainsFunc(differing, isChanged)
			return len(changed) > 0 && differsElsewhere
		})
		return outcome
	}
}

// differences is the flags in which two states differ.
func differences(a, b Session) []string {
	settings := a.stateSettings()
	these, those := setting.ValuesOf(settings), setting.ValuesOf(b.stateSettings())
	var flags []string
	for _, s := range settings {
		if these[s.Flag] != those[s.Flag] {
			flags = append(flags, s.Flag)
		}
	}
	return flags
}

// differencesWithData adds "data" if the recorded data differ, since pasted data have no flag to show that.
func differencesWithData(a, b Session) []string {
	if a.Data().Same(b.Data()) {
		return differences(a, b)
	}
	return append(differences(a, b), "data")
}
