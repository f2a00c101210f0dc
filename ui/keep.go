package ui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"thumbtack/ui/kept"
	"thumbtack/ui/lab"
)

// records is the data that the user has put in during this run. None is ever
// let go, unless a longer record has it as its start.
type records struct {
	own     map[any]bool  // the IDs of all such data
	longest []lab.Session // a state for each record that nothing has been added to
	latest  *lab.Session  // the last state seen with such data, which may be an undone start of one
}

// add notes a state with data that the user has just put in.
func (r *records) add(session lab.Session) {
	r.own[session.Data().ID] = true
	r.longest = append(r.longest, session)
}

// outgrow forgets a record that has been added to, since the longer one takes its place.
func (r *records) outgrow(session lab.Session) {
	r.longest = slices.DeleteFunc(r.longest, holding(session))
}

// holding tests for a session with the same data as this one.
func holding(session lab.Session) func(lab.Session) bool {
	id := session.Data().ID
	return func(other lab.Session) bool { return id != nil && other.Data().ID == id }
}

// see follows the screen, and reports whether there is something new to keep.
func (r *records) see(session lab.Session) bool {
	isOwn := r.own[session.Data().ID]
	if !isOwn {
		return false
	}
	if isSeen := r.latest != nil && r.latest.Equal(session); isSeen {
		return false
	}
	r.latest = &session
	if i := slices.IndexFunc(r.longest, holding(session)); i >= 0 {
		r.longest[i] = session
	}
	return true
}

// all is the states to keep, the latest last.
func (r *records) all() []lab.Session {
	if r.latest == nil {
		return slices.Clone(r.longest)
	}
	return append(slices.DeleteFunc(slices.Clone(r.longest), holding(*r.latest)), *r.latest)
}

// keeping is the writing of the records to disk, one write at a time.
type keeping struct {
	keeper        *kept.Keeper
	due           bool // something has changed since the last write began
	draftIsLatest bool // that was a draft, and not a record
	writing       bool
	failed        bool // the last write failed, and the user has been told
}

// written is the outcome of a write.
type written struct{ err error }

// keep starts a write in the background, if one is due.
func (m *model) keep() {
	isNew := m.records.see(m.session)
	if isNew {
		m.keeping.due, m.keeping.draftIsLatest = true, false
	}
	if !m.keeping.due || m.keeping.writing {
		return
	}
	m.keeping.due, m.keeping.writing = false, true
	write := m.keptWriter()
	m.finish(func() tea.Msg { return written{write()} })
}

// keptWriter takes what there is to keep now, for writing from any goroutine.
func (m *model) keptWriter() func() error {
	keeper, entries := m.keeping.keeper, m.entriesToKeep()
	return func() error { return keeper.Keep(entries) }
}

// entriesToKeep is the user's records, and each draft with the data that it would be added to. The latest is last.
func (m *model) entriesToKeep() []kept.Entry {
	var entries []kept.Entry
	if hasPutInData := len(m.records.own) > 0; hasPutInData { // data from flags alone are not kept
		for _, session := range m.records.all() {
			entries = append(entries, kept.Entry{Session: session})
		}
	}
	for _, d := range m.drafts {
		text := d.String()
		if text == "" {
			continue
		}
		session := m.sessionOf(d)
		isSameRecord := func(e kept.Entry) bool { return e.Draft == "" && holding(session)(e.Session) }
		entries = slices.DeleteFunc(entries, isSameRecord)
		entries = append(entries, kept.Entry{Session: session, Draft: text})
	}
	if m.keeping.draftIsLatest || m.records.latest == nil {
		return entries
	}
	latest := slices.IndexFunc(entries, func(e kept.Entry) bool { return holding(*m.records.latest)(e.Session) })
	return slices.Concat(entries[:latest], entries[latest+1:], entries[latest:latest+1])
}

func (m *model) noteWritten(done written) {
	if done.err != nil && !m.keeping.failed {
		m.tell("Your data cannot be kept between runs (%s). Press e to save them here.", done.err)
	}
	m.keeping.writing, m.keeping.failed = false, done.err != nil
	if m.recordedInLesson() {
		m.keepProgress()
	}
}

// finishKeeping waits for the writes under way, and makes the last.
func (m *model) finishKeeping() error {
	m.writers.Wait()
	var err error
	if m.keeping.due || m.keeping.writing || m.keeping.failed {
		write := m.keptWriter()
		err = write()
	}
	if m.recordedInLesson() {
		m.keepProgress()
	}
	return err
}

// replayCommand is the replay line, even one that a report withholds: a --theta came from the address, and
// must stay there. It keeps long data in a file, and is not ok if that fails.
func (m *model) replayCommand() (command string, ok bool) {
	if needsFile := len(m.session.Unsaved()) > 0; needsFile && m.keeping.failed {
		return "", false
	}
	filed, err := m.keeping.keeper.Filed(m.session)
	return strings.TrimPrefix(filed.Replay(), "thumbtack "), err == nil
}
