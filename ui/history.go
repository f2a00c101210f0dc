package ui

import "thumbtack/ui/lab"

// snapshot is what undo restores.
type snapshot struct {
	session lab.Session
	course  course
	listing bool // the Lessons tab is showing
}

// do applies an action, as one step of undo if it changes anything.
func (m *model) do(action lab.Action) lab.Outcome {
	session, outcome := m.session.Do(action)
	m.remark = outcome.Remark
	if outcome.Dropped {
		m.keepDropped()
	}
	if !session.Equal(m.session) {
		next := m.snapshot
		next.session = session
		m.moveTo(next)
	}
	return outcome
}

// keepDropped holds on to data that an action is letting go of, unless they are
// only a lesson's own.
func (m *model) keepDropped() {
	if m.course.open() && !m.course.recorded {
		m.remark = nil
		return
	}
	m.kept = append(m.kept, m.session)
}

// record is do for an action that puts in the user's own data.
func (m *model) record(action lab.Action) {
	m.play.stop()
	before := m.session
	m.do(action)
	if m.course.open() && !m.session.Equal(before) {
		m.course.recorded = true
	}
}

// moveTo goes to another state, as one step of undo.
func (m *model) moveTo(next snapshot) {
	m.past = append(m.past, m.snapshot)
	m.future = nil
	m.snapshot = next
}

func (m *model) undo() {
	m.play.stop()
	if len(m.past) == 0 {
		m.tell("Nothing to undo.")
		return
	}
	m.future = append(m.future, m.snapshot)
	m.snapshot = pop(&m.past)
}

func (m *model) redo() {
	m.play.stop()
	if len(m.future) == 0 {
		m.tell("Nothing to redo.")
		return
	}
	m.past = append(m.past, m.snapshot)
	m.snapshot = pop(&m.future)
}

func pop(stack *[]snapshot) snapshot {
	last := len(*stack) - 1
	top := (*stack)[last]
	*stack = (*stack)[:last]
	return top
}
