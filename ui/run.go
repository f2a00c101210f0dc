package ui

import (
	"errors"
	"io"

	tea "charm.land/bubbletea/v2"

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

	Refusal *lab.FileError  // a --data file that needs a question before it can be read, if any
	Shown   string          // the -n to apply once that file is read, if any
	Draft   string          // text for the box of data, which then opens
	Offer   *locale.Message // a word about data that an earlier run kept, if any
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
	if m.asksAboutFile() {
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
		m.draft().Insert(opening.Draft)
		m.overlay = boxMode{}
	}
}
