// Package locale turns display text and numbers into English or Korean.
//
// English is written where it is used, as a Text. Korean is looked up by that
// English, and a test fails on any Text that has none.
package locale

import (
	"fmt"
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

// FromEnv is the language of the user's locale.
func FromEnv(getenv func(string) string) Lang {
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if value := getenv(name); value != "" {
			return fromTag(value)
		}
	}
	return fromTag(systemTag())
}

// fromTag is the language of a tag such as ko, ko-KR or ko_KR.UTF-8.
func fromTag(tag string) Lang {
	tag = strings.NewReplacer("-", "_", ".", "_").Replace(tag)
	if code, _, _ := strings.Cut(tag, "_"); code == "ko" {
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
