package lesson

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"thumbtack/sim/decimal"
	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

// Scene is a state with its report, from which a step's text and answers take their numbers.
type Scene struct {
	Session lab.Session
	Report  lab.Report
	values  func() []lab.Value
}

// NewScene takes the report on a session.
func NewScene(session lab.Session, report lab.Report) Scene {
	return Scene{session, report, sync.OnceValue(report.Values)}
}

// Open is a step's scene for a seed, in the language and plot style of the user's session.
func (l *Lesson) Open(index int, seed int64, user lab.Session) (Scene, error) {
	step := l.Steps[index]
	scene, err := l.visit(step, "", seed, user)
	return scene, step.screen.blame(err)
}

// Solved is the scene once a task's own flags have done it.
func (l *Lesson) Solved(index int, seed int64, start Scene) (Scene, error) {
	step := l.Steps[index]
	right, _ := step.Right()
	flags, err := start.Flags(step.Answers[right])
	if err != nil {
		return Scene{}, step.Answers[right].Label.blame(err)
	}
	scene, err := l.visit(step, flags, seed, start.Session)
	return scene, step.Answers[right].Label.blame(err)
}

func (l *Lesson) visit(step Step, moreFlags string, seed int64, user lab.Session) (Scene, error) {
	const drawsInAStep = 1000
	draw := step.draws * drawsInAStep
	inLine := scope{
		lookUp: func(name string) ([]float64, bool) { return []float64{float64(seed)}, name == "seed" },
		random: func(low, high float64) float64 {
			draw++
			if isRange := low <= high && high-low < lab.MaxSeed; !isRange {
				return math.NaN()
			}
			return low + float64(lab.Pick(seed, draw, int64(high-low)+1))
		},
	}
	line, err := inLine.spell(step.screen.Text)
	if err != nil {
		return Scene{}, err
	}
	session, err := user.Visit(line+" "+moreFlags, seed, l.files)
	if err != nil {
		return Scene{}, err
	}
	return NewScene(session, session.Report()), nil
}

var blank = regexp.MustCompile(`\{[^{}]*\}`)

// fill replaces each formula in braces, and gives the first error.
func fill(text string, replace func(formula string) (string, error)) (string, error) {
	var first error
	filled := blank.ReplaceAllStringFunc(text, func(braced string) string {
		replaced, err := replace(strings.TrimSpace(braced[1 : len(braced)-1]))
		first = cmp.Or(first, err)
		return replaced
	})
	return filled, first
}

// spell fills in flags, whose numbers must have all their digits but no rounding error.
func (s scope) spell(flags string) (string, error) {
	return fill(flags, func(formula string) (string, error) {
		value, err := s.evaluate(formula)
		if value == math.Trunc(value) {
			return locale.Exact(value), err
		}
		return strconv.FormatFloat(value, 'g', 12, 64), err
	})
}

// Flags is those that do a task.
func (s Scene) Flags(a Answer) (string, error) { return s.scope().spell(a.solution) }

// Say is a passage with the scene's numbers in it, safe to show. Lesson.Keys has found any fault in it.
func (s Scene) Say(lang locale.Lang, p Passage) string {
	text, _ := s.say(lang, p)
	return text
}

func (s Scene) say(lang locale.Lang, p Passage) (string, error) {
	text, err := fill(p.Text, func(formula string) (string, error) {
		if _, shown, isName := s.named(formula); isName && shown != "" {
			return lang.Word(shown), nil
		}
		value, err := s.scope().evaluate(formula)
		return Written(value), err
	})
	return locale.Safe(text), p.blame(err)
}

// Written is a number as a lesson's text has it: whole, or else to three digits.
func Written(x float64) string {
	if whole := math.Round(x); math.Abs(x-whole) < 1e-9*math.Abs(x) && math.Abs(x) <= lab.MaxSeed {
		return locale.Count(int64(whole))
	}
	return lab.Digits(x)
}

// named is a value of the report, by its JSON key, or else of a setting, by its flag.
// The data are a number, a list of numbers or a word, and nil if undefined.
func (s Scene) named(name string) (data any, shown string, ok bool) {
	if i := slices.IndexFunc(s.values(), func(v lab.Value) bool { return v.Key == name }); i >= 0 {
		return s.values()[i].Data, s.values()[i].Text, true
	}
	session := s.Session
	session.Lang = locale.English
	typed, shown, ok := session.Setting(name)
	var numbers []float64
	for part := range strings.SplitSeq(typed, ",") {
		number, isNumber := decimal.WithPoint(part)
		if !isNumber {
			return typed, shown, ok
		}
		numbers = append(numbers, number)
	}
	return numbers, shown, ok
}

func (s Scene) scope() scope {
	return scope{lookUp: func(name string) ([]float64, bool) {
		data, _, ok := s.named(name)
		switch data := data.(type) {
		case int64:
			return []float64{float64(data)}, true
		case float64:
			return []float64{data}, true
		case []float64:
			return data, true
		case []int64:
			var numbers []float64
			for _, n := range data {
				numbers = append(numbers, float64(n))
			}
			return numbers, true
		}
		return nil, ok && (data == nil || data == "")
	}}
}
