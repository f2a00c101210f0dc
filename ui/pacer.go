package ui

import (
	"time"

	tea "charm.land/bubbletea/v2"
)

// pacer keeps a held key from building a queue. A frame of pictures can take longer
// than a key takes to repeat, and Bubble Tea handles nothing while it sends one. So
// after such a frame, the keys that waited are all handled before the next is drawn.
type pacer struct {
	waiting bool // for the messages to stop, since the last frame
	beats   int  // in a row, with no other message between
	owed    bool // a message has come that no frame shows yet
	holds   bool // View must give the last frame again
}

type beat struct{}

// quietBeats in a row mean that nothing is waiting. One would not do, since it can wait behind the frame itself.
const quietBeats = 2

func nextBeat() tea.Cmd { return tea.Tick(time.Millisecond, func(time.Time) tea.Msg { return beat{} }) }

// after decides whether a message that has been handled gets a frame.
func (p *pacer) after(msg tea.Msg, pictures bool) tea.Cmd {
	_, isBeat := msg.(beat)
	switch {
	case !isBeat && p.waiting:
		*p = pacer{waiting: true, owed: true, holds: true}
		return nil
	case isBeat && p.beats+1 < quietBeats:
		p.beats++
		p.holds = true
		return nextBeat()
	case pictures && (!isBeat || p.owed):
		*p = pacer{waiting: true}
		return nextBeat()
	}
	*p = pacer{}
	return nil
}
