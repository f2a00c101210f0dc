package lesson

import (
	"cmp"
	"regexp"
	"strings"

	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

const mostSteps = 100

// MostChoices leaves a digit for each.
const MostChoices = 9

var homeworkMark = regexp.MustCompile(`(?i)<!--\s*homework\b`)

// Parse reads a lesson whose screens can read no file. Check finds the mistakes that depend on its screens.
func Parse(markdown string) (*Lesson, error) {
	l := &Lesson{Markdown: markdown, Homework: homeworkMark.MatchString(markdown), files: lab.NoFiles()}
	markdown = strings.ReplaceAll(markdown, "\u00a0", " ") // as pasted from a web page
	markdown = withoutComments(markdown)
	err := findSlip(markdown)
	if err != nil {
		return nil, err
	}
	for _, b := range blocksOf(markdown) {
		err = l.add(b)
		if err != nil {
			return nil, b.blame(err)
		}
	}
	if len(l.Steps) == 0 {
		return nil, Passage{Line: 1}.blame(locale.Say("there are no steps; each starts with a line such as: ## First step"))
	}
	for i := range l.Steps {
		err = l.finish(i)
		if err != nil {
			return nil, err
		}
	}
	return l, nil
}

func (l *Lesson) add(b block) error {
	switch {
	case l.Title == "" && b.kind == title:
		l.Title = locale.Safe(unwrapped(b.plain().Text))
	case l.Title == "":
		return locale.Say("a lesson starts with its title, on a line such as: # My lesson")
	case b.kind == title:
		return locale.Say("a lesson has one title; a step starts with ##")
	case b.kind == heading && len(l.Steps) == mostSteps:
		return locale.Say("a lesson has at most %s steps", locale.Count(mostSteps))
	case b.kind == heading:
		l.Steps = append(l.Steps, Step{Heading: b.plain(), Kind: Read})
	case len(l.Steps) > 0:
		return l.Steps[len(l.Steps)-1].add(b)
	case b.kind == paragraph:
		l.Summary = strings.TrimSpace(l.Summary + " " + locale.Safe(unwrapped(b.plain().Text)))
	default:
		return locale.Say("this belongs in a step; each starts with a line such as: ## First step")
	}
	return nil
}

var (
	checkBox = regexp.MustCompile(`^\[([ xX]?)\]\s*`)
	formulas = regexp.MustCompile("^`([^`]+)`(?:[^`]*`([^`]+)`)?")

	// program is how a command line starts, as it may be copied from a terminal.
	program = regexp.MustCompile(`(?i)^(\$ )?(\./)?thumbtack `)
	// command tells a command line from a sentence about thumbtack.
	command = regexp.MustCompile("(?m)^`?thumbtack [a-z]+( -|`?$)")
)

func (s *Step) add(b block) error {
	isScreen := b.kind == code && program.MatchString(b.Text)
	isStrayScreen := b.kind != code && command.MatchString(b.Text)
	switch {
	case isStrayScreen:
		return locale.Say("to show this screen, put its line below the step's ## and a blank line, indented by four spaces")
	case b.kind == code && strings.HasPrefix(b.Text, "## "):
		return locale.Say("this step is inside a formula or a screen; take away its indent, or close the ``` above")
	case b.kind == item && checkBox.MatchString(b.Text):
		s.Answers = append(s.Answers, answerOf(b.Passage))
	case b.kind == quote && len(s.Answers) > 0:
		reply := &s.Answers[len(s.Answers)-1].Reply
		reply.Text, reply.Line = strings.TrimSpace(reply.Text+"\n"+b.plain().Text), cmp.Or(reply.Line, b.Line)
	case len(s.Answers) > 0:
		return locale.Say("the answers end a step; a reply to one starts with >, and the next step with ##")
	case isScreen && s.screen.Text != "":
		return locale.Say("a step has one screen; the next step starts with ##")
	case isScreen:
		s.screen = Passage{Text: strings.TrimSpace(program.ReplaceAllString(b.Text, "")), Line: b.Line}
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
		s.screen = l.Steps[index-1].screen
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
		if err := s.checkForm(i); err != nil {
			return a.Label.blame(err)
		}
	}
	return nil
}

// checkForm finds what is wrong with an answer on any screen.
func (s *Step) checkForm(index int) error {
	a := s.Answers[index]
	right, _ := s.Right()
	isMiscounted := len(s.Answers) < 2 || index == MostChoices
	hasStrayTolerance := a.formula != "" && plusOrMinus.MatchString(a.Label.Text) && !plusOrMinus.MatchString(a.formula)
	switch {
	case a.Right && index != right:
		return locale.Say("only one answer can be marked [x]")
	case strings.Contains(a.Label.Text, "\n"):
		return locale.Say("an answer is one line; its reply goes below it, and starts with >")
	case s.Kind == Choice && a.formula != "":
		return locale.Say("an answer in backticks is a formula, so the right one must be in backticks too, and marked [x]")
	case s.Kind == Choice && (isMiscounted || a.Label.Text == ""):
		return locale.Say("a choice needs two to nine answers with some text; a number goes in backticks")
	case hasStrayTolerance:
		return locale.Say("the tolerance goes inside the backticks")
	case s.Kind == Task && a.Right && a.solution == "":
		return locale.Say("a task also needs the flags that do it, in a second pair of backticks")
	}
	return nil
}
