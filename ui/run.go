package ui

import (
	"errors"
	"io"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"thumbtack/ui/chart"
	"thumbtack/ui/kept"
	"thumbtack/ui/lab"
	"thumbtack/ui/lesson"
	"thumbtack/ui/locale"
)

// Opening is where the program starts.
type Opening struct {
	Session      lab.Session
	List         bool           // on the Lessons tab
	Lesson       *lesson.Lesson // in this lesson, if any
	SeedWasGiven bool           // so a lesson does not go on with the one that it was left with
	Answers      bool           // homework shows its own

	Refusal *lab.FileError  // asking how to read the file that it is about, if any
	Shown   string          // then showing that much of it, if -n was given
	Draft   string          // in the box for data, with this text, if any
	Offer   *locale.Message // saying that an earlier run kept data
}

// Host is the terminal that the program runs on.
type Host struct {
	Keys   io.Reader
	Screen io.Writer
	Window Window // nil unless the terminal is in a web page
}

// Run shows the program until the user leaves, then writes the result with the replay line last.
func Run(opening Opening, look Look, keeper *kept.Keeper, host Host) error {
	// Bubble Tea quits on SIGINT and SIGTERM. A closed terminal must finish its writing too.
	hangup, stop := untilHangup()
	defer stop()
	options := []tea.ProgramOption{
		tea.WithContext(hangup), tea.WithColorProfile(look.Colours),
		tea.WithInput(interruptible(host.Keys)), tea.WithOutput(host.Screen),
	}
	m := newModel(opening.Session, look, keeper)
	m.canSuspend = hasJobControl()
	if host.Window != nil {
		m.useWindow(host.Window)
		options = append(options, tea.WithWindowSize(m.size.W, m.size.H))
	}
	m.open(opening)
	program := tea.NewProgram(m, options...)
	if host.Window != nil {
		host.Window.Listen(program.Send)
	}
	_, err := program.Run()
	if errors.Is(err, tea.ErrInterrupted) || hangup.Err() != nil {
		err = nil
	}
	if table, ok := m.overlay.(*tableMode); ok && table.origin == fromFlag {
		return *opening.Refusal
	}
	result, lost := m.result()
	_, unwritten := io.WriteString(host.Screen, result)
	return errors.Join(err, lost, unwritten)
}

func (m *model) open(opening Opening) {
	m.listing, m.offer = opening.List, opening.Offer
	m.shelf.seed, m.shelf.withAnswers = opening.Session.Seed(), opening.Answers
	if opening.Lesson == nil && !opening.List { // the screen's seed may hide a truth
		m.shelf.seed = lab.RandomSeed()
	}
	m.shelf.seedWasGiven = opening.SeedWasGiven
	switch {
	case opening.Lesson != nil:
		if opening.Lesson.Number == 0 {
			m.shelf.file = opening.Lesson
		}
		m.startLesson(opening.Lesson)
		m.reporter = newReporter(m.session)
	case opening.Refusal != nil:
		m.shownOfFile = opening.Shown
		m.openTable(*opening.Refusal.Asking, fromFlag)
	case opening.Draft != "":
		m.box.Insert(opening.Draft)
		m.boxScreen = m.session.About().Name
		m.overlay = boxMode{}
	}
}

// result finishes keeping the user's data. It gives the current screen in words,
// then a replay line for each other record and changed screen, then its own.
func (m *model) result() (string, error) {
	m.writers.Wait()
	var lost error
	if m.keeping.due || m.keeping.writing || m.keeping.failed {
		lost = m.writeKept()()
	}
	if m.recordedInLesson() {
		m.keepProgress()
	}
	report := m.reporter.report
	if m.reporter.stale(m.session) {
		report = m.session.Report()
	}
	var lines []string
	for _, text := range []string{report.Reading, chart.InFull(report.Status[0]), chart.InFull(report.Status[1])} {
		if text != "" {
			lines = append(lines, m.session.Plot.Spell(text))
		}
	}
	for _, session := range m.sessionsToReplay() {
		filed, err := m.keeping.keeper.Filed(session)
		if err != nil {
			lost = err
			continue
		}
		line := filed.Replay()
		lines = append(slices.DeleteFunc(lines, func(earlier string) bool { return earlier == line }), line)
	}
	if lost != nil {
		lost = locale.Say("your data could not be kept between runs: %s", lost)
	}
	return strings.Join(lines, "\n") + "\n", lost
}

// sessionsToReplay has each state and each record once, at its last place.
func (m *model) sessionsToReplay() []lab.Session {
	var sessions []lab.Session
	for _, session := range slices.Concat(m.records.all(), m.ownSession().Changed(m.first), []lab.Session{m.session}) {
		sessions = slices.DeleteFunc(slices.DeleteFunc(sessions, session.EqualButForView), holding(session))
		sessions = append(sessions, session)
	}
	return sessions
}
