package ui

import (
	"slices"

	"thumbtack/ui/lab"
)

// snapshot is what undo restores.
type snapshot struct {
	session lab.Session
	course  course
	listing bool // the Lessons tab is showing
}

// do applies an action, as one step of undo if it changes anything.
func (m *model) do(action lab.Action) lab.Outcome {
	session, outcome := m.session.Do(action)
	if m.homeworkForbids(session) {
		session, outcome = m.session, lab.Refuse("In homework, the screen does not work out the answer.")
	}
	m.remark = outcome.Remark
	if !session.Equal(m.session) {
		next := m.snapshot
		next.session = session
		m.moveTo(next)
	}
	return outcome
}

// record is do for an action that puts in the user's own data.
func (m *model) record(action lab.Action) lab.Outcome {
	m.play.stop()
	before := m.session
	outcome := m.do(action)
	data := m.session.Data()
	if isNew := data.Unfiled && data.ID != before.Data().ID; !isNew {
		return outcome
	}
	if !outcome.Dropped {
		m.records.outgrow(before)
	}
	m.records.add(m.session)
	return outcome
}

// renew starts a new tack or sample.
func (m *model) renew() {
	hadKept := slices.ContainsFunc(m.records.all(), holding(m.session))
	m.do(lab.Renew)
	if hadKept {
		m.tell(lab.Kept)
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
