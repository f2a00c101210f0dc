package lesson

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"

	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

// blank is a formula in braces, or a brace that a backslash keeps as text.
var blank = regexp.MustCompile(`\{[^{}]*\}|\\[{}]`)

// fill is a passage on one line, with each formula replaced. Its error is the first, with its line.
func (p Passage) fill(replace func(formula string) (string, error)) (string, error) {
	var filled strings.Builder
	var first error
	for rest := p.Text; ; {
		at := blank.FindStringIndex(rest)
		if at == nil {
			return unwrapped(filled.String() + rest), first
		}
		before, found := rest[:at[0]], rest[at[0]:at[1]]
		rest = rest[at[1]:]
		p.Line += strings.Count(before, "\n")

		replaced, isBrace := strings.CutPrefix(found, `\`)
		if !isBrace {
			var err error
			replaced, err = replace(strings.TrimSpace(strings.Trim(found, "{}")))
			first = cmp.Or(first, p.blame(err))
		}
		filled.WriteString(before + replaced)
		p.Line += strings.Count(found, "\n")
	}
}

func unwrapped(text string) string { return strings.ReplaceAll(text, "\n", " ") }

// Outline is a passage as it is for every seed, safe to show.
func (p Passage) Outline() string {
	text, _ := p.fill(func(string) (string, error) { return "…", nil })
	return locale.Safe(text)
}

// spell fills in flags, whose numbers must have all their digits but no rounding error.
func (s scope) spell(flags Passage) (string, error) {
	return flags.fill(func(formula string) (string, error) {
		value, err := s.evaluate(formula)
		if value == math.Trunc(value) {
			return locale.Exact(value), err
		}
		return strconv.FormatFloat(value, 'g', 12, 64), err
	})
}

// Say is a passage with the scene's numbers in it, safe to show. A dash stands for a number that the scene lacks.
func (s Scene) Say(lang locale.Lang, p Passage) string {
	text, _ := s.say(lang, p)
	return text
}

func (s Scene) say(lang locale.Lang, p Passage) (string, error) {
	text, err := p.fill(func(formula string) (string, error) {
		_, shown, _ := s.named(formula)
		if shown != "" {
			return lang.Word(shown), nil
		}
		value, err := s.scope().evaluate(formula)
		looksLikeASet := strings.Contains(formula, ",") && !strings.Contains(formula, "(")
		if err != nil && looksLikeASet {
			err = locale.Say("braces hold a formula; for braces as text, write %s", `\{H, T\}`)
		}
		return Written(value), err
	})
	return locale.Safe(text), err
}

// Written is a number as a lesson's text has it: whole, or else to three digits.
func Written(x float64) string {
	whole := math.Round(x)
	if math.Abs(x-whole) < 1e-9*math.Abs(x) && math.Abs(x) <= lab.MaxSeed {
		return locale.Count(int64(whole))
	}
	return lab.Digits(x)
}
