package ui

import (
	"context"
	"errors"
	"io"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	tea "charm.land/bubbletea/v2"

	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lesson"
)

// Opening is where the program starts.
type Opening struct {
	Session lab.Session
	List    bool           // on the Lessons tab
	Lesson  *lesson.Lesson // in this lesson, if any
}

// Run shows the program on the terminal until the user leaves, then writes the
// result to out with the replay line last.
func Run(opening Opening, look Look, in io.Reader, out io.Writer) error {
	m := newModel(opening.Session, look)
	m.listing = opening.List
	if opening.Lesson != nil {
		m.startLesson(opening.Lesson)
		m.reporter = newReporter(m.session)
	}
	// Bubble Tea quits on SIGINT and SIGTERM. A closed window must save too.
	hangup, stop := signal.NotifyContext(context.Background(), syscall.SIGHUP)
	defer stop()
	program := tea.NewProgram(m,
		tea.WithContext(hangup), tea.WithColorProfile(look.Colours), tea.WithInput(in), tea.WithOutput(out))
	_, err := program.Run()
	if errors.Is(err, tea.ErrInterrupted) || hangup.Err() != nil {
		err = nil
	}
	m.writers.Wait()
	result, lost := m.result(opening.Session)
	_, unwritten := io.WriteString(out, result)
	return errors.Join(err, lost, unwritten)
}

// result is the current screen in words, then a replay line for every other
// screen that was changed, then its own.
func (m *model) result(start lab.Session) (string, error) {
	report := m.reporter.report
	if m.reporter.stale(m.session) {
		report = m.session.Report()
	}
	var text strings.Builder
	for _, row := range report.Status {
		text.WriteString(m.session.Plot.Spell(inFull(row)) + "\n")
	}
	var lost error
	for _, session := range m.sessionsToReplay(start) {
		stored, err := store(session)
		if err != nil {
			lost = errors.Join(lost, err)
			continue
		}
		text.WriteString(stored.Replay() + "\n")
	}
	return text.String(), lost
}

// sessionsToReplay has each state once, at its last place.
func (m *model) sessionsToReplay(start lab.Session) []lab.Session {
	m.keepRecorded()
	var sessions []lab.Session
	for _, session := range slices.Concat(m.kept, m.ownSession().Changed(start), []lab.Session{m.session}) {
		sessions = slices.DeleteFunc(sessions, session.EqualButForView)
		sessions = append(sessions, session)
	}
	return sessions
}

func inFull(row []chart.Phrase) string {
	var texts []string
	for _, phrase := range row {
		if phrase.Full() != "" {
			texts = append(texts, phrase.Full())
		}
	}
	return strings.Join(texts, "   ")
}
