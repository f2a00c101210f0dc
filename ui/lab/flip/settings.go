package flip

import (
	"math"
	"slices"
	"strings"

	"thumbtack/estimator"
	"thumbtack/sim"
	"thumbtack/sim/recorded"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/setting"
	"thumbtack/ui/lab/tack"
	"thumbtack/ui/locale"
)

// form is how the replay line gives the flips.
type form int

const (
	asSeed form = iota
	asFile
	asSequence
	asCounts
)

func (s *state) form() form {
	length := s.record.Len()
	oneRow := s.record.Ceil(1) == length
	switch {
	case !s.real:
		return asSeed
	case s.source.OnDisk(), s.record.HasGroups():
		return asFile
	case s.record.Ordered() && length <= tack.LongestSpelt:
		return asSequence
	case oneRow:
		return asCounts
	}
	return asFile
}

func (s *state) Settings(shared *lab.Shared) []setting.Setting {
	own := []setting.Setting{{
		Flag: "guess", Label: "guess", Help: "a guess at θ, marked on the likelihood",
		Value: s.guessValue(),
	}, {
		Flag: "scale", Label: "scale", Help: "draw ln L, L or −ln L",
		Value: setting.Choice(&s.scale, []scale{logScale, rawScale, negativeScale}),
	}, {
		Flag: "theta", Title: "θ* = %s", Help: "the tack's true θ* (default: from the seed)",
		Value: setting.OptionalNumber(&s.theta, tack.Thetas), Idle: s.real, Secret: !s.revealed,
	}, {
		Flag: "reveal", Title: "θ* shown", Help: "show θ*",
		Value: setting.Toggle(&s.revealed), Idle: s.real,
	}}
	const mostNext = 100
	next := []setting.Setting{{
		Flag: "next", Label: "next flips", Help: "how many flips the predict pane looks ahead",
		Value: setting.Positive(&s.next, mostNext), Pane: "predict",
	}}
	return slices.Concat(next, shared.PriorSettings(), shared.BoundSettings(&s.method), own,
		s.recordSettings(), []setting.Setting{s.sizeSetting()})
}

// recordSettings is the three ways to give real flips.
func (s *state) recordSettings() []setting.Setting {
	form, totals := s.form(), s.totals()
	typed := []setting.Setting{{
		Flag: "flips", Title: "%s", Help: "real flips, in order",
		Value: tack.Sequence(&s.record), Replay: setting.Always, Idle: form != asSequence,
	}, {
		Flag: "heads", Title: "heads %s", Help: "a count of real heads",
		Value: s.totalValue(&totals, &totals.Heads), Replay: setting.Always, Idle: form != asCounts, NoDefault: true,
	}, {
		Flag: "tails", Title: "tails %s", Help: "a count of real tails",
		Value: s.totalValue(&totals, &totals.Tails), Replay: setting.Always, Idle: form != asCounts, NoDefault: true,
	}}
	file := s.source.Settings(recorded.OfFlips, "real flips from a text file or a workbook", form != asFile)
	return append(typed, file...)
}

// totalValue is one of the two totals. Setting it makes the record one row of them.
func (s *state) totalValue(totals *estimator.Counts, one *int64) setting.Value {
	return setting.Count(one, sim.MaxFlips).Then(func() {
		s.record = recorded.FromCounts(totals.Heads, totals.Tails)
	})
}

func (s *state) sizeSetting() setting.Setting {
	size := setting.Setting{
		Flag: "n", Short: "n", Label: "N", Help: "the number of flips; your own are all used unless this is given",
		Value: setting.Count(&s.n, sim.MaxFlips), Replay: setting.Always,
	}
	if !s.real {
		return size
	}
	// A record is shown in whole rows.
	size.Value = setting.Count(&s.n, s.record.Len()).Then(func() { s.n = s.record.Floor(s.n) })
	size.Value.Step = func(direction int) {
		if direction > 0 {
			s.n = s.record.Ceil(s.n + 1)
		} else {
			s.n = s.record.Floor(s.n - 1)
		}
	}
	if s.n == s.record.Len() {
		size.Replay = setting.Implied
	}
	return size
}

// guessValue is a θ, or "-" for no guess.
func (s *state) guessValue() setting.Value {
	number := setting.OptionalNumber(&s.guess, tack.Thetas)
	value := number
	value.Step = s.stepGuess
	value.Set = func(text string) error {
		if strings.TrimSpace(text) == "-" {
			s.guess = nil
			return nil
		}
		return number.Set(text)
	}
	if s.guess == nil {
		value.Show = func() string { return locale.Undefined }
	}
	return value
}

// stepGuess moves the guess by a hundredth of the likelihood's axis, or by more
// while it is far off that axis.
func (s *state) stepGuess(direction int) {
	if s.guess == nil {
		s.guess = new(0.5)
		return
	}
	guess := *s.guess
	axis := likelihoodAxis(locale.English, s.sample().Counts(s.n))
	zoom := math.Pow10(int(math.Round(-math.Log10(axis.Max - axis.Min))))
	outside := max(axis.Min-guess, guess-axis.Max)
	steps := 100 * zoom // between 0 and 1
	for steps > 100 && outside*steps > 10 {
		steps /= 10
	}
	step := math.Round(guess*steps) + float64(direction)
	s.guess = new(min(max(step, 0), steps) / steps)
}

var clashes = []setting.Clash{
	{These: []string{"theta"}, Those: lab.RecordFlags, Why: "real flips have no known θ*"},
	{These: []string{"flips"}, Those: []string{"heads", "tails", "data"}, Why: "give the flips in one way"},
	{These: []string{"data"}, Those: []string{"heads", "tails"}, Why: "give the flips in one way"},
}

func (s *state) Open(given setting.Given, files *lab.Files) error {
	if err := given.Check(clashes...); err != nil {
		return err
	}
	if s.record.Len() > sim.MaxFlips {
		allowed := locale.Say("at most %s in all", locale.Count(sim.MaxFlips))
		return setting.Refuse("--heads + --tails", locale.Count(s.record.Len()), allowed)
	}
	if err := lab.CheckReadingFlags(given, recorded.OfFlips); err != nil {
		return err
	}
	if !given.Has(lab.RecordFlags...) {
		return nil
	}
	if given.Has("data") {
		if err := files.Load(&s.source, recorded.OfFlips); err != nil {
			s.source, s.n = lab.Source{}, 0 // the screen may yet open, to ask how to read it
			return err
		}
		s.record = s.source.Reading.Flips
	}
	shown, err := lab.ShownOf(s.record.Len(), s.n, given)
	if err != nil {
		return err
	}
	s.show(s.record, s.source)
	s.n = s.record.Floor(shown)
	return nil
}
