package ui

import (
	"strconv"

	tea "charm.land/bubbletea/v2"

	"thumbtack/ui/chart"
	"thumbtack/ui/chart/picture"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/setting"
	"thumbtack/ui/locale"
	"thumbtack/ui/page"
)

// Window is what a web page has around its terminal.
type Window interface {
	Size() page.Size
	IsDark() bool
	// Listen has the window send its changes of size and colour, touches, and Dropped files.
	Listen(send func(tea.Msg))
	// Show goes with each frame.
	Show(Surround)
	// SetAddress takes a command, without the program's name, that opens the current state.
	SetAddress(command string)
}

// Surround is the part of a frame that a Window shows itself.
type Surround struct {
	Size     page.Size
	Drawings []picture.Drawing
	Dark     bool
	Typing   bool // text is wanted, so a tablet should offer its keyboard
}

// What a Window says itself.
const (
	Reopen  locale.Text = "Press enter, or tap, to open the lab."
	DropOne locale.Text = "drop one file at a time"
)

// Dropped is a file that was dropped on a Window.
type Dropped struct {
	Content string
	Err     error
}

func (m *model) useWindow(w Window) {
	m.window, m.size = w, w.Size()
	m.pictures.useVectors()
	m.follow(chart.Background(w.IsDark()), w.IsDark())
}

func (m *model) surround() Surround {
	s := Surround{Size: m.size, Drawings: m.drawn.Drawings, Dark: m.pictures.studio.Dark}
	switch m.overlay.(type) {
	case *promptMode, *tableMode, boxMode:
		s.Typing = true
	}
	return s
}

// followAddress waits while data are being kept, since the address may name their file.
func (m *model) followAddress() {
	if m.window == nil || m.keeping.writing || m.asksAboutFile() {
		return
	}
	command, ok := m.lessonAddress()
	if !ok {
		command, ok = m.replayCommand()
	}
	if ok {
		m.window.SetAddress(command + m.themeFlag())
	}
}

// lessonAddress names a lesson and not its step, which the kept progress gives. It is not ok outside the lessons.
func (m *model) lessonAddress() (command string, ok bool) {
	switch {
	case m.listing:
		return "lesson" + m.session.LookFlags(), true
	case !m.course.open():
		return "", false
	}
	seed := " --seed " + strconv.FormatInt(m.course.seed, 10)
	command = "lesson " + setting.Quote(m.course.lesson.ID) + seed + m.session.LookFlags()
	if m.shelf.withAnswers {
		command += " --answers"
	}
	return command, true
}

func (m *model) themeFlag() string {
	switch {
	case m.look.Follow:
		return ""
	case m.look.Dark:
		return " --theme dark"
	}
	return " --theme light"
}

// readDropped takes in a file as it would a paste, but leaves the box alone, since the file may not be text.
func (m *model) readDropped(file Dropped) {
	m.closeOverlay()
	switch {
	case file.Err != nil:
		m.tell("Nothing was added: %s", file.Err)
	case m.listing:
		m.tell(lab.NoPaste)
	default:
		outcome := m.record(lab.Paste(file.Content))
		if outcome.Asking != nil {
			m.openTable(*outcome.Asking, fromScreen)
		}
	}
}
