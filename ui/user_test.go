package ui

import (
	"strings"
	"testing"

	"thumbtack/ui/kept"
	"thumbtack/ui/lab/labtest"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
)

// user drives a model as the terminal would, waiting for whatever it starts.
type user struct {
	testing.TB
	*model
	folder kept.Folder
}

func open(t testing.TB, line string) user {
	folder := kept.Folder(t.TempDir())
	look := Look{Dark: true, Colours: colorprofile.TrueColor}
	u := user{t, newModel(labtest.Open(t, line), look, kept.NewKeeper(folder, nil)), folder}
	t.Cleanup(u.writers.Wait)
	u.send(tea.WindowSizeMsg{Width: 80, Height: 24})
	return u
}

func (u user) send(msg tea.Msg) {
	if batch, ok := msg.(tea.BatchMsg); ok {
		for _, cmd := range batch {
			u.send(cmd())
		}
		return
	}
	if _, cmd := u.Update(msg); cmd != nil && !u.play.on {
		u.send(cmd())
	}
}

var named = map[string]tea.Key{
	"space": {Code: ' ', Text: " "}, "enter": {Code: tea.KeyEnter}, "esc": {Code: tea.KeyEscape},
	"backspace": {Code: tea.KeyBackspace},
	"up":        {Code: tea.KeyUp}, "down": {Code: tea.KeyDown},
	"left": {Code: tea.KeyLeft}, "right": {Code: tea.KeyRight},
	"tab": {Code: tea.KeyTab}, "shift+tab": {Code: tea.KeyTab, Mod: tea.ModShift},
	"pgdown": {Code: tea.KeyPgDown},
	"ctrl+d": {Code: 'd', Mod: tea.ModCtrl}, "ctrl+z": {Code: 'z', Mod: tea.ModCtrl},
	"ctrl+u": {Code: 'u', Mod: tea.ModCtrl},
	"ctrl+y": {Code: 'y', Mod: tea.ModCtrl}, "ctrl+ㅊ": {Code: 'ㅊ', Mod: tea.ModCtrl},
}

func keyOf(name string) tea.KeyPressMsg {
	if key, ok := named[name]; ok {
		return tea.KeyPressMsg(key)
	}
	return tea.KeyPressMsg{Code: []rune(name)[0], Text: name}
}

func (u user) keys(names string) user {
	for name := range strings.FieldsSeq(names) {
		u.send(keyOf(name))
	}
	return u
}

func (u user) pastes(text string) user {
	u.send(tea.PasteMsg{Content: text})
	return u
}

func (u user) frame() string { return u.View().Content }

func (u user) screen() string { return ansi.Strip(u.frame()) }

func (u user) sees(texts ...string) user {
	u.Helper()
	for _, text := range texts {
		if !strings.Contains(u.screen(), text) {
			u.Fatalf("no %q in\n%s", text, u.screen())
		}
	}
	return u
}

func (u user) replays(want string) user {
	u.Helper()
	if got := u.session.Replay(); got != "thumbtack "+want {
		u.Fatalf("the replay line is %s, want %s", got, want)
	}
	return u
}
