package ui

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// find is the cell at which a text last starts on the screen.
func (u user) find(text string) tea.Mouse {
	u.Helper()
	screen := u.sees(text).screen()
	before := screen[:strings.LastIndex(screen, text)]
	line := before[strings.LastIndex(before, "\n")+1:]
	return tea.Mouse{X: ansi.StringWidth(line), Y: strings.Count(before, "\n"), Button: tea.MouseLeft}
}

func (u user) clicks(texts ...string) user {
	u.Helper()
	for _, text := range texts {
		at := u.find(text)
		u.send(tea.MouseClickMsg(at))
		u.send(tea.MouseReleaseMsg(at))
	}
	return u
}

func TestAClassByMouseAlone(t *testing.T) {
	u := open(t, "flip --without map")
	u.clicks("space flip", "2 +100", "> bring in", "r truth").replays("flip --reveal -n 101 --seed 1")
	u.clicks("posterior").sees("Prior and posterior").clicks("posterior  error").sees("Log-likelihood")
	u.clicks("β 2", "›", "›", "‹").replays("flip --prior 2,3 --reveal -n 101 --seed 1")
	u.clicks("u undo").sees("β ‹4›").clicks("4›").sees("β: ").clicks("esc cancel")
	u.clicks("Lessons", "11. ", "[1]").sees("Does it ever rise?").clicks("[2]", "] next").sees("2/")
}

func TestTheWheelChangesTheSettingUnderIt(t *testing.T) {
	u := open(t, "curve")
	at := u.find("noise σ")
	at.Button = tea.MouseWheelUp
	u.send(tea.MouseWheelMsg(at))
	u.replays("curve --noise 0.5 -n 10 --seed 1")
}

func TestDraggingTheGuessIsOneStepOfUndo(t *testing.T) {
	u := open(t, "flip --flips HHT --pane likelihood")
	from, to := u.find("0.2 "), u.find("0.8 ")
	from.X, from.Y, to.X = from.X+1, 10, to.X+1 // the middles of the labels
	u.send(tea.MouseClickMsg(from))
	u.sees("guess 0.2")
	u.send(tea.MouseMotionMsg(to))
	u.send(tea.MouseReleaseMsg(to))
	u.send(tea.MouseMotionMsg(from))
	u.sees("guess 0.8").keys("u").replays("flip --flips HHT --seed 1 --pane likelihood")
}

func TestClickingInATable(t *testing.T) {
	open(t, "flip").pastes("penny,tack\nH,T\nH,T\nT,H\n").clicks("tack", "  3  H", "enter accept").sees("N = 4")
}

func TestTheHelpLetsTheMouseReachEveryKey(t *testing.T) {
	u := open(t, "flip").clicks("? help", "space more", "space more", "record a real tail")
	u.replays("flip --flips T --seed 1")
}

func TestAPasteEndsADrag(t *testing.T) {
	u := open(t, "flip --flips T --pane likelihood").sees("Log-likelihood")
	u.send(tea.MouseClickMsg{X: 20, Y: 10, Button: tea.MouseLeft})
	u.pastes("HHHH").send(tea.MouseMotionMsg{X: 40, Y: 10})
	u.keys("u").sees("N = 1", "▼ guess")
}

func TestDraggingOnThePlaneMovesTheLineInBothPanes(t *testing.T) {
	u := open(t, "line --seed 42 --steps 3")
	before := u.screen()
	u.send(tea.MouseClickMsg(u.find("● MLE")))
	u.sees("your line y = 1 − 2x").keys("u")
	if u.screen() != before {
		t.Error("undo does not bring the descent back")
	}
}

func TestTheHelpsEscLeavesALesson(t *testing.T) {
	u := open(t, "flip").clicks("Lessons", "2. Finding")
	u.send(tea.WindowSizeMsg{Width: 160, Height: 100})
	if u.keys("?").clicks("back from a pane").course.open() {
		t.Error("the lesson is still open")
	}
}
