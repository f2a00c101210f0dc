package ui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/vector"
	"thumbtack/ui/lab"
)

// reporter keeps the report up to date, and does no work twice: a state is
// computed once, a view of it described once, and a figure made once.
type reporter struct {
	known   computed // the results that are at hand
	working bool     // slow states are being computed in the background

	session    lab.Session
	report     lab.Report // of session
	figures    map[string]madeFigure
	comparison *madeComparison
}

type madeFigure struct {
	detail chart.Detail
	figure chart.Figure
}

type madeComparison struct {
	pane   string
	detail chart.Detail
	lab.Comparison
}

// computed is some states, and the result of each.
type computed struct {
	states  []lab.State
	results []lab.Result
}

func (c computed) lacks(state lab.State) bool { return !slices.ContainsFunc(c.states, state.Equal) }

// of is the results for a session. It computes those that it lacks.
func (c computed) of(session lab.Session) computed {
	all := computed{states: session.States()}
	for _, state := range all.states {
		if i := slices.IndexFunc(c.states, state.Equal); i >= 0 {
			all.results = append(all.results, c.results[i])
		} else {
			all.results = append(all.results, state.Compute())
		}
	}
	return all
}

func newReporter(session lab.Session) reporter {
	var r reporter
	r.describe(session)
	return r
}

// stale reports whether the report has the numbers of an earlier state.
func (r *reporter) stale(session lab.Session) bool {
	return !slices.EqualFunc(session.States(), r.session.States(), lab.State.Equal)
}

// refresh brings the report up to date, or returns the command that will. Slow
// states are computed one session at a time, so those passed on the way never are.
func (r *reporter) refresh(session lab.Session) tea.Cmd {
	needsTime := func(state lab.State) bool { return state.Slow() && r.known.lacks(state) }
	switch {
	case session.Equal(r.session):
	case !slices.ContainsFunc(session.States(), needsTime):
		r.describe(session)
	case !r.working:
		r.working = true
		known := r.known
		return func() tea.Msg { return known.inView(session) }
	}
	return nil
}

// inView computes a session's results. It also builds and discards the figures of a
// pane shown alone, so that their slow numbers are worked out in the background too.
func (c computed) inView(session lab.Session) computed {
	all := c.of(session)
	if session.Pane != "" {
		for _, side := range session.Describe(all.results...).Sides() {
			side.Figure(session.Pane, vector.Detail)
		}
	}
	return all
}

// receive takes slow results, unless the session has moved on.
func (r *reporter) receive(done computed, session lab.Session) {
	r.working = false
	if !slices.ContainsFunc(session.States(), done.lacks) {
		r.known = done
	}
}

func (r *reporter) describe(session lab.Session) {
	r.known = r.known.of(session)
	r.session, r.report = session, session.Describe(r.known.results...)
	r.figures, r.comparison = map[string]madeFigure{}, nil
}

func (r *reporter) figure(pane string, detail chart.Detail) chart.Figure {
	made, ok := r.figures[pane]
	if !ok || made.detail != detail {
		made = madeFigure{detail, r.report.Figure(pane, detail)}
		r.figures[pane] = made
	}
	return made.figure
}

func (r *reporter) compare(pane string, detail chart.Detail) lab.Comparison {
	if r.comparison == nil || r.comparison.pane != pane || r.comparison.detail != detail {
		r.comparison = &madeComparison{pane, detail, r.report.Compare(pane, detail)}
	}
	return r.comparison.Comparison
}
