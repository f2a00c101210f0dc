package ui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"thumbtack/ui/lab"
)

// autoplay adds one at a time, faster and faster, then a fiftieth more each frame.
type autoplay struct {
	on    bool
	run   int // ticks of earlier runs are dropped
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
func (m *model) togglePlay() tea.Cmd {
	if m.play.on {
		m.play.stop()
		return nil
	}
	m.do(lab.Add(1))
	if m.remark != nil {
		return nil
	}
	m.play.on = true
	return m.play.wait()
}

func (m *model) playOn(t tick) tea.Cmd {
	if t.run != m.play.run {
		return nil
	}
	if !m.working {
		count := 1 + m.play.added/50
		m.play.added += count
		var stopped error
		if m.session, stopped = m.session.Do(lab.Add(count)); stopped != nil {
			m.remark = stopped
			m.play.stop()
			return nil
		}
	}
	return m.play.wait()
}
