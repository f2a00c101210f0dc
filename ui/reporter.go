package ui

import (
	tea "charm.land/bubbletea/v2"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/vector"
	"thumbtack/ui/lab"
)

// reporter keeps the report up to date, and does no work twice: a state is
// computed once, a view of it described once, and a figure made once.
type reporter struct {
	state   lab.State
	result  lab.Result // of state
	working bool       // a slow state is being computed in the background

	session lab.Session
	report  lab.Report // of session
	figures map[string]madeFigure
}

type madeFigure struct {
	detail chart.Detail
	figure chart.Figure
}

// computed is the result of a slow state.
type computed struct {
	state  lab.State
	result lab.Result
}

func newReporter(session lab.Session) reporter {
	r := reporter{state: session.State(), result: session.State().Compute()}
	r.describe(session)
	return r
}

// stale reports whether the report has the numbers of an earlier state.
func (r *reporter) stale(session lab.Session) bool { return !session.State().Equal(r.state) }

// refresh brings the report up to date, or returns the command that will. Slow
// states are computed one at a time, so those passed on the way never are.
func (r *reporter) refresh(session lab.Session) tea.Cmd {
	state := session.State()
	switch {
	case session.Equal(r.session):
	case !r.stale(session):
		r.describe(session)
	case !state.Slow():
		r.state, r.result = state, state.Compute()
		r.describe(session)
	case !r.working:
		r.working = true
		return func() tea.Msg { return computed{state, computeInView(session)} }
	}
	return nil
}

// computeInView computes a state, and then makes the figure of the pane shown alone. The figure is
// dropped, but the result keeps any numbers that it put off until a figure needed them.
func computeInView(session lab.Session) lab.Result {
	result := session.State().Compute()
	if session.Pane != "" {
		session.Describe(result).Figure(session.Pane, vector.Detail)
	}
	return result
}

// receive takes a slow result, unless the session has moved on.
func (r *reporter) receive(done computed, session lab.Session) {
	r.working = false
	if done.state.Equal(session.State()) {
		r.state, r.result = done.state, done.result
	}
}

func (r *reporter) describe(session lab.Session) {
	r.session, r.report = session, session.Describe(r.result)
	r.figures = map[string]madeFigure{}
}

func (r *reporter) figure(pane string, detail chart.Detail) chart.Figure {
	made, ok := r.figures[pane]
	if !ok || made.detail != detail {
		made = madeFigure{detail, r.report.Figure(pane, detail)}
		r.figures[pane] = made
	}
	return made.figure
}
