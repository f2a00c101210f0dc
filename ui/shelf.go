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

	progress map[string]*kept.Progress // as far as it has been read; nil for a lesson never opened
	failed   bool                      // to keep it, and the user has been told
}

func (m *model) lessons() []*lesson.Lesson {
	if m.shelf.file == nil {
		return lesson.All(m.session.Lang)
	}
	return slices.Concat(lesson.All(m.session.Lang), []*lesson.Lesson{m.shelf.file})
}

// keptName is the same for a file from whichever folder it is opened.
func keptName(l *lesson.Lesson) string {
	if whole, err := disk.Abs(l.ID); l.Number == 0 && err == nil {
		return whole
	}
	return l.ID
}

func (m *model) progress(l *lesson.Lesson) (kept.Progress, bool) {
	name := keptName(l)
	if _, isRead := m.shelf.progress[name]; !isRead {
		m.shelf.progress[name] = nil
		if progress, ok := m.keeping.keeper.Progress(name); ok {
			m.shelf.progress[name] = &progress
		}
	}
	if m.shelf.progress[name] == nil {
		return kept.Progress{}, false
	}
	return *m.shelf.progress[name], true
}

// keepProgress notes the current step. A lesson whose last step has been reached is done, and opens at its start.
func (m *model) keepProgress() {
	c := m.course
	before, _ := m.progress(c.lesson)
	now := kept.Progress{Step: c.index, Done: before.Done, Seed: c.seed}
	if c.index == len(c.lesson.Steps)-1 {
		now.Step, now.Done = 0, true
	}
	if m.recordedInLesson() && now.Step == c.index {
		now.Recorded, _ = m.replayCommand()
	}
	m.shelf.progress[keptName(c.lesson)] = &now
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
	m.records.add(m.session, session, true)
	m.moveTo(snapshot{session: session, course: m.course})
}
