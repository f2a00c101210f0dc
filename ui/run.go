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

	"thumbtack/ui/lab"
)

// Opening is where the program starts.
type Opening struct {
	Session lab.Session
	List    bool // on the Lessons tab
	Lesson  int  // in this lesson, from 1; 0 for none
}

// Run shows the program on the terminal until the user leaves, then writes the
// result to out with the replay line last.
func Run(opening Opening, look Look, in io.Reader, out io.Writer) error {
	m := newModel(opening.Session, look)
	if m.listing = opening.List; opening.Lesson > 0 {
		m.startLesson(opening.Lesson - 1)
		m.refresh()
	}
	// Bubble Tea quits on SIGINT and SIGTERM. A closed window must save too.
	hangup, stop := signal.NotifyContext(context.Background(), syscall.SIGHUP)
	defer stop()
	_, err := tea.NewProgram(m, tea.WithContext(hangup), tea.WithColorProfile(look.Colours), tea.WithInput(in), tea.WithOutput(out)).Run()
	if errors.Is(err, tea.ErrInterrupted) || hangup.Err() != nil {
		err = nil
	}
	m.saving.Wait()
	result, lost := m.result(opening.Session)
	_, unwritten := io.WriteString(out, result)
	return errors.Join(err, lost, unwritten)
}

// result is the current screen in words, then a replay line for every other
// screen that was changed, then its own.
func (m *model) result(start lab.Session) (string, error) {
	own := m.session
	if m.course.lesson != nil {
		own = m.course.own
		m.keepRecorded()
	}
	var sessions []lab.Session
	for _, session := range slices.Concat(m.kept, own.Changed(start), []lab.Session{m.session}) {
		sessions = append(slices.DeleteFunc(sessions, session.Like), session)
	}

	report := m.report
	if m.stale() {
		report = m.session.Report()
	}
	var lines []string
	for _, row := range report.Status {
		var words []string
		for _, phrase := range row {
			if phrase.Full() != "" {
				words = append(words, phrase.Full())
			}
		}
		lines = append(lines, strings.Join(words, "   "))
	}
	text := m.session.Plot.Spell(strings.Join(lines, "\n") + "\n")
	var lost error
	for _, session := range sessions {
		session, err := store(session)
		if lost = errors.Join(lost, err); err == nil {
			text += session.Replay() + "\n"
		}
	}
	return text, lost
}
