// Package lesson is the guided lessons, as data: each step is a state of a live
// screen and a few sentences about it.
package lesson

import (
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

// Find is the index of the lesson with an ID or a number, or −1.
func Find(id string) int {
	if number, err := strconv.Atoi(id); err == nil && number >= 1 && number <= len(All) {
		return number - 1
	}
	return slices.IndexFunc(All, func(l Lesson) bool { return l.ID == id })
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

// Say translates t and puts in the scene's numbers. A name that it does not
// have stays in its braces.
func (s Scene) Say(lang locale.Lang, t locale.Text) string {
	var b strings.Builder
	for rest := lang.T(t); rest != ""; {
		before, after, found := strings.Cut(rest, "{")
		b.WriteString(before)
		if !found {
			break
		}
		var name string
		name, rest, _ = strings.Cut(after, "}")
		if value := s.Report.Value(name); value.Key != "" {
			b.WriteString(value.Text)
		} else if setting, ok := s.Session.Setting(strings.TrimPrefix(name, "--")); ok {
			b.WriteString(setting.Value())
		} else {
			b.WriteString("{" + name + "}")
		}
	}
	return b.String()
}
