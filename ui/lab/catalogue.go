package lab

import (
	"math/rand/v2"
	"slices"
	"strings"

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
		current: screen, shared: defaultShared, pins: make([][]State, len(c)),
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
	return append(s.settings(), versusSetting)
}

// Names is the screens' commands.
func (c Catalogue) Names() []string {
	var names []string
	for _, screen := range c {
		names = append(names, screen.About().Name)
	}
	return names
}

// Start is what a session takes from outside its flags.
type Start struct {
	Seed  int64       // for use unless one is given
	Lang  locale.Lang // the locale's
	Files *Files
}

// RandomSeed is a seed short enough to read out.
func RandomSeed() int64 { return rand.Int64N(sim.ShortSeeds) }

// MaxSeed is the largest seed.
const MaxSeed = sim.MaxSeed

// Pick is the index-th of a seed's whole numbers from low to high.
func Pick(seed, low, high int64, index int) int64 { return sim.Pick(seed, low, high, index) }

// Open is the session that the flags of a screen describe. A file that cannot
// be used gives a FileError.
func (c Catalogue) Open(screen int, given setting.Given, start Start) (Session, error) {
	files := start.Files
	viewed := c.session(screen)
	viewed.Lang = start.Lang
	if err := given.Apply(viewed.viewSettings()); err != nil {
		return viewed, err
	}
	if viewed.lacksPane() {
		return viewed, locale.Say("--pane %s shows an idea that --without leaves out", viewed.Pane)
	}
	s, err := c.openState(screen, given, start.Seed, files)
	s.View, s.localeLang = viewed.View, start.Lang
	if err != nil {
		return s, err
	}
	err = s.openVersus(given, files)
	return s, err
}

// openState is Open without the view and the pinned states.
func (c Catalogue) openState(screen int, given setting.Given, seed int64, files *Files) (Session, error) {
	s := c.session(screen)
	*s.screen().SeedField() = seed
	if err := given.Apply(s.stateSettings()); err != nil {
		return s, err
	}
	// Of the flags, only the seed is for the other screens too.
	seedOnly := setting.Given{}
	if given.Has("seed") {
		seedOnly["seed"] = given["seed"]
	}
	for i, other := range s.screens {
		*other.SeedField() = s.Seed()
		if i != screen {
			_ = other.Open(seedOnly, nil) // no screen refuses a seed alone
		}
	}
	return s, s.screen().Open(given, files)
}

// Parse is Open for a line that holds a screen's name and its flags.
func (c Catalogue) Parse(line string, start Start) (Session, error) {
	name, rest, _ := strings.Cut(line, " ")
	screen := slices.Index(c.Names(), name)
	if screen < 0 {
		return Session{}, setting.Refuse(locale.Text("the screen"), name, setting.OneOf(c.Names()))
	}
	words, err := setting.Words(rest)
	if err != nil {
		return Session{}, err
	}
	given, err := setting.Parse(words, c.Settings(screen))
	if err != nil {
		return Session{}, err
	}
	return c.Open(screen, given, start)
}

// Visit is Parse for a lesson's line, in the language and plot style of s.
func (s Session) Visit(line string, seed int64, files *Files) (Session, error) {
	visited, err := s.catalogue.Parse(line, Start{Seed: seed, Lang: s.localeLang, Files: files})
	return visited.InLookOf(s), err
}
