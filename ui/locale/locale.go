// Package locale turns display text and numbers into English or Korean.
//
// English is written where it is used, as a Text. Korean is looked up by that
// English, and a test fails on any Text that has none.
package locale

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"thumbtack/sim/recorded"
)

// Lang is a language that the program speaks.
type Lang string

// The languages.
const (
	English Lang = "en"
	Korean  Lang = "ko"
)

// Langs lists them all.
var Langs = []Lang{English, Korean}

// Text is English display text: a format whose verbs are all %s or %[n]s.
type Text string

// FromEnv is the language of the user's locale.
func FromEnv(getenv func(string) string) Lang {
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if value := getenv(name); value != "" {
			return fromTag(value)
		}
	}
	return fromTag(systemTag())
}

func fromTag(tag string) Lang {
	if code, _, _ := strings.Cut(strings.NewReplacer("-", "_", ".", "_").Replace(tag), "_"); code == "ko" {
		return Korean
	}
	return English
}

// T translates t and fills in args. An argument that is a Text or an error is
// translated too.
func (l Lang) T(t Text, args ...any) string {
	format := string(t)
	if l == Korean {
		if translated, ok := korean()[t]; ok {
			format = translated
		}
	}
	if len(args) == 0 {
		return format
	}
	words := make([]any, len(args))
	for i, arg := range args {
		switch arg := arg.(type) {
		case Text:
			words[i] = l.T(arg)
		case error:
			words[i] = l.Error(arg)
		default:
			words[i] = arg
		}
	}
	return fmt.Sprintf(format, words...)
}

// Message is a Text with its arguments, kept until the language is known.
type Message struct {
	Text Text
	Args []any
}

// Say makes a Message.
func Say(t Text, args ...any) Message { return Message{t, args} }

// Error is the message in English.
func (m Message) Error() string { return English.Error(m) }

// Error is err in the language, as far as its words are ours.
func (l Lang) Error(err error) string {
	if m, ok := errors.AsType[Message](err); ok {
		return l.T(m.Text, m.Args...)
	}
	if m, ok := errors.AsType[recorded.Message](err); ok {
		args := make([]any, len(m.Args))
		for i, arg := range m.Args {
			args[i] = arg
		}
		return l.T(Text(m.Format), args...)
	}
	// The caller names the file, so only the cause is wanted.
	path, isPath := errors.AsType[*fs.PathError](err)
	link, isLink := errors.AsType[*os.LinkError](err)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return l.T("no such file or folder")
	case errors.Is(err, fs.ErrPermission):
		return l.T("permission denied")
	case isPath:
		return Safe(path.Err.Error())
	case isLink:
		return Safe(link.Err.Error())
	}
	return Safe(err.Error())
}

// Safe is a user's text with anything that a terminal would act on spelled out.
func Safe(s string) string {
	var b strings.Builder
	for _, r := range norm.NFC.String(s) {
		if unicode.IsGraphic(r) {
			b.WriteRune(r)
		} else {
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return b.String()
}

// Quote is a user's value as a message names it: safe, short and in quotes.
func Quote(s string) string {
	if runes := []rune(s); len(runes) > 40 {
		s = string(runes[:39]) + "…"
	}
	return `"` + Safe(s) + `"`
}
