package ui

import (
	"io"
	"strconv"
	"strings"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/term"
	"thumbtack/ui/lab"
	"thumbtack/ui/lesson"
)

// sheet is plain text, wrapped to a width.
type sheet struct {
	strings.Builder
	ruler *term.Canvas
	width int
}

func newSheet(session lab.Session, width int) *sheet {
	return &sheet{ruler: term.NewCanvas(0, 0, session.Plot, &term.Theme{}), width: width}
}

// paragraph writes text after a lead, with later lines under the first.
func (s *sheet) paragraph(lead, text string) {
	s.WriteString(strings.Join(s.ruler.Hang(lead, text, s.width), "\n") + "\n")
}

// LessonList is the lessons with their IDs, as text.
func LessonList(session lab.Session, width int) string {
	s, lang := newSheet(session, width), session.Lang
	for i, l := range lesson.All {
		s.paragraph(strconv.Itoa(i+1)+". ", lang.T(l.Title)+" ("+l.ID+")")
		s.paragraph("   ", lang.T(l.Summary))
	}
	s.WriteString("\n")
	s.paragraph("", lang.T("Start one by its number or its ID: %s", "thumbtack lesson "+lesson.All[0].ID))
	return s.String()
}

// Worksheet writes a lesson for paper: each step's pane, text and replay line,
// with the answers at the end.
func Worksheet(w io.Writer, session lab.Session, number, width int) error {
	s, lang, l := newSheet(session, width), session.Lang, lesson.All[number-1]
	s.paragraph("", lang.T("Lesson %s: %s", strconv.Itoa(number), l.Title))
	s.paragraph("", lang.T(l.Summary))
	var answers []string
	for i, step := range l.Steps {
		scene, err := step.Open(session)
		if err != nil {
			return err
		}
		s.WriteString("\n")
		s.paragraph(strconv.Itoa(i+1)+". ", scene.Say(lang, step.Text))
		for _, maths := range step.Maths {
			s.paragraph("     ", maths)
		}
		for j, choice := range step.Choices {
			label := strconv.Itoa(j+1) + ") " + scene.Say(lang, choice.Label)
			s.paragraph("   [ ] ", label)
			if choice.Right {
				answers = append(answers, lang.T("Answer to step %s: %s", strconv.Itoa(i+1), label))
			}
		}
		c := term.NewCanvas(width, 14, scene.Session.Style(), &term.Theme{})
		c.Pane(term.Rect{W: c.W, H: c.H}, scene.Report.Figures[step.Pane](c.W, c.H), chart.Frame)
		s.WriteString(c.String() + "\n" + scene.Report.Replay + "\n")
		if step.Choices != nil {
			s.WriteString("\n")
			s.paragraph("- - - ", lang.T("Fold here, and answer before you read on."))
		}
	}
	s.WriteString("\n")
	for _, answer := range answers {
		s.paragraph("", answer)
	}
	_, err := io.WriteString(w, s.String())
	return err
}
