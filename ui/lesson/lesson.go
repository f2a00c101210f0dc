// Package lesson is guided lessons. Each is a Markdown file, whose format docs/lessons.md gives.
//
//	open.go     the built-in files, and a lecturer's own
//	slips.go    lines that Markdown would misread are refused
//	blocks.go   the file becomes Markdown's blocks
//	parse.go    those become a Lesson
//	scene.go    a step's screen is opened, and gives names their numbers
//	formula.go  formulas are worked out from those
//	blanks.go   and put into the text
//	judge.go    an answer is marked
//	check.go    every step is opened, to find mistakes and give the key
package lesson

import (
	"slices"

	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

// Lesson is a few steps on one topic.
type Lesson struct {
	ID             string // of a built-in lesson, or the path of a file
	Number         int    // of a built-in lesson, from 1; 0 for a file
	Title, Summary string
	Homework       bool // its answers show only if they are asked for
	Steps          []Step
	Markdown       string

	files *lab.Files
}

// Step is one screen, what to say about it, and what to ask.
type Step struct {
	Heading Passage
	Text    []Passage
	Kind    Kind
	Answers []Answer

	screen Passage // its name and flags
}

// Kind is what a step asks for.
type Kind string

// The kinds.
const (
	Read   Kind = "read"
	Choice Kind = "choice"
	Number Kind = "number"
	Task   Kind = "task"
)

// Passage is some lines of text, which may have formulas in braces, and where the file has them.
type Passage struct {
	Text  string
	Line  int
	Style Style
}

// Style is how a passage is set.
type Style int

// The styles.
const (
	Prose Style = iota
	Maths
	Bullet
)

// Answer is one that the author foresaw.
type Answer struct {
	Label Passage
	Right bool
	Reply Passage // the hint or, for the right answer, the working

	formula  string // of a number or a task; "" stands for any other answer
	solution string // the flags that do a task
}

// IsAnyOther reports whether an answer to a number or a task stands for all that are not listed.
func (a Answer) IsAnyOther() bool { return a.formula == "" }

// Right is the index of the right answer. It is not ok in a step that is only read, or in a prediction.
func (s Step) Right() (index int, ok bool) {
	index = slices.IndexFunc(s.Answers, func(a Answer) bool { return a.Right })
	return index, index >= 0
}

// Choices is the answers, if they are there to choose from.
func (s Step) Choices() []Answer {
	if s.Kind != Choice {
		return nil
	}
	return s.Answers
}

// blame puts a passage's line before an error. It is nil if err is.
func (p Passage) blame(err error) error {
	if err == nil {
		return nil
	}
	return locale.Say("line %s: %s", locale.Count(int64(p.Line)), err)
}
