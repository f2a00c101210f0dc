package lesson

import (
	"cmp"
	"slices"

	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

// Keys opens every step for a seed. Its error is the first mistake in the lesson, with its line.
func (l *Lesson) Keys(seed int64, user lab.Session) ([]Key, error) {
	var keys []Key
	for i := range l.Steps {
		key, err := l.key(i, seed, user)
		if err != nil {
			return nil, err
		}
		keys = append(keys, key)
	}
	return keys, nil
}

// Key is a step as it begins, with its answer.
type Key struct {
	Scene
	Answer  any    // a choice's text, a number or a task's flags; nil if none is right
	Written string // the answer as a sentence has it
	Working string
}

func (l *Lesson) key(index int, seed int64, user lab.Session) (Key, error) {
	step := l.Steps[index]
	start, err := l.Open(index, seed, user)
	if err != nil {
		return Key{}, err
	}
	end := start
	if step.Kind == Task {
		end, err = l.Solved(index, seed, start)
	}
	if err == nil {
		err = cmp.Or(step.checkText(start, end), step.checkAnswers(start, end))
	}
	key := Key{Scene: start}
	right, hasRight := step.Right()
	if err != nil || !hasRight {
		return key, err
	}
	answer := step.Answers[right]
	key.Answer, key.Written = step.Solution(user.Lang, start)
	key.Working = end.Say(user.Lang, answer.Reply)
	return key, nil
}

// Solution is the right answer of a step that has one, as data and as a sentence has it.
func (s Step) Solution(lang locale.Lang, start Scene) (data any, written string) {
	right, _ := s.Right()
	answer := s.Answers[right]
	switch s.Kind {
	case Number:
		return start.Value(answer), Written(start.Value(answer))
	case Task:
		flags, _ := start.Flags(answer)
		written = locale.Safe(flags)
	default:
		written = start.Say(lang, answer.Label)
	}
	return written, written
}

func (s Step) checkText(start, end Scene) error {
	var errs []error
	say := func(scene Scene, p Passage) {
		_, err := scene.say(locale.English, p)
		errs = append(errs, err)
	}
	for _, p := range slices.Concat([]Passage{s.Heading}, s.Text) {
		say(start, p)
	}
	for _, a := range s.Answers {
		if s.Kind == Choice {
			say(start, a.Label)
		}
		say(end, a.Reply)
	}
	return cmp.Or(errs...)
}

func (s Step) checkAnswers(start, end Scene) error {
	for _, a := range s.Answers {
		var err error
		switch {
		case a.IsAnyOther():
		case s.Kind == Number:
			err = checkNumber(a, start)
		default:
			err = checkTask(a, start, end)
		}
		if err != nil {
			return a.Label.blame(err)
		}
	}
	return nil
}

func checkNumber(a Answer, start Scene) error {
	t, err := start.target(a.formula)
	if err == nil && a.Right && !t.holds(t.value) {
		return locale.Say("%s has no value on this screen", locale.Quote(a.formula))
	}
	return err
}

func checkTask(a Answer, start, end Scene) error {
	isDone, err := end.meets(a.formula)
	wasDone, _ := start.meets(a.formula)
	switch {
	case err != nil || !a.Right:
		return err
	case wasDone:
		return locale.Say("the task is done before it starts")
	case !isDone:
		return locale.Say("the flags %s do not do the task", locale.Quote(a.solution))
	}
	return nil
}
