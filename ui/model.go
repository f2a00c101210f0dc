// Package ui is the running program: one Bubble Tea model. Its current mode
// turns a key into an action on a lab.Session, and package page draws the report.
package ui

import (
	"image/color"
	"sync"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/term"
	"thumbtack/ui/kept"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/screens"
	"thumbtack/ui/locale"
	"thumbtack/ui/page"
)

type model struct {
	snapshot
	first        lab.Session // that the run started from
	shownOfFile  string      // -n, while a question about --data holds it back
	past, future []snapshot
	records      records
	keeping      keeping
	drafts       []*draft // one for each screen, the last edited last

	overlay       mode          // the help, a prompt, the box or the table, while one is open
	chosenControl []locale.Text // for each screen, the label of the control that the arrows are on
	shelf         shelf
	chosenLesson  int             // in the list
	remark        *locale.Message // the answer to the last key
	offer         *locale.Message // of data from an earlier run, until the first key
	capsLock      bool            // the last letter was a capital
	play          autoplay
	reporter      reporter

	size     page.Size
	look     Look
	window   Window // nil on a real terminal
	theme    *term.Theme
	pictures pictures
	pacer    pacer
	drawn    page.Frame // the last one, which the mouse points at
	drag     *drag      // nil unless the mouse is dragging a setting

	canSuspend bool           // a shell is there to bring the program back
	exporting  bool           // the e key's files are being written
	writers    sync.WaitGroup // quitting waits for these
	commands   []tea.Cmd      // for Update to return
}

// Look is how the screen is coloured.
type Look struct {
	Dark    bool
	Follow  bool // ask the terminal whether its background is dark
	Colours colorprofile.Profile
}

func newModel(session lab.Session, look Look, keeper *kept.Keeper) *model {
	m := &model{
		records: records{own: map[any]bool{}}, keeping: keeping{keeper: keeper},
		snapshot:      snapshot{session: session},
		shelf:         shelf{progress: map[string]kept.Progress{}},
		chosenControl: make([]locale.Text, len(screens.All)),
		reporter:      newReporter(session),
		pictures:      newPictures(look.Dark),
		look:          look,
		theme:         term.NewTheme(look.Dark, look.Colours),
	}
	for screen := range screens.All {
		m.drafts = append(m.drafts, &draft{screen: screen})
	}
	m.begin(session)
	return m
}

// begin makes a session the one that the run started from.
func (m *model) begin(session lab.Session) {
	m.first, m.past = session, nil
	if session.Data().Unfiled {
		m.records.longest = []lab.Session{session}
	}
}

// Init asks for the background colour and about pictures, but the first frame does not wait for the answers.
func (m *model) Init() tea.Cmd {
	switch {
	case m.look.Colours < colorprofile.ANSI, m.window != nil:
		return nil
	case m.look.Follow:
		return tea.Batch(tea.RequestBackgroundColor, tea.RequestImageSupport)
	}
	return tea.RequestImageSupport
}

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	m.commands = nil
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		m.startInput()
		m.press(msg)
	case tea.PasteMsg:
		m.startInput()
		m.mode().paste(m, msg.Content)
	case tea.WindowSizeMsg:
		m.size = page.Size{W: msg.Width, H: msg.Height}
	case tea.MouseMsg:
		m.point(msg)
	case tea.BackgroundColorMsg:
		m.follow(msg.Color, msg.IsDark())
	case Dropped:
		m.readDropped(msg)
	case tea.ImageSupportMsg:
		m.learnOfPictures(msg)
	case tea.TerminalVersionMsg:
		m.pictures.setTerminal(msg.Name)
	case tick:
		m.playOn(msg)
	case computed:
		m.reporter.receive(msg, m.session)
	case written:
		m.noteWritten(msg)
	case exported:
		m.exporting = false
		m.remark = &msg.remark
	}
	m.followUp(msg)
	return m, tea.Batch(m.commands...)
}

// startInput drops what lasts only until the next key, paste or click.
func (m *model) startInput() { m.remark, m.offer, m.drag = nil, nil, nil }

// followUp does what any message may have made due.
func (m *model) followUp(msg tea.Msg) {
	m.keep()
	m.start(m.reporter.refresh(m.session))
	m.watchTask()
	m.followAddress()
	sendsPixels := m.style() == chart.StylePixels && m.window == nil
	m.start(m.pacer.after(msg, sendsPixels))
}

// follow takes on the colours for a background, unless a theme was asked for.
func (m *model) follow(ground color.Color, dark bool) {
	if m.look.Follow {
		m.theme = term.NewTheme(dark, m.look.Colours)
		m.pictures.setGround(ground, dark)
	}
}

// start has Bubble Tea run a command once this message has been handled.
func (m *model) start(command tea.Cmd) { m.commands = append(m.commands, command) }

// finish is start for a command that writes files, which quitting must wait for and not drop.
func (m *model) finish(command tea.Cmd) {
	done := make(chan tea.Msg, 1)
	m.writers.Go(func() { done <- command() })
	m.start(func() tea.Msg { return <-done })
}

// tell answers the last key with a remark.
func (m *model) tell(t locale.Text, args ...any) { m.remark = new(locale.Say(t, args...)) }
