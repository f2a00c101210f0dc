// Package lesson is the guided lessons, as data: each step is a state of a live
// screen and a few sentences about it.
package lesson

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

// Lesson is a few steps on one topic.
type Lesson struct {
	ID             string
	Title, Summary locale.Text
	Steps          []Step
}

// Step is one state and what to say about it.
//
// Its texts take their numbers from that state: {mle} is a value of its report,
// and {--epsilon} one of its settings.
type Step struct {
	Line    string // a screen's name and flags
	Pane    string // that the text is about
	Control string // the label of the control to put the arrows on, if any
	Text    locale.Text
	Maths   []string // lines under the text, the same in every language
	Choices []Choice // if the text ends in a question, which the next step answers
}

// Choice is an answer to a question. Its reply opens the next step, and takes
// its numbers from there.
type Choice struct {
	Label, Reply locale.Text
	Right        bool
}

func right(label, reply locale.Text) Choice { return Choice{label, reply, true} }

func wrong(label, reply locale.Text) Choice { return Choice{label, reply, false} }

// All is the lessons, in teaching order.
var All = []Lesson{fiveFlips, peak, howWrong, threeHeads, prior, tooRich, twoCures, realTacks}

// Number is the lesson's place in All, from 1.
func (l *Lesson) Number() int {
	return 1 + slices.IndexFunc(All, func(other Lesson) bool { return other.ID == l.ID })
}

// Find is the lesson with an ID or a number.
func Find(name string) (*Lesson, bool) {
	number, _ := strconv.Atoi(name)
	for i, l := range All {
		if l.ID == name || i+1 == number {
			return &All[i], true
		}
	}
	return nil, false
}

// Scene is a step's state with its report, from which its texts take their numbers.
type Scene struct {
	Session lab.Session
	Report  lab.Report
}

// Open is the step's scene, in the language and plot style of the user's session.
func (s Step) Open(user lab.Session) (Scene, error) {
	session, err := user.Visit(s.Line)
	if err != nil {
		return Scene{}, err
	}
	return Scene{session, session.Report()}, nil
}

var blank = regexp.MustCompile(`\{[^}]*\}`)

// Say translates t and puts in the scene's numbers. A name that it does not
// have stays in its braces.
func (s Scene) Say(lang locale.Lang, t locale.Text) string {
	return blank.ReplaceAllStringFunc(lang.T(t), func(braced string) string {
		if text, ok := s.lookUp(strings.Trim(braced, "{}")); ok {
			return text
		}
		return braced
	})
}

// lookUp is the text of a value, by its key, or of a setting, by its dashed flag.
func (s Scene) lookUp(name string) (string, bool) {
	if flag, isFlag := strings.CutPrefix(name, "--"); isFlag {
		return s.Session.Shown(flag)
	}
	for _, value := range s.Report.Values() {
		if value.Key == name {
			return value.Text, true
		}
	}
	return "", false
}
