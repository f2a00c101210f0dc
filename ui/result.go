package ui

import (
	"slices"
	"strings"

	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

// result is what stays on the terminal after quitting: the current screen in words,
// then a replay line for each other record and changed screen, then its own.
// The error is of data that could not be kept.
func (m *model) result() (string, error) {
	lost := m.finishKeeping()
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
		lines = slices.DeleteFunc(lines, func(earlier string) bool { return earlier == line })
		lines = append(lines, line)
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
		sessions = slices.DeleteFunc(sessions, session.EqualButForView)
		sessions = slices.DeleteFunc(sessions, holding(session))
		sessions = append(sessions, session)
	}
	return sessions
}
