// Package lesson is the guided lessons, as data: each step is a state of a live
// screen and a few sentences about it.
package lesson

import (
	"slices"
	"strconv"
	"strings"

	"thumbtack/ui/chart/term"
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

// Session is the step's state.
func (s Step) Session(lang locale.Lang, plot term.Style) (lab.Session, error) {
	session, err := lab.Parse(s.Line, lab.Start{Seed: 1, Lang: lang})
	session.Plot = plot
	return session, err
}

// Fill translates t and puts in the numbers of a session and its report.
// A name that neither has stays in its braces.
func Fill(lang locale.Lang, t locale.Text, session lab.Session, report lab.Report) string {
	var b strings.Builder
	for rest := lang.T(t); rest != ""; {
		before, after, found := strings.Cut(rest, "{")
		if b.WriteString(before); !found {
			break
		}
		var name string
		name, rest, _ = strings.Cut(after, "}")
		setting, isSetting := session.Setting(strings.TrimPrefix(name, "--"))
		switch value := report.Value(name); {
		case value.Key != "":
			b.WriteString(value.Text)
		case isSetting:
			b.WriteString(setting.Value())
		default:
			b.WriteString("{" + name + "}")
		}
	}
	return b.String()
}
