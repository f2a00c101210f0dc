package lab

import (
	"errors"
	"io"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/pflag"

	"thumbtack/sim"
	"thumbtack/ui/locale"
)

// Settings is the settings of a screen that have flags, at their defaults.
func Settings(screen int) []Setting {
	s := fresh().On(screen)
	return slices.DeleteFunc(s.settings(), func(setting Setting) bool { return setting.Flag == "" })
}

// Default is the value that a flag has unless given, or "" if that depends on
// something else.
func (s Setting) Default() string {
	if s.Switch || s.varies {
		return ""
	}
	return s.get()
}

// Dashed is the flag as it is written.
func (s Setting) Dashed() string { return dashed(s.Flag) }

func dashed(flag string) string {
	if flag == "n" { // the one short flag
		return "-" + flag
	}
	return "--" + flag
}

// Flags is a screen's flags. They hold text only: Open reads it, so that errors
// come in the user's language.
func Flags(screen int) *pflag.FlagSet {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	for _, s := range Settings(screen) {
		short := ""
		if s.Dashed() == "-"+s.Flag {
			short = s.Flag
		}
		flags.StringP(s.Flag, short, s.Default(), "")
		if s.Switch {
			flags.Lookup(s.Flag).NoOptDefVal = "on"
		}
	}
	return flags
}

// Start is what a session takes from outside its flags.
type Start struct {
	Seed  int64       // for use unless one is given
	Lang  locale.Lang // the locale's
	Stdin io.Reader
}

// RandomSeed is a seed short enough to read out.
func RandomSeed() int64 { return rand.Int64N(sim.ShortSeeds) }

// given is the names of the flags on the command line.
type given []string

// first is the first of names that was given, or "".
func (g given) first(names ...string) string {
	for _, name := range names {
		if slices.Contains(g, name) {
			return name
		}
	}
	return ""
}

func (g given) has(name string) bool { return slices.Contains(g, name) }

// clash refuses a flag of the first group beside one of the second.
func (g given) clash(these, those []string, why locale.Text) error {
	if this, that := g.first(these...), g.first(those...); this != "" && that != "" {
		return locale.Say("%s cannot go with %s: %s", dashed(this), dashed(that), why)
	}
	return nil
}

// Open is the session that parsed flags describe. A file that cannot be used
// gives a FileError.
func Open(screen int, flags *pflag.FlagSet, start Start) (Session, error) {
	s := fresh().On(screen)
	s.Lang, s.locale, s.lab().base().seed = start.Lang, start.Lang, start.Seed
	var names given
	for _, setting := range s.settings() {
		if setting.Flag != "" && flags.Changed(setting.Flag) {
			names = append(names, setting.Flag)
			if err := setting.take(setting.Dashed(), flags.Lookup(setting.Flag).Value.String()); err != nil {
				return s, err
			}
		}
	}
	// The other screens start from the same seed, and know if it was given.
	seed, seeded := s.lab().base().seed, given{names.first("seed")}
	for i, l := range s.labs {
		l.base().seed = seed
		own := seeded
		if i == screen {
			own = names
		}
		if err := l.open(own, start.Stdin); err != nil {
			return s, err
		}
	}
	return s, nil
}

// Parse is the session for a screen's name and flags, none of them quoted.
func Parse(line string, start Start) (Session, error) {
	words := strings.Fields(line)
	screen := slices.IndexFunc(Screens(), func(a About) bool { return len(words) > 0 && a.Name == words[0] })
	if screen < 0 {
		return Session{}, errors.New("no screen named in " + strconv.Quote(line))
	}
	flags := Flags(screen)
	if err := flags.Parse(words[1:]); err != nil {
		return Session{}, err
	}
	return Open(screen, flags, start)
}

// Visit is Parse for a lesson's line, shown in the same way as s.
func (s Session) Visit(line string) (Session, error) {
	visited, err := Parse(line, Start{Seed: 1, Lang: s.locale})
	visited.Lang, visited.Plot = s.Lang, s.Plot
	return visited, err
}

// Replay is the command that reproduces the current screen, hidden truth included.
func (s Session) Replay() string {
	line, _ := s.replay()
	return line
}

func (s Session) replay() (line string, secret bool) {
	start := fresh().On(s.current)
	flags, secret := spellFlags(s.settings(), start.settings())
	return "thumbtack " + s.About().Name + flags, secret
}

// ViewFlags is the end of the replay line: the flags that any command takes.
func (s Session) ViewFlags() string {
	start := fresh()
	flags, _ := spellFlags(s.viewSettings(), start.viewSettings())
	return flags
}

// spellFlags is the flags that turn the defaults into the settings, each after a space.
func spellFlags(settings, defaults []Setting) (flags string, secret bool) {
	for i, setting := range settings {
		if setting.Flag == "" || setting.idle || setting.implied {
			continue
		}
		if value := setting.get(); setting.kept || value != defaults[i].get() {
			secret = secret || setting.secret
			flags += " " + setting.Dashed()
			if !setting.Switch {
				flags += " " + quote(value, runtime.GOOS)
			}
		}
	}
	return flags, secret
}

// quote makes one word of s for the system's shell.
func quote(s, system string) string {
	plain := func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("-_./,:+", r)
	}
	switch {
	case system == "windows" && s != "" && strings.TrimFunc(s, func(r rune) bool { return plain(r) && r != ',' || r == '\\' }) == "":
		return s
	case system == "windows" && !strings.ContainsAny(s, "$`%!\"“”„"): // cmd and PowerShell agree on these
		return `"` + s + `"`
	case system == "windows": // PowerShell only
		return "'" + strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’", "‚", "‚‚", "‛", "‛‛").Replace(s) + "'"
	case s != "" && strings.TrimFunc(s, plain) == "":
		return s
	case strings.ToValidUTF8(s, "") == s && strings.TrimFunc(s, unicode.IsGraphic) == "":
		return "'" + strings.ReplaceAll(s, "'", `'\''`) + "'"
	}
	// Control characters must not reach the terminal that shows the line.
	var b strings.Builder
	for _, c := range []byte(s) {
		if c < 0x80 && plain(rune(c)) {
			b.WriteByte(c)
		} else {
			b.WriteString(`\` + strconv.FormatInt(0o1000+int64(c), 8)[1:])
		}
	}
	return "$'" + b.String() + "'"
}
