package lesson

import (
	"cmp"
	"slices"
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
	screen := l.Steps[index].screen
	line, err := seeded(seed).spell(screen)
	if err != nil {
		return Scene{}, err
	}
	scene, err := l.visit(line, seed, user)
	return scene, screen.blame(err)
}

// Solved is the scene once a task's own flags have done it. Any other step ends as it starts.
func (l *Lesson) Solved(index int, seed int64, start Scene) (Scene, error) {
	step := l.Steps[index]
	if step.Kind != Task {
		return start, nil
	}
	right, _ := step.Right()
	line, lineErr := seeded(seed).spell(step.screen)
	flags, flagsErr := start.Flags(step.Answers[right])
	if lineErr != nil || flagsErr != nil {
		return Scene{}, cmp.Or(lineErr, flagsErr)
	}
	scene, err := l.visit(line+" "+flags, seed, start.Session)
	return scene, step.Answers[right].Label.blame(err)
}

func (l *Lesson) visit(line string, seed int64, user lab.Session) (Scene, error) {
	session, err := user.Visit(line, seed, l.files)
	if err != nil {
		return Scene{}, err
	}
	return NewScene(session, session.Report()), nil
}

// Flags is those that do a task.
func (s Scene) Flags(a Answer) (string, error) {
	return s.scope().spell(Passage{Text: a.solution, Line: a.Label.Line})
}

// seeded is the scope of one screen's line. A random number depends on its range, and on how often
// the line has used that range. So a later screen can repeat it, and a new step changes no other.
func seeded(seed int64) scope {
	uses := map[[2]int64]int{}
	return scope{
		lookUp: func(name string) ([]float64, error) {
			if name != "seed" {
				return nil, locale.Say("a screen's line can use only seed and random")
			}
			return []float64{float64(seed)}, nil
		},
		random: func(low, high int64) int64 {
			span := [2]int64{low, high}
			uses[span]++
			return lab.Pick(seed, low, high, uses[span])
		},
	}
}

// named is a value of the report, by its JSON key, or else of a setting, by its flag.
// The data are a number, a list of numbers or a word, and nil if undefined.
func (s Scene) named(name string) (data any, shown string, ok bool) {
	if i := slices.IndexFunc(s.values(), func(v lab.Value) bool { return v.Key == name }); i >= 0 {
		value := s.values()[i]
		if value.Secret {
			value = lab.Undefined(name)
		}
		return value.Data, value.Text, true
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

func (s Scene) scope() scope { return scope{lookUp: s.numbers} }

// numbers is none for a name whose value is undefined.
func (s Scene) numbers(name string) ([]float64, error) {
	data, _, isName := s.named(name)
	switch data := data.(type) {
	case int64:
		return []float64{float64(data)}, nil
	case float64:
		return []float64{data}, nil
	case []float64:
		return data, nil
	case []int64:
		var numbers []float64
		for _, n := range data {
			numbers = append(numbers, float64(n))
		}
		return numbers, nil
	}
	if isUndefined := data == nil || data == ""; isName && isUndefined {
		return nil, nil
	}
	listing := "thumbtack " + s.Session.About().Name + " --format json"
	return nil, locale.Say("%s is no number of this step's screen; for its numbers, run %s", locale.Quote(name), listing)
}
