package export

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/term"
	"thumbtack/ui/lab"
	"thumbtack/ui/lesson"
	"thumbtack/ui/locale"
	"thumbtack/ui/page"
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

// LessonList writes the built-in lessons with their IDs, as text.
func LessonList(w io.Writer, view lab.View, width int) error {
	s := newSheet(view, width)
	for _, l := range lesson.All(view.Lang) {
		s.paragraph(fmt.Sprintf("%2d. ", l.Number), l.Title+" ("+l.ID+")")
		s.paragraph("    ", l.Summary)
	}
	s.line("")
	s.paragraph("", s.T("Start one by its number or its ID: %s", "thumbtack lesson "+lesson.IDs[0]))
	return s.writeTo(w)
}

// Worksheet writes lessons for paper, each from the top of a page: every step's text, pane
// and replay line. Any answers are at the end.
func (h Handout) Worksheet(w io.Writer, width int) error {
	const newPage = "\f"
	separator := ""
	return h.each(func(l *lesson.Lesson, seed int64) error {
		s, answers := newSheet(h.Session.View, width), newSheet(h.Session.View, width)
		s.text.WriteString(separator)
		separator = newPage
		s.heading(l, seed)
		err := l.EachKey(seed, h.Session, func(key lesson.Key) {
			s.step(key)
			answers.answer(key)
		})
		if err != nil {
			return err
		}
		if h.Answers {
			s.text.WriteString("\n" + answers.text.String())
		}
		return s.writeTo(w)
	})
}

func (s *sheet) heading(l *lesson.Lesson, seed int64) {
	title := l.Title
	switch {
	case l.Homework:
		title += " (" + s.T("seed %s", strconv.FormatInt(seed, 10)) + ")"
	case l.Number > 0:
		title = s.T("Lesson %s: %s", strconv.Itoa(l.Number), l.Title)
	}
	s.paragraph("", title)
	s.paragraph("", l.Summary)
}

func (s *sheet) step(key lesson.Key) {
	step, scene := key.Step, key.Scene
	leads := map[lesson.Style]string{lesson.Prose: "   ", lesson.Maths: "       ", lesson.Bullet: "   - "}
	s.line("")
	s.paragraph(strconv.Itoa(key.Index+1)+". ", scene.Say(s.Lang, step.Heading))
	for _, passage := range step.Text {
		s.paragraph(leads[passage.Style], scene.Say(s.Lang, passage))
	}
	for i, choice := range step.Choices() {
		s.paragraph("   [ ] ", strconv.Itoa(i+1)+") "+scene.Say(s.Lang, choice.Label))
	}
	if step.Kind == lesson.Number || step.Kind == lesson.Task {
		s.paragraph("   ", s.T("Your answer")+": ____________")
	}
	s.screen(scene)
	_, hasAnswer := step.Right()
	if step.Kind == lesson.Choice && !hasAnswer {
		s.paragraph("- - - ", s.T("Fold here, and answer before you read on."))
	}
}

// screen has the numbers at the top of the screen, its pane and its replay line.
func (s *sheet) screen(scene lesson.Scene) {
	const plotRows = 14
	s.line("")
	s.paragraph("", chart.InFull(slices.Concat(scene.Report.Status[0], scene.Report.Status[1])))
	c := term.NewCanvas(s.width, plotRows, scene.Session.Plot, &term.Theme{})
	page.Plots(c, scene.Report)
	s.line(c.String())
	replay, _ := scene.Report.Replay()
	s.line(replay)
}

func (s *sheet) answer(key lesson.Key) {
	if key.Written == "" {
		return
	}
	answer := s.T("Answer to step %s: %s.", strconv.Itoa(key.Index+1), key.Written)
	s.paragraph("", strings.TrimSpace(answer+" "+key.Working))
}
