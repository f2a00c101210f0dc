package setting

import (
	"errors"
	"io"
	"regexp"
	"runtime"
	"strings"

	"github.com/spf13/pflag"

	"thumbtack/ui/locale"
)

// Flags inside a flag, as in --versus, are parted as a shell would part them. A backslash
// is only itself, though, since Windows has them in its paths.
var (
	word   = regexp.MustCompile(`(?:"[^"]*"|'[^']*'|[^\s"'])+`)
	quoted = regexp.MustCompile(`"[^"]*"|'[^']*'`)
)

// Words parts a line at the spaces that are outside quotes.
func Words(line string) ([]string, error) {
	if strings.TrimSpace(word.ReplaceAllString(line, "")) != "" {
		return nil, locale.Say("a quote is not closed")
	}
	words := word.FindAllString(line, -1)
	for i := range words {
		words[i] = quoted.ReplaceAllStringFunc(words[i], func(part string) string { return part[1 : len(part)-1] })
	}
	return words, nil
}

// asWord is the inverse of Words for one word. It uses the quote that the system's shell will not.
func asWord(s string) string {
	if madeOf(s, plain) {
		return s
	}
	mark, other := `"`, `'`
	if runtime.GOOS == "windows" {
		mark, other = other, mark
	}
	return mark + strings.ReplaceAll(s, mark, mark+other+mark+other+mark) + mark
}

// Parse reads words that are all flags of some settings, or their values.
func Parse(words []string, settings []Setting) (Given, error) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	Declare(flags, settings, locale.English)
	if err := flags.Parse(words); err != nil {
		return nil, Reword(err, func(flag string) error {
			return locale.Say("%s is not one of the flags that set this screen's state", flag)
		})
	}
	if flags.NArg() > 0 {
		return nil, NotAFlag(flags.Arg(0))
	}
	return Read(flags), nil
}

// NotAFlag refuses a word that stands where a flag should.
func NotAFlag(word string) error {
	return locale.Say("%s is not a flag; a file goes after --data, and a value with spaces in quotes", locale.Quote(word))
}

// Reword puts the parser's errors in our words. The caller has those for an unknown flag.
func Reword(err error, refuseUnknown func(quoted string) error) error {
	if errors.Is(err, pflag.ErrHelp) {
		return refuseUnknown(locale.Quote("--help"))
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		dashes := "--"
		if unknown.GetSpecifiedShortnames() != "" {
			dashes = "-"
		}
		return refuseUnknown(locale.Quote(dashes + unknown.GetSpecifiedName()))
	}
	if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		flag := bare.GetFlag()
		return locale.Say("%s needs a value: %s", Setting{Flag: flag.Name, Short: flag.Shorthand}.Dashed(), flag.Usage)
	}
	return locale.Say("the flags cannot be read: %s", err)
}
