// Package locale turns display text and numbers into English or Korean.
//
// English is written where it is used, as a Text. Korean is looked up by that
// English, and a test fails on any Text that has none.
package locale

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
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

// FromEnv is the language that the user prefers. As in gettext, the list in
// LANGUAGE comes before the locale, unless that is C.
func FromEnv(getenv func(string) string) Lang {
	tag := cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"), systemTag())
	if tag == "C" || tag == "POSIX" {
		return English
	}
	preferred := append(strings.Split(getenv("LANGUAGE"), ":"), tag)
	for _, each := range preferred {
		if lang := fromTag(each); slices.Contains(Langs, lang) {
			return lang
		}
	}
	return English
}

// fromTag is the language of a tag such as ko, ko-KR or ko_KR.UTF-8.
func fromTag(tag string) Lang {
	code, _, _ := strings.Cut(strings.NewReplacer("-", "_", ".", "_").Replace(tag), "_")
	return Lang(code)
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
