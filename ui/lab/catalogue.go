package lab

import (
	"errors"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"thumbtack/sim"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab/setting"
	"thumbtack/ui/locale"
)

// Catalogue is every screen in its default state, in the order of the tabs.
type Catalogue []Screen

// session is a new session at a screen, with every setting at its default.
func (c Catalogue) session(screen int) Session {
	s := Session{
		View:    View{Telling: Telling{Lang: locale.English}, Plot: chart.StyleAuto},
		current: screen, shared: defaultShared,
		catalogue: c, localeLang: locale.English,
	}
	for _, byDefault := range c {
		s.screens = append(s.screens, byDefault.Clone())
	}
	return s
}

// Settings is a screen's settings at their defaults, for declaring its flags.
func (c Catalogue) Settings(screen int) []setting.Setting {
	s := c.session(screen)
	return s.settings()
}

// Start is what a session takes from outside its flags.
type Start struct {
	Seed  int64       // for use unless one is given
	Lang  locale.Lang // the locale's
	Stdin io.Reader
}

// RandomSeed is a seed short enough to read out.
func RandomSeed() int64 { return rand.Int64N(sim.ShortSeeds) }

// Open is the session that the flags of a screen describe. A file that cannot
// be used gives a FileError.
func (c Catalogue) Open(screen int, given setting.Given, start Start) (Session, error) {
	s := c.session(screen)
	s.Lang, s.localeLang = start.Lang, start.Lang
	*s.screen().SeedField() = start.Seed
	if err := given.Apply(s.settings()); err != nil {
		return s, err
	}

	if s.lacksPane() {
		return s, locale.Say("--pane %s shows an idea that --without leaves out", s.Pane)
	}
	// Of the flags, only the seed is for the other screens too.
	seed, seedOnly := s.Seed(), setting.Given{}
	if given.Has("seed") {
		seedOnly["seed"] = given["seed"]
	}
	for i, other := range s.screens {
		*other.SeedField() = seed
		if i != screen {
			_ = other.Open(seedOnly, nil) // no screen refuses a seed alone
		}
	}
	return s, s.screen().Open(given, start.Stdin)
}

// Parse is Open for a line that holds a screen's name and its flags, none of them quoted.
func (c Catalogue) Parse(line string, start Start) (Session, error) {
	name, rest, _ := strings.Cut(line, " ")
	for i, screen := range c {
		if screen.About().Name != name {
			continue
		}
		flags := pflag.NewFlagSet(name, pflag.ContinueOnError)
		setting.Declare(flags, c.Settings(i), locale.English)
		if err := flags.Parse(strings.Fields(rest)); err != nil {
			return Session{}, err
		}
		return c.Open(i, setting.Read(flags), start)
	}
	return Session{}, errors.New("no screen named in " + strconv.Quote(line))
}

// Visit is Parse for a lesson's line, in the language and plot style of s.
func (s Session) Visit(line string) (Session, error) {
	visited, err := s.catalogue.Parse(line, Start{Seed: 1, Lang: s.localeLang})
	return visited.InLookOf(s), err
}
