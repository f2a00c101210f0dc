package lab

import (
	"slices"
	"strconv"
	"strings"

	"thumbtack/ui/locale"
)

// Setting is one declaration that gives a flag, a control, their validation,
// their help and a part of the replay line. Its default is its value in a new lab.
type Setting struct {
	Flag    string      // "" if it has none
	Label   locale.Text // of its control; "" if it has none
	Help    locale.Text
	Allowed locale.Message
	Choices []string // all its values, if they are words
	Switch  bool     // the flag takes no value

	get  func() string // as it is typed
	show func() string // as the control shows it, where that differs
	set  func(text string) error
	step func(direction int)

	varies  bool // its value in a new lab is no default to quote
	kept    bool // in the replay line even at its default
	implied bool // the other flags say it, so it is not in the replay line
	idle    bool // without effect now, so in neither the replay line nor the controls
	secret  bool // it would give away what is hidden
}

// Value is the setting as its control shows it.
func (s Setting) Value() string {
	switch {
	case s.secret:
		return "?"
	case s.show != nil:
		return s.show()
	}
	return s.get()
}

// notAllowed is what set returns when Allowed says all there is to say.
type notAllowed struct{}

func (notAllowed) Error() string { return "not allowed" }

// take sets the value, or says what is allowed and changes nothing.
func (s Setting) take(name any, text string) error {
	switch err := s.set(text); err {
	case nil:
		return nil
	case notAllowed{}: //nolint:errorlint // set never wraps it
		return Refuse(name, text, s.Allowed)
	default:
		return locale.Say("%s: %s", name, err)
	}
}

// Refuse is the message for a value that a flag or a control does not take.
func Refuse(name any, text string, allowed locale.Message) error {
	return locale.Say("%s cannot be %s: give %s", name, locale.Quote(text), allowed)
}

// OneOf lists the choices that are allowed.
func OneOf[T ~string](choices []T) locale.Message {
	return locale.Say("one of %s", strings.Join(Words(choices), ", "))
}

// Words is choices as plain strings.
func Words[T ~string](choices []T) []string {
	words := make([]string, len(choices))
	for i, c := range choices {
		words[i] = string(c)
	}
	return words
}

func (s Setting) flag(name string, help locale.Text) Setting {
	s.Flag, s.Help = name, help
	return s
}

func (s Setting) control(label locale.Text) Setting {
	s.Label = label
	return s
}

func (s Setting) always() Setting {
	s.kept = true
	return s
}

func (s Setting) noDefault() Setting {
	s.varies = true
	return s
}

func (s Setting) when(active bool) Setting {
	s.idle = !active
	return s
}

func (s Setting) hidden(secret bool) Setting {
	s.secret = secret
	return s
}

// parsed is a setting whose text is read by parse.
func parsed[T any](v *T, allowed locale.Message, parse func(string) (T, bool), format func(T) string) Setting {
	return Setting{
		Allowed: allowed,
		get:     func() string { return format(*v) },
		set: func(text string) error {
			value, ok := parse(text)
			if !ok {
				return notAllowed{}
			}
			*v = value
			return nil
		},
	}
}

// count is a whole number from 0 to limit. Its steps are 1 up to 20, then 1-2-5
// with the given stops among them.
func count(v *int64, limit int64, stops ...int64) Setting {
	s := parsed(v, locale.Say("a whole number from 0 to %s", locale.Count(limit)),
		func(text string) (int64, bool) { return parseCount(text, limit) },
		func(n int64) string { return strconv.FormatInt(n, 10) })
	s.show = func() string { return locale.Count(*v) }
	s.step = func(direction int) {
		ladder := append([]int64{30, 40, limit}, stops...)
		for n := range int64(20) {
			ladder = append(ladder, n)
		}
		for n := int64(10); n < limit; n *= 10 {
			ladder = append(ladder, 2*n, 5*n, 10*n)
		}
		slices.Sort(ladder)
		*v = min(climb(ladder, *v, direction), limit)
	}
	return s
}

// span is the values that a number may take, and the steps of its control.
type span struct {
	low, high float64
	open      bool // high itself is not allowed
	steps     []float64
}

// unset is the value of a probability that has not been given.
const unset = -1

var (
	priors = span{low: 0.01, high: 1e6,
		steps: []float64{0.01, 0.1, 0.5, 1, 2, 3, 4, 5, 10, 20, 50, 100, 1e3, 1e4, 1e5, 1e6}}
	epsilons = span{low: 1e-7, high: 1, open: true,
		steps: []float64{1e-7, 1e-6, 1e-5, 1e-4, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.5}}
	deltas = span{low: 1e-12, high: 1, open: true,
		steps: []float64{1e-12, 1e-9, 1e-6, 1e-4, 0.001, 0.01, 0.05, 0.1, 0.2, 0.5}}
	thetas = span{high: 1,
		steps: []float64{0, 0.001, 0.01, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99, 0.999, 1}}
)

func (r span) parse(text string) (float64, bool) {
	x, ok := parseNumber(text)
	return x, ok && x >= r.low && (x < r.high || x == r.high && !r.open)
}

func number(v *float64, r span) Setting {
	allowed := locale.Say("a number from %s to %s", locale.Exact(r.low), locale.Exact(r.high))
	if r.open {
		allowed.Text = "a number from %s to below %s"
	}
	s := parsed(v, allowed, r.parse, func(x float64) string {
		if x == unset {
			return ""
		}
		return locale.Exact(x)
	})
	s.step = func(direction int) { *v = climb(r.steps, *v, direction) }
	return s
}

// climb is the next rung of an ascending ladder, or v if there is none.
func climb[T int64 | float64](ladder []T, v T, direction int) T {
	i, _ := slices.BinarySearch(ladder, v)
	for direction > 0 && i < len(ladder) && ladder[i] == v {
		i++
	}
	if i += min(direction, 0); i < 0 || i >= len(ladder) {
		return v
	}
	return ladder[i]
}

func choice[T ~string](v *T, choices []T) Setting {
	s := parsed(v, OneOf(choices), func(text string) (T, bool) {
		value := T(strings.ToLower(strings.TrimSpace(text)))
		return value, slices.Contains(choices, value)
	}, func(value T) string { return string(value) })
	s.Choices = Words(choices)
	s.step = func(direction int) {
		*v = choices[(slices.Index(choices, *v)+direction+len(choices))%len(choices)]
	}
	return s
}

func toggle(v *bool) Setting {
	s := parsed(v, OneOf([]string{"on", "off"}), func(text string) (bool, bool) {
		word := strings.ToLower(strings.TrimSpace(text))
		on, err := strconv.ParseBool(word)
		return on || word == "on", err == nil || word == "on" || word == "off"
	}, func(on bool) string {
		if on {
			return "on"
		}
		return "off"
	})
	s.Switch, s.step = true, func(int) { *v = !*v }
	return s
}

// text is any text that is not empty and that valid accepts.
func text(v *string, allowed locale.Text, valid func(string) bool) Setting {
	return parsed(v, locale.Say(allowed),
		func(text string) (string, bool) { return text, text != "" && (valid == nil || valid(text)) },
		func(text string) string { return text })
}
