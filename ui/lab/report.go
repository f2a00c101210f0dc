package lab

import (
	"slices"

	"thumbtack/ui/chart"
	"thumbtack/ui/locale"
)

// Result is a screen's numbers for one state. It holds nothing that depends on
// the view: each method describes the same numbers in one way.
type Result interface {
	Values() []Value
	Words(t Telling) Words
	Figure(pane string, request Request) chart.Figure
}

// Words is what a screen says about its numbers.
type Words struct {
	Badge   []chart.Phrase    // beside the tabs: the truth, or that the data are real
	Seeded  bool              // the data are simulated
	Status  [2][]chart.Phrase // the data, then the estimates
	Tack    Tack
	Reading string   // how recorded data were read, if they were
	Notices []Notice // the most telling first
	Notes   []Note
}

// Notice is a sentence that says what to look at.
type Notice struct {
	Pane string // that it is about; "" if it holds beside any
	Text string
}

// Notice is the first that is about one of the panes shown.
func (w Words) Notice(shown []Place) string {
	for _, notice := range w.Notices {
		isAbout := func(p Place) bool { return p.Name == notice.Pane }
		if notice.Text != "" && (notice.Pane == "" || slices.ContainsFunc(shown, isAbout)) {
			return notice.Text
		}
	}
	return ""
}

// Tack is how the tack beside the status lies.
type Tack int

// The ways that it can lie.
const (
	NoTack   Tack = iota // the screen has none
	TackHeld             // no flip is known to be the last
	TackHeads
	TackTails
)

// Note is a line in the JSON report's notes.
type Note struct {
	Text     string
	Explains []string // the keys whose null it accounts for
}

// PlainNote is a note that accounts for no null.
func PlainNote(text string) Note { return Note{Text: text} }

// Explain is a note that says why the keys may be null.
func Explain(text string, keys ...string) Note { return Note{text, keys} }

// SampleSize is the first phrase of the status on every screen.
func SampleSize(n int64) chart.Phrase { return chart.Strong.Say("N = " + locale.Count(n)) }

// Report is a result described for one view. Renderers only arrange it.
type Report struct {
	View
	Words
	About    About
	Seed     int64
	Secret   bool   // the seed would give away a hidden truth
	Replay   string // "" if there is none to show
	NoReplay string // why there is none; it is among the notes too
	Data     Data
	result   Result
}

// Report computes the current screen and describes it.
func (s Session) Report() Report { return s.Describe(s.State().Compute()) }

// Describe is the report on a result, which must be that of the session's state.
func (s Session) Describe(result Result) Report {
	r := Report{
		View: s.View, Words: result.Words(s.Telling),
		About: s.About(), Seed: s.Seed(), Secret: s.seedIsSecret(), Data: s.Data(), result: result,
	}
	line, secret := s.replay()
	switch {
	case secret:
		r.NoReplay = s.T("The replay line is withheld, since it would give away the hidden truth.")
	case r.Data.Unsaved != nil && !r.Data.Source.Piped():
		r.NoReplay = s.T("The replay line needs these data in a file; quitting prints it, with the file that they are kept in.")
	default:
		r.Replay = line
		return r
	}
	r.Notes = append(slices.Clip(r.Notes), Explain(r.NoReplay, "replay"))
	return r
}

// PublicBadges is Badges for an audience, which must not see a secret seed.
func (r Report) PublicBadges() []chart.Phrase {
	if r.Secret {
		return r.Badge
	}
	return r.Badges()
}

// Badges is the seed, if the data have one, and the badge.
func (r Report) Badges() []chart.Phrase {
	if !r.Seeded {
		return r.Badge
	}
	seed := chart.Faint.Say(r.T("seed %s", locale.Exact(float64(r.Seed))), "")
	return slices.Concat([]chart.Phrase{seed}, r.Badge)
}

// Values is the numbers under their JSON keys, in order.
func (r Report) Values() []Value { return r.result.Values() }

// Figure makes a pane's figure, on its own axes.
func (r Report) Figure(pane string, detail chart.Detail) chart.Figure {
	return r.result.Figure(pane, Request{Telling: r.Telling, Detail: detail})
}
