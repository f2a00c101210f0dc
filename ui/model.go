// Package ui is the running program: one Bubble Tea model that turns keys into
// actions on a lab.Session, and draws its report.
package ui

import (
	"errors"
	"sync"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"thumbtack/ui/chart/term"
	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

// state is what undo restores.
type state struct {
	session lab.Session
	course  course
	listing bool // the Lessons tab is showing
}

type model struct {
	state
	past, future []state

	width, height int
	look          Look
	theme         *term.Theme

	chosen  []int            // the control that the arrows are on, for each screen
	cursor  int              // in the list of lessons
	help    int              // 1 + the first line shown, or 0 while it is closed
	prompt  *textinput.Model // while a value is being typed
	remark  error            // about the last key
	kept    []lab.Session    // screens with data that were recorded and then left
	play    autoplay
	writing bool // e is under way
	saving  sync.WaitGroup

	report   lab.Report
	reported lab.Session // what the report is of
	working  bool        // a slow report is under way
}

// Look is how the screen is coloured.
type Look struct {
	Dark    bool
	Ask     bool // the terminal for its background, and follow that
	Colours colorprofile.Profile
}

func newModel(session lab.Session, look Look) *model {
	m := &model{state: state{session: session}, chosen: make([]int, len(lab.Screens()))}
	m.setLook(look)
	m.report, m.reported = session.Report(), session
	return m
}

func (m *model) setLook(look Look) { m.look, m.theme = look, term.NewTheme(look.Dark, look.Colours) }

// Init asks for the background colour, but the first frame does not wait for it.
func (m *model) Init() tea.Cmd {
	if m.look.Ask && m.look.Colours >= colorprofile.ANSI {
		return tea.RequestBackgroundColor
	}
	return nil
}

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		m.remark = nil
		cmd = m.press(msg)
	case tea.PasteMsg:
		m.remark = nil
		m.paste(msg)
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case tea.BackgroundColorMsg:
		m.setLook(Look{msg.IsDark(), m.look.Ask, m.look.Colours})
	case tick:
		cmd = m.playOn(msg)
	case worked:
		m.working = false
		if msg.session.Equal(m.session) {
			m.report, m.reported = msg.report, msg.session
		}
	case saved:
		m.remark, m.writing = msg.remark, false
	}
	return m, tea.Batch(cmd, m.refresh())
}

// worked is a slow report, done.
type worked struct {
	session lab.Session
	report  lab.Report
}

// stale reports whether the report is of an earlier state.
func (m *model) stale() bool { return !m.session.Equal(m.reported) }

// refresh brings the report up to date. A slow one is worked out off the UI
// loop, one at a time, so the states in between are never worked out at all.
func (m *model) refresh() tea.Cmd {
	session := m.session
	switch {
	case !m.stale():
	case !session.Slow():
		m.report, m.reported = session.Report(), session
	case !m.working:
		m.working = true
		return func() tea.Msg {
			report := session.Report()
			report.Warm()
			return worked{session, report}
		}
	}
	return nil
}

// do applies an action, as one step of undo if it changes anything.
func (m *model) do(action lab.Action) {
	next := m.state
	next.session, m.remark = m.session.Do(action)
	if _, dropped := errors.AsType[lab.Dropped](m.remark); dropped {
		if m.course.lesson == nil || m.course.recorded {
			m.kept = append(m.kept, m.session)
		} else {
			m.remark = nil // the data were the lesson's own
		}
	}
	if !next.session.Equal(m.session) {
		m.moveTo(next)
	}
}

// record is do for an action that puts in the user's own data.
func (m *model) record(action lab.Action) {
	m.play.stop()
	steps := len(m.past)
	m.do(action)
	if len(m.past) > steps {
		m.course.recorded = m.course.lesson != nil
	}
}

func (m *model) moveTo(next state) {
	m.past, m.future, m.state = append(m.past, m.state), nil, next
}

// travel takes the latest state off one stack and puts this one on the other.
func (m *model) travel(from, to *[]state, otherwise locale.Text) {
	m.play.stop()
	last := len(*from) - 1
	if last < 0 {
		m.remark = locale.Say(otherwise)
		return
	}
	*to, m.state, *from = append(*to, m.state), (*from)[last], (*from)[:last]
}

func (m *model) paste(msg tea.PasteMsg) {
	switch {
	case m.prompt != nil:
		*m.prompt, _ = m.prompt.Update(msg)
	case m.listing:
		m.remark = locale.Say("This screen takes no pasted data.")
	default:
		m.help = 0
		m.record(lab.Paste(msg.Content))
	}
}

// control is the index of the control that the arrows are on.
func (m *model) control() int { return min(m.chosen[m.session.Index()], len(m.session.Controls())-1) }
