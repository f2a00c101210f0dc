package lab

import (
	"io"
	"math"
	"slices"
	"strings"

	"thumbtack/estimator"
	"thumbtack/sim"
	"thumbtack/sim/recorded"
	"thumbtack/ui/chart"
	"thumbtack/ui/locale"
)

// flip is the Flip screen: one tack, simulated or real, and what its flips say.
type flip struct {
	common
	n        int64
	theta    float64 // unset if it comes from the seed
	revealed bool
	method   estimator.Method
	guess    float64
	scale    scale

	real   bool // the flips are a record, and there is no θ*
	record recorded.Flips
	origin origin
	given  estimator.Counts // --heads and --tails
}

// scale is how the likelihood is drawn.
type scale string

const (
	logScale      scale = "log"
	rawScale      scale = "raw"
	negativeScale scale = "negative"
)

func newFlip() lab {
	return &flip{theta: unset, guess: unset, method: estimator.Hoeffding, scale: logScale}
}

func (f flip) clone() lab { return &f }

func (*flip) about() About {
	return About{
		Name: "flip", Title: "Flip", Summary: "Flip a tack and estimate its θ", Adds: "flip",
		Plot: chart.StyleLines, Hidden: true, Tosses: true,
		Panes: []Place{
			{Name: "likelihood", Share: 4},
			{Name: "estimates", Right: true, Share: 3},
			{Name: "bound", Right: true, Share: 3},
			{Name: "posterior", Share: 3, From: Medium},
			{Name: "error", Right: true, Share: 3, From: Large},
		},
	}
}

// form is how the replay line gives the flips.
type form int

const (
	bySeed form = iota
	byFile
	bySequence
	byCounts
)

func (f *flip) form() form {
	switch length := f.record.Len(); {
	case !f.real:
		return bySeed
	case f.origin.onDisk():
		return byFile
	case f.record.Ordered() && length <= longestTyped:
		return bySequence
	case f.record.Ceil(1) == length:
		return byCounts
	}
	return byFile
}

func (f *flip) settings(shared *Shared) []Setting {
	form, options := f.form(), &f.origin.options
	return slices.Concat(shared.priorSettings(), shared.boundSettings(&f.method),
		[]Setting{
			f.guessSetting(),
			choice(&f.scale, []scale{logScale, rawScale, negativeScale}).flag("scale", "draw ln L, L or −ln L").control("scale"),
			number(&f.theta, thetas).flag("theta", "the tack's true θ* (default: from the seed)").when(!f.real).hidden(!f.revealed),
			toggle(&f.revealed).flag("reveal", "show θ*").when(!f.real),
			sequence(&f.record, "real flips, in order").when(form == bySequence).always(),
			count(&f.given.Heads, sim.MaxFlips).flag("heads", "a count of real heads").when(form == byCounts).always().noDefault(),
			count(&f.given.Tails, sim.MaxFlips).flag("tails", "a count of real tails").when(form == byCounts).always().noDefault(),
		},
		f.origin.settings("real flips from a text file or a workbook", form == byFile,
			text(&options.Column, aColumn, nil).flag("column", "the column that holds the flips, or all"),
			text(&options.HeadLabel, "one of the file's two labels", nil).flag("head-label", "the label that means heads"),
			choice(&options.Rows, []string{"each", "running"}).flag("rows", "whether rows of counts stand alone or are running totals")),
		[]Setting{f.sizeSetting()})
}

func (f *flip) sizeSetting() Setting {
	s := count(&f.n, sim.MaxFlips)
	if f.real {
		s = count(&f.n, f.record.Len())
		set := s.set
		s.set = func(text string) error {
			defer func() { f.n = f.record.Floor(f.n) }()
			return set(text)
		}
		s.step = func(direction int) {
			if f.n = max(f.n+int64(direction), 0); direction > 0 {
				f.n = f.record.Ceil(f.n)
			}
			f.n = f.record.Floor(f.n)
		}
		s.implied = f.n == f.record.Len()
	}
	return s.flag("n", "the number of flips; of a record, only its first").control("N").always()
}

func (f *flip) guessSetting() Setting {
	s := number(&f.guess, thetas).flag("guess", "a guess at θ, marked on the likelihood").control("guess")
	set := s.set
	s.set = func(text string) error {
		if strings.TrimSpace(text) == "-" {
			f.guess = unset
			return nil
		}
		return set(text)
	}
	if f.guess == unset {
		s.show = func() string { return locale.Undefined }
	}
	s.step = func(direction int) {
		if f.guess == unset {
			f.guess = 0.5
			return
		}
		// A step is a hundredth of the axis, and longer while the guess is off it.
		axis := new(writer).likelihoodAxis(f.sample().counts(f.n)[0])
		steps := 100 * math.Pow10(int(math.Round(-math.Log10(axis.Max-axis.Min))))
		for steps > 100 && max(axis.Min-f.guess, f.guess-axis.Max)*steps > 10 {
			steps /= 10
		}
		f.guess = min(max(math.Round(f.guess*steps)+float64(direction), 0), steps) / steps
	}
	return s
}

func (f *flip) open(g given, stdin io.Reader) error {
	sources := []string{"flips", "heads", "tails", "data"}
	const once locale.Text = "give the flips in one way"
	for _, err := range []error{
		g.clash([]string{"theta"}, sources, "real flips have no known θ*"),
		g.clash([]string{"flips"}, sources[1:], once),
		g.clash([]string{"data"}, sources[:3], once),
	} {
		if err != nil {
			return err
		}
	}
	if f.given.N() > sim.MaxFlips {
		return Refuse("--heads + --tails", locale.Count(f.given.N()), locale.Say("at most %s in all", locale.Count(sim.MaxFlips)))
	}
	loaded, err := load(&f.origin, g, stdin, recorded.ReadFlips)
	if err != nil || g.first(sources...) == "" {
		return err
	}
	if g.has("data") {
		f.record = loaded
	} else if !g.has("flips") {
		f.record = recorded.FromCounts(f.given.Heads, f.given.Tails)
	}
	shown := f.n
	f.keep(f.record, f.origin)
	err = showFirst(&shown, g, f.record.Len())
	f.n = f.record.Floor(shown)
	return err
}

// keep shows the whole of a record.
func (f *flip) keep(record recorded.Flips, from origin) {
	f.real, f.record, f.origin, f.n = true, record, from, record.Len()
	f.theta, f.revealed, f.given = unset, false, f.sample().counts(f.n)[0]
}

func (f *flip) trueTheta() float64 {
	if f.theta == unset {
		return sim.HiddenTheta(f.seed)
	}
	return f.theta
}

func (f *flip) sample() sample { return sample{f.record, sim.NewTack(f.seed, f.trueTheta())} }

func (f *flip) add(count int64) error {
	if !f.real {
		return grow(&f.n, count, sim.MaxFlips, atLimit)
	}
	remark := grow(&f.n, count, f.record.Len(), atEnd)
	f.n = f.record.Ceil(f.n)
	return remark
}

// room checks that more real flips can follow the record.
func (f *flip) room(more int64) error {
	switch {
	case f.real && f.n < f.record.Len():
		return locale.Say("New flips go at the end of the record: step there first, or press n to start again.")
	case f.record.Len()+more > sim.MaxFlips:
		return locale.Say(atLimit, locale.Count(sim.MaxFlips))
	}
	return nil
}

func (f *flip) toss(head bool) error {
	if err := f.room(1); err != nil {
		return err
	}
	simulated, one := !f.real && f.n > 0, recorded.Toss(head)
	if f.form() == byCounts {
		f.keep(recorded.FromCounts(f.given.Heads+one.Heads(1), f.given.Tails+1-one.Heads(1)), origin{})
	} else {
		f.keep(f.record.Join(one), origin{})
	}
	if simulated {
		return locale.Say("Recording real flips from here. Undo goes back to the simulated tack.")
	}
	return nil
}

func (f *flip) paste(text string) error {
	more, how, err := recorded.ReadFlips(strings.NewReader(text), recorded.Options{})
	if err != nil {
		return badPaste(err)
	}
	if err := f.room(more.Len()); err != nil {
		return err
	}
	from, before := origin{how: how}, f.record.Len()
	if before == 0 {
		f.keep(more, from)
		return nil
	}
	f.keep(f.record.Join(more), origin{})
	return locale.Say("Added to the %s already recorded: %s.", locale.Count(before), from.reading())
}

func (f *flip) reveal() error {
	if f.real {
		return errNoTheta
	}
	f.revealed = !f.revealed
	return nil
}

var errNoTheta error = locale.Say("Real flips have no θ* to reveal: nobody knows it.")

func (f *flip) renew() {
	*f = flip{common: f.common, theta: unset, guess: unset, method: f.method, scale: f.scale}
	f.common.renew()
}

func (f *flip) holdsData() bool { return f.record.Len() > 0 && !f.origin.onDisk() }

func (f *flip) unsaved() func(io.Writer) error {
	if f.form() == byFile && !f.origin.onDisk() {
		return f.record.WriteCSV
	}
	return nil
}

func (f *flip) savedAs(path string) { f.origin = origin{path: path, how: f.origin.how} }
