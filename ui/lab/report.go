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
	Brief   []chart.Phrase    // the main numbers, above a compared pane; by default the estimates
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
	Explains []string // the keys whose null it accounts for, so that a test can hold every null to a note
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
	About   About
	Seed    int64
	Secret  bool // the seed would give away a hidden truth
	Data    Data
	Versus  []Report // on the pinned states
	Title   string   // what sets this state apart from those that it is compared with
	session Session
	result  Result
}

// Report computes the current screen and describes it.
func (s Session) Report() Report {
	var results []Result
	for _, state := range s.States() {
		results = append(results, state.Compute())
	}
	return s.Describe(results...)
}

// Describe is the report on some results, which must be those of the session's States.
func (s Session) Describe(results ...Result) Report {
	r := s.describe(results[0])
	if s.Pins() == 0 {
		return r
	}
	titles := s.titles()
	r.Title, r.Reading = titles[0], s.Readings()
	for i, pin := range s.pinned() {
		r.Versus = append(r.Versus, pin.describe(results[i+1]))
		r.Versus[i].Title = titles[i+1]
	}
	return r
}

func (s Session) describe(result Result) Report {
	r := Report{
		View: s.View, Words: result.Words(s.Telling),
		About: s.About(), Seed: s.Seed(), Secret: s.seedIsSecret(), Data: s.Data(), session: s, result: result,
	}
	if r.Brief == nil {
		r.Brief = r.Status[1]
	}
	return r
}

// Replay is the line that a report shows, or else why there is none.
func (r Report) Replay() (line, whyNone string) {
	needsFile := func(data Data) bool { return !data.Source.Piped() }
	switch {
	case r.session.replayIsSecret():
		return "", r.T("The replay line is withheld, since it would give away the hidden truth.")
	case slices.ContainsFunc(r.session.Unsaved(), needsFile):
		return "", r.T("The replay line needs these data in a file; quitting prints it, with the file that they are kept in.")
	}
	return r.session.Replay(), ""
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
