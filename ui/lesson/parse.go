package lesson

import (
	"cmp"
	"regexp"
	"strings"

	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

// Limits on a lesson.
const (
	mostSteps   = 100
	mostChoices = 9 // each has a digit
)

// Parse reads a lesson whose screens can read no file. Keys finds the mistakes that depend on its screens.
func Parse(markdown string) (*Lesson, error) {
	blocks := blocksOf(markdown)
	l := &Lesson{Markdown: markdown, files: lab.NoFiles()}
	for _, b := range blocks {
		if err := l.add(b); err != nil {
			return nil, b.blame(err)
		}
	}
	if len(l.Steps) == 0 {
		return nil, Passage{Line: 1}.blame(locale.Say("there are no steps; each starts with a line such as: ## First step"))
	}
	for i := range l.Steps {
		if err := l.finish(i); err != nil {
			return nil, err
		}
	}
	return l, nil
}

var homeworkMark = regexp.MustCompile(`(?i)^<!--\s*homework\s*-->$`)

func (l *Lesson) add(b block) error {
	switch {
	case b.kind == comment:
		l.Homework = l.Homework || homeworkMark.MatchString(b.Text)
	case l.Title == "" && b.kind == title:
		l.Title = locale.Safe(b.plain().Text)
	case l.Title == "":
		return locale.Say("a lesson starts with its title, on a line such as: # My lesson")
	case b.kind == title:
		return locale.Say("a lesson has one title; a step starts with ##")
	case b.kind == heading && len(l.Steps) == mostSteps:
		return locale.Say("a lesson has at most %s steps", locale.Count(mostSteps))
	case b.kind == heading:
		l.Steps = append(l.Steps, Step{Heading: b.plain(), Kind: Read, draws: len(l.Steps)})
	case len(l.Steps) > 0:
		return l.Steps[len(l.Steps)-1].add(b)
	case b.kind == paragraph:
		l.Summary = strings.TrimSpace(l.Summary + " " + locale.Safe(b.plain().Text))
	default:
		return locale.Say("this belongs in a step; each starts with a line such as: ## First step")
	}
	return nil
}

var (
	checkBox = regexp.MustCompile(`^\[([ xX]?)\]\s*`)
	formulas = regexp.MustCompile("^`([^`]+)`(?:[^`]*`([^`]+)`)?")
)

func (s *Step) add(b block) error {
	screen, isScreen := strings.CutPrefix(b.Text, "thumbtack ")
	switch {
	case b.kind == item && checkBox.MatchString(b.Text):
		s.Answers = append(s.Answers, answerOf(b.Passage))
	case b.kind == quote && len(s.Answers) > 0:
		reply := &s.Answers[len(s.Answers)-1].Reply
		reply.Text, reply.Line = strings.TrimSpace(reply.Text+" "+b.plain().Text), cmp.Or(reply.Line, b.Line)
	case len(s.Answers) > 0:
		return locale.Say("the answers end a step; a reply to one starts with >, and the next step with ##")
	case b.kind == code && isScreen && s.screen.Text != "":
		return locale.Say("a step has one screen; the next step starts with ##")
	case b.kind == code && isScreen:
		s.screen = Passage{Text: strings.TrimSpace(screen), Line: b.Line}
	case isScreen || strings.HasPrefix(b.Text, "`thumbtack "):
		return locale.Say("to show this screen, indent its line by four spaces, after a blank line")
	default:
		s.addText(b)
	}
	return nil
}

func (s *Step) addText(b block) {
	passage := b.plain()
	switch b.kind {
	case code:
		passage = Passage{Text: b.Text, Line: b.Line, Style: Maths}
	case item:
		passage.Style = Bullet
	}
	if passage.Text != "" {
		s.Text = append(s.Text, passage)
	}
}

func answerOf(p Passage) Answer {
	box := checkBox.FindStringSubmatch(p.Text)
	p.Text = p.Text[len(box[0]):]
	a := Answer{Label: p.plain(), Right: strings.EqualFold(box[1], "x")}
	if found := formulas.FindStringSubmatch(p.Text); found != nil {
		a.formula, a.solution = found[1], found[2]
	}
	return a
}

// finish gives a step its kind, and the screen of the step before if it names none.
func (l *Lesson) finish(index int) error {
	s := &l.Steps[index]
	if s.screen.Text == "" && index == 0 {
		return s.Heading.blame(locale.Say("the first step needs a screen: a line such as thumbtack flip, indented by four spaces"))
	}
	if s.screen.Text == "" {
		s.screen, s.draws = l.Steps[index-1].screen, l.Steps[index-1].draws
	}
	if len(s.Answers) == 0 {
		return nil
	}
	s.Kind = Choice
	right, hasRight := s.Right()
	if hasRight && s.Answers[right].formula != "" {
		s.Kind = Number
		if comparison.MatchString(s.Answers[right].formula) {
			s.Kind = Task
		}
	}
	for i, a := range s.Answers {
		if err := s.checkAnswer(i); err != nil {
			return a.Label.blame(err)
		}
	}
	return nil
}

func (s *Step) checkAnswer(index int) error {
	a := s.Answers[index]
	right, _ := s.Right()
	switch {
	case a.Right && index != right:
		return locale.Say("only one answer can be marked [x]")
	case s.Kind == Choice && a.formula != "":
		return locale.Say("an answer in backticks is a formula, so the right one must be in backticks too, and marked [x]")
	case s.Kind == Choice && (len(s.Answers) < 2 || index == mostChoices || a.Label.Text == ""):
		return locale.Say("a choice needs two to nine answers with some text; a number goes in backticks")
	case s.Kind == Task && a.Right && a.solution == "":
		return locale.Say("a task also needs the flags that do it, in a second pair of backticks")
	}
	return nil
}
