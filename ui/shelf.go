package ui

import (
	"slices"
	"strings"

	"thumbtack/ui/disk"
	"thumbtack/ui/kept"
	"thumbtack/ui/lab"
	"thumbtack/ui/lesson"
)

// shelf is the lessons on offer, how they are to be opened, and the progress in each.
type shelf struct {
	file         *lesson.Lesson // named on the command line, if any
	seed         int64
	seedWasGiven bool
	withAnswers  bool

	progress map[string]kept.Progress // as far as it has been read
	failed   bool                     // progress could not be written, and the user has been told
}

func (m *model) lessons() []*lesson.Lesson {
	if m.shelf.file == nil {
		return lesson.All(m.session.Lang)
	}
	return slices.Concat(lesson.All(m.session.Lang), []*lesson.Lesson{m.shelf.file})
}

// keptName is the same for a file from whichever folder it is opened.
func keptName(l *lesson.Lesson) string {
	if isBuiltIn := l.Number > 0; isBuiltIn {
		return l.ID
	}
	whole, err := disk.Abs(l.ID)
	if err != nil {
		return l.ID
	}
	return whole
}

func (m *model) progress(l *lesson.Lesson) kept.Progress {
	name := keptName(l)
	if _, isRead := m.shelf.progress[name]; !isRead {
		m.shelf.progress[name] = m.keeping.keeper.Progress(name)
	}
	return m.shelf.progress[name]
}

// keepProgress notes the current step. A lesson whose last step has been reached is done, and opens at its start.
func (m *model) keepProgress() {
	c := m.course
	before := m.progress(c.lesson)
	now := kept.Progress{Started: true, Step: c.index, Done: before.Done, Seed: c.seed}
	if c.index == len(c.lesson.Steps)-1 {
		now.Step, now.Done = 0, true
	}
	if m.recordedInLesson() && now.Step == c.index {
		command, ok := m.replayCommand()
		if ok {
			now.Recorded = command
		}
	}
	m.shelf.progress[keptName(c.lesson)] = now
	err := m.keeping.keeper.KeepProgress(keptName(c.lesson), now)
	if err != nil && !m.shelf.failed {
		m.tell("Your progress cannot be kept between runs (%s).", err)
	}
	m.shelf.failed = err != nil
}

// recordedInLesson reports whether a lesson's screen has the user's own data.
func (m *model) recordedInLesson() bool { return m.course.open() && m.records.own[m.session.Data().ID] }

// bringBack puts the data of a kept replay line on the step's screen.
func (m *model) bringBack(line string) {
	session, err := m.session.Visit(line, m.course.seed, lab.AnyFiles(strings.NewReader("")))
	if err != nil {
		m.tell("%s", err)
		return
	}
	m.records.add(session)
	m.moveTo(snapshot{session: session, course: m.course})
}
