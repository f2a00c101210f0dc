package lab

import (
	"slices"

	"thumbtack/ui/locale"
)

// Action is something that a key does to a session.
type Action func(*Session) Outcome

// Outcome is what an action has to report. The zero Outcome is nothing.
type Outcome struct {
	Remark  *locale.Message // for the user: why nothing happened, or what did
	Stopped bool            // it met a limit, or was refused
	Dropped bool            // it let go of the data that were there
	Asking  *Source         // it needs to be told how to read this
}

// Tell is an outcome with a remark.
func Tell(t locale.Text, args ...any) Outcome { return Outcome{Remark: new(locale.Say(t, args...))} }

// Refuse is an outcome that says why an action stopped.
func Refuse(t locale.Text, args ...any) Outcome {
	return Outcome{Remark: new(locale.Say(t, args...)), Stopped: true}
}

// Remarks that several places make.
const (
	AtLimit locale.Text = "Stopped at the limit of %s."
	AtEnd   locale.Text = "That is the end of the record, %s in all. Press n for simulated data."
	NoPaste locale.Text = "This screen takes no pasted data."
	Kept    locale.Text = "Your data are kept: undo brings them back, and quitting prints their replay line."
)

// Grow adds count to *n. If that would pass limit, it stops there and says why.
func Grow(n *int64, count, limit int64, why locale.Text) Outcome {
	if *n+count > limit {
		*n = limit
		return Refuse(why, locale.Count(limit))
	}
	*n += count
	return Outcome{}
}

// Do is the session after an action. The session itself stays as it is.
func (s Session) Do(action Action) (Session, Outcome) {
	s.screens = slices.Clone(s.screens)
	s.screens[s.current] = s.screen().Clone()
	outcome := action(&s)
	return s, outcome
}

// Add adds flips, repeats or points.
func Add(count int64) Action {
	return together(func(s *Session) Outcome { return s.screen().Add(count) })
}

// Toss records a real flip.
func Toss(head bool) Action {
	return together(func(s *Session) Outcome { return s.screen().Toss(head) })
}

// Drag points at a place on a pane whose figure is Draggable.
func Drag(pane string, x, y float64) Action {
	return func(s *Session) Outcome {
		s.screen().Drag(pane, x, y)
		return Outcome{}
	}
}

// Reveal shows or hides the truth, in the pinned states too.
func Reveal(s *Session) Outcome {
	reveal := func(s *Session) Outcome { return s.screen().Reveal() }
	outcome := reveal(s)
	s.changePins(reveal, func(pin Session) bool { return pin.screen().Hiding() != s.screen().Hiding() })
	return outcome
}

// Renew starts a new tack or sample.
func Renew(s *Session) Outcome {
	return together(func(s *Session) Outcome {
		s.screen().Renew()
		return Outcome{}
	})(s)
}

// Step moves a control one step up (direction 1) or down (−1).
func Step(control, direction int) Action {
	return func(s *Session) Outcome {
		s.controls()[control].Value.Step(direction)
		return Outcome{}
	}
}

// Type gives a control an exact value.
func Type(control int, text string) Action {
	return func(s *Session) Outcome {
		chosen := s.controls()[control]
		if err := chosen.Set(chosen.Label, text); err != nil {
			return Tell("%s", err)
		}
		return Outcome{}
	}
}

// Set gives a value to the setting with a flag, which the screen must have.
func Set(flag, text string) Action {
	return func(s *Session) Outcome {
		found, _ := s.setting(flag)
		if err := found.Set(found.Dashed(), text); err != nil {
			return Refuse("%s", err)
		}
		return Outcome{}
	}
}

// BringIn shows the next of the ideas that are left out.
func BringIn(s *Session) Outcome {
	next := s.NextIdea()
	if next == 0 {
		return Refuse("Every idea of this screen is showing. Press < to take the last one out.")
	}
	s.Without &^= next
	return Outcome{}
}

// TakeOut leaves out the last of the ideas that are showing.
func TakeOut(s *Session) Outcome {
	last := (s.ideas() &^ s.Without).Last()
	if last == 0 {
		return Refuse("Every idea of this screen is left out. Press > to bring the first one in.")
	}
	s.Without |= last
	if s.lacksPane() {
		s.Pane = ""
	}
	return Outcome{}
}

// Cycle moves the setting with the given flag to its next choice.
func Cycle(flag string) Action {
	return func(s *Session) Outcome {
		found, ok := s.setting(flag)
		if !ok {
			return Tell("That key does nothing on this screen.")
		}
		found.Value.Step(1)
		return Outcome{}
	}
}
