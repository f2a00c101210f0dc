package setting

import (
	"strings"

	"github.com/spf13/pflag"

	"thumbtack/ui/locale"
)

// A flag takes three steps to its variable: Declare, Read and Apply. The parser
// only ever holds text, so every refusal is ours and comes in the user's language.

// Declare adds to a parser those of the settings that have a flag. Their values
// now are the defaults that the help quotes.
func Declare(flags *pflag.FlagSet, settings []Setting, lang locale.Lang) {
	for _, s := range settings {
		if s.Flag == "" {
			continue
		}
		if s.Value.Many {
			flags.StringArray(s.Flag, nil, lang.T(s.Help)+"; "+lang.Error(s.Value.Allowed))
			flags.Lookup(s.Flag).DefValue = ""
			continue
		}
		if s.Value.Switch {
			flags.StringP(s.Flag, s.Short, "", lang.T(s.Help))
			flags.Lookup(s.Flag).NoOptDefVal = "on"
			continue
		}
		value := s.Value.Get()
		if s.NoDefault {
			value = ""
		}
		flags.StringP(s.Flag, s.Short, value, lang.T(s.Help)+"; "+lang.Error(s.Value.Allowed))
	}
}

// Given is the flags of a command line: the text of each, by its name.
type Given map[string]string

// Read is the flags that a parser has met.
func Read(flags *pflag.FlagSet) Given {
	given := Given{}
	flags.Visit(func(flag *pflag.Flag) {
		given[flag.Name] = flag.Value.String()
		if many, ok := flag.Value.(pflag.SliceValue); ok {
			given[flag.Name] = strings.Join(many.GetSlice(), betweenMany)
		}
	})
	return given
}

// betweenMany parts the values of a flag that was given several times. No argument can hold it.
const betweenMany = "\x00"

// Each is the values of a flag that may be given several times.
func (g Given) Each(flag string) []string {
	if !g.Has(flag) {
		return nil
	}
	return strings.Split(g[flag], betweenMany)
}

// Apply sets each of the settings whose flag was given, in order.
func (g Given) Apply(settings []Setting) error {
	for _, s := range settings {
		if !g.Has(s.Flag) {
			continue
		}
		if err := s.Set(s.Dashed(), g[s.Flag]); err != nil {
			return err
		}
	}
	return nil
}

// Has reports whether any of the flags was given.
func (g Given) Has(flags ...string) bool {
	_, ok := g.First(flags...)
	return ok
}

// First is the first of the flags that was given.
func (g Given) First(flags ...string) (string, bool) {
	for _, flag := range flags {
		if _, ok := g[flag]; ok {
			return flag, true
		}
	}
	return "", false
}

// Clash is two groups of flags that cannot go together, and why.
type Clash struct {
	These, Those []string
	Why          locale.Text
}

// Conflict is a refusal that taking one of some flags away would settle.
type Conflict struct {
	locale.Message
	Flags []string
}

// Unwrap gives the message, for translation.
func (c Conflict) Unwrap() error { return c.Message }

// Check refuses the first clash among the flags given.
func (g Given) Check(clashes ...Clash) error {
	for _, clash := range clashes {
		this, hasThis := g.First(clash.These...)
		that, hasThat := g.First(clash.Those...)
		if hasThis && hasThat {
			why := locale.Say("%s cannot go with %s: %s", "--"+this, "--"+that, clash.Why)
			return Conflict{Message: why, Flags: []string{this, that}}
		}
	}
	return nil
}
