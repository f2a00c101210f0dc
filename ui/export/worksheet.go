package export

import (
	"io"
	"strconv"
	"strings"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/term"
	"thumbtack/ui/lab"
	"thumbtack/ui/lesson"
	"thumbtack/ui/locale"
)

// sheet is plain text, wrapped to a width.
type sheet struct {
	locale.Lang
	text  strings.Builder
	ruler term.Ruler
	width int
}

func newSheet(view lab.View, width int) *sheet {
	return &sheet{Lang: view.Lang, ruler: term.Ruler{Style: view.Plot}, width: width}
}

// line writes text as it is.
func (s *sheet) line(text string) { s.text.WriteString(text + "\n") }

// paragraph wraps text after a lead, with later lines under the first.
func (s *sheet) paragraph(lead, text string) {
	for _, line := range s.ruler.Hang(lead, text, s.width) {
		s.line(line)
	}
}

func (s *sheet) writeTo(w io.Writer) error {
	_, err := io.WriteString(w, s.text.String())
	return err
}

// LessonList writes the lessons with their IDs, as text.
func LessonList(w io.Writer, view lab.View, width int) error {
	s := newSheet(view, width)
	for i, l := range lesson.All {
		s.paragraph(strconv.Itoa(i+1)+". ", s.T(l.Title)+" ("+l.ID+")")
		s.paragraph("   ", s.T(l.Summary))
	}
	s.line("")
	s.paragraph("", s.T("Start one by its number or its ID: %s", "thumbtack lesson "+lesson.All[0].ID))
	return s.writeTo(w)
}

// Worksheet writes a lesson for paper: each step's text, pane and replay line,
// with the answers at the end.
func Worksheet(w io.Writer, session lab.Session, l *lesson.Lesson, width int) error {
	s := newSheet(session.View, width)
	s.paragraph("", s.T("Lesson %s: %s", strconv.Itoa(l.Number()), l.Title))
	s.paragraph("", s.T(l.Summary))
	var answers []string
	for i, step := range l.Steps {
		scene, err := step.Open(session)
		if err != nil {
			return err
		}
		answers = append(answers, s.step(strconv.Itoa(i+1), step, scene)...)
	}
	s.line("")
	for _, answer := range answers {
		s.paragraph("", answer)
	}
	return s.writeTo(w)
}

// step writes one step, and returns the right answers to its question.
func (s *sheet) step(number string, step lesson.Step, scene lesson.Scene) (answers []string) {
	s.line("")
	s.paragraph(number+". ", scene.Say(s.Lang, step.Text))
	for _, formula := range step.Maths {
		s.paragraph("     ", formula)
	}
	for i, choice := range step.Choices {
		label := strconv.Itoa(i+1) + ") " + scene.Say(s.Lang, choice.Label)
		s.paragraph("   [ ] ", label)
		if choice.Right {
			answers = append(answers, s.T("Answer to step %s: %s", number, label))
		}
	}
	pane := term.Rect{W: s.width, H: 14}
	c := term.NewCanvas(pane.W, pane.H, scene.Session.Plot, &term.Theme{})
	c.Pane(pane, scene.Report.Figure(step.Pane, c.Detail(pane)), chart.Frame)
	s.line(c.String())
	s.line(scene.Report.Replay)
	if len(step.Choices) > 0 {
		s.line("")
		s.paragraph("- - - ", s.T("Fold here, and answer before you read on."))
	}
	return answers
}
