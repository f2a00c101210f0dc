package lesson

import (
	"cmp"
	"slices"

	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

// Key is a step as it begins, with its answer.
type Key struct {
	Scene
	Step  Step
	Index int

	// These are empty if no answer is right.
	Written string  // a choice's text, a number or a task's flags, as a sentence has it
	Number  float64 // with all its digits, if the step asks for one
	Working string
}

// Check gives the first mistake in a lesson for a seed, with its line.
func (l *Lesson) Check(seed int64, user lab.Session) error {
	return l.EachKey(seed, user, func(Key) {})
}

// EachKey opens the steps for a seed, one at a time since a scene can be large. It stops at a mistake.
func (l *Lesson) EachKey(seed int64, user lab.Session, visit func(Key)) error {
	var start Scene
	for i, step := range l.Steps {
		var err error
		if hasOwnScreen := i == 0 || step.screen != l.Steps[i-1].screen; hasOwnScreen {
			start, err = l.Open(i, seed, user)
		}
		if err != nil {
			return err
		}
		key, err := l.key(i, seed, start)
		if err != nil {
			return err
		}
		visit(key)
	}
	return nil
}

func (l *Lesson) key(index int, seed int64, start Scene) (Key, error) {
	step := l.Steps[index]
	end, err := l.Solved(index, seed, start)
	if err != nil {
		return Key{}, err
	}
	err = cmp.Or(step.checkText(start, end), step.checkFormulas(start, end))
	if err != nil {
		return Key{}, err
	}
	key := Key{Scene: start, Step: step, Index: index}
	right, hasRight := step.Right()
	if !hasRight {
		return key, nil
	}
	answer, lang := step.Answers[right], start.Session.Lang
	key.Written, key.Working = step.Solution(lang, start), end.Say(lang, answer.Reply)
	if step.Kind == Number {
		key.Number = start.Value(answer)
	}
	return key, nil
}

// Solution is the right answer of a step that has one, as a sentence has it.
func (s Step) Solution(lang locale.Lang, start Scene) string {
	right, _ := s.Right()
	answer := s.Answers[right]
	switch s.Kind {
	case Number:
		return Written(start.Value(answer))
	case Task:
		flags, _ := start.Flags(answer)
		return locale.Safe(flags)
	default:
		return start.Say(lang, answer.Label)
	}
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

func (s Step) checkFormulas(start, end Scene) error {
	for _, a := range s.Answers {
		var err error
		switch {
		case s.Kind == Number && !a.IsAnyOther():
			err = checkNumber(a, start)
		case s.Kind == Task && !a.IsAnyOther():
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
	if err == nil && a.Right && !lab.Finite(t.value) {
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
