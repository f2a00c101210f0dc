package ui

import (
	"slices"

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

// add notes an action that put in data. If it only added to a record, the longer one takes its place.
func (r *records) add(before, after lab.Session, dropped bool) {
	if !dropped {
		r.longest = slices.DeleteFunc(r.longest, holding(before))
	}
	r.own[after.Data().ID] = true
	r.longest = append(r.longest, after)
}

// holding tests for a session with the same data as this one.
func holding(session lab.Session) func(lab.Session) bool {
	id := session.Data().ID
	return func(other lab.Session) bool { return id != nil && other.Data().ID == id }
}

// see follows the screen, and reports whether there is something new to keep.
func (r *records) see(session lab.Session) bool {
	if !r.own[session.Data().ID] || r.latest != nil && r.latest.Equal(session) {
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
	keeper  *kept.Keeper
	due     bool // something has changed since the last write began
	writing bool
	failed  bool // the last write did, and the user has been told
}

// written is the outcome of a write.
type written struct{ err error }

// keep starts a write in the background, if one is due.
func (m *model) keep() {
	if m.records.see(m.session) {
		m.keeping.due = true
	}
	if !m.keeping.due || m.keeping.writing {
		return
	}
	m.keeping.due, m.keeping.writing = false, true
	write := m.writeKept()
	m.finish(func() tea.Msg { return written{write()} })
}

// writeKept takes what there is to keep now, for writing from any goroutine.
func (m *model) writeKept() func() error {
	var sessions []lab.Session
	if len(m.records.own) > 0 {
		sessions = m.records.all()
	}
	draft := kept.Draft{Screen: m.boxScreen, Text: m.box.String()}
	keeper := m.keeping.keeper
	return func() error { return keeper.Keep(sessions, draft) }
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
