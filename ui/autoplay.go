package ui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"thumbtack/ui/lab"
)

// autoplay adds one at a time, faster and faster, then a fiftieth more each frame.
type autoplay struct {
	on    bool
	run   int // counts the runs, so that the ticks of an earlier one can be dropped
	added int64
}

type tick struct{ run int }

func (p *autoplay) stop() { *p = autoplay{run: p.run + 1} }

func (p *autoplay) wait() tea.Cmd {
	next := tick{p.run}
	delay := max(60*time.Millisecond, 4*time.Second/time.Duration(p.added+8))
	return tea.Tick(delay, func(time.Time) tea.Msg { return next })
}

// togglePlay starts or pauses. A whole run is one step of undo.
func (m *model) togglePlay() {
	if m.play.on {
		m.play.stop()
		return
	}
	outcome := m.do(lab.Add(1))
	if !outcome.Stopped {
		m.play.on = true
		m.start(m.play.wait())
	}
}

func (m *model) playOn(t tick) {
	if t.run != m.play.run {
		return
	}
	if m.reporter.working { // let the screen catch up
		m.start(m.play.wait())
		return
	}
	count := 1 + m.play.added/50
	m.play.added += count
	session, outcome := m.session.Do(lab.Add(count))
	m.session = session
	if outcome.Stopped {
		m.remark = outcome.Remark
		m.play.stop()
		return
	}
	m.start(m.play.wait())
}
