package setting

import (
	"slices"
	"strconv"
	"strings"

	"thumbtack/ui/locale"
)

// Parsed is a value that parse reads and format writes. It has no steps.
func Parsed[T any](v *T, allowed locale.Message, parse func(string) (T, bool), format func(T) string) Value {
	return Value{
		Allowed: allowed,
		Get:     func() string { return format(*v) },
		Set: func(text string) error {
			parsed, ok := parse(text)
			if !ok {
				return errNotAllowed
			}
			*v = parsed
			return nil
		},
	}
}

// Text is any text that is not empty.
func Text(v *string, allowed locale.Text) Value {
	parse := func(text string) (string, bool) { return text, text != "" }
	return Parsed(v, locale.Say(allowed), parse, func(text string) string { return text })
}

// Choice is one of a few words, in any case. Its steps go round them.
func Choice[T ~string](v *T, choices []T) Value {
	parse := func(text string) (T, bool) {
		word := T(folded(text))
		return word, slices.Contains(choices, word)
	}
	value := Parsed(v, OneOf(choices), parse, func(word T) string { return string(word) })
	value.Choices = words(choices)
	value.Step = func(direction int) { *v = Around(choices, *v, direction) }
	return value
}

// Around is the choice after (1) or before (−1) one of them, in a ring.
func Around[T comparable](choices []T, current T, direction int) T {
	next := slices.Index(choices, current) + direction
	return choices[(next+len(choices))%len(choices)]
}

// Toggle is on or off. Its flag alone turns it on.
func Toggle(v *bool) Value {
	value := Parsed(v, OneOf([]string{"on", "off"}), parseToggle, formatToggle)
	value.Switch = true
	value.Step = func(int) { *v = !*v }
	return value
}

func parseToggle(text string) (on, ok bool) {
	word := folded(text)
	if word == "on" || word == "off" {
		return word == "on", true
	}
	on, err := strconv.ParseBool(word)
	return on, err == nil
}

func formatToggle(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

func folded(text string) string { return locale.EnglishWord(strings.ToLower(strings.TrimSpace(text))) }

// Then is v with something more to do each time that it has been set.
func (v Value) Then(after func()) Value {
	set := v.Set
	v.Set = func(text string) error {
		err := set(text)
		if err == nil {
			after()
		}
		return err
	}
	return v
}
