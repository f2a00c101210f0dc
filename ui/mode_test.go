package ui

import (
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"thumbtack/ui/lab"
	"thumbtack/ui/lab/screens"
	"thumbtack/ui/page"
)

// intoEachMode is keys that lead from the first screen into each mode.
var intoEachMode = []string{"", "?", "enter", "shift+tab", "shift+tab 1", "shift+tab 3", "d", "d H ctrl+d v"}

func TestEveryModeLetsTheUserLeave(t *testing.T) {
	for _, keys := range intoEachMode {
		u := open(t, "flip").keys(keys)
		if _, cmd := u.Update(tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl}); cmd == nil || cmd() != tea.Quit() {
			t.Errorf("ctrl+c does not quit from %T", u.mode())
		}
	}
}

func TestAHintNamesAKeyOfItsBinding(t *testing.T) {
	inWords := strings.NewReplacer("↓", " down ", "→", " right ", "1-", "1 ")
	for _, keys := range intoEachMode {
		u := open(t, "flip").keys(keys)
		for _, b := range u.mode().bindings(u.model) {
			named := func(key string) bool {
				return slices.Contains(strings.Fields(inWords.Replace(b.hint.label)), key)
			}
			if b.hint != nil && !slices.ContainsFunc(b.keys, named) {
				t.Errorf("%T: the hint %q is on the keys %q", u.mode(), b.hint.label, b.keys)
			}
		}
	}
}

// textIn is what a frame shows in the first row of a region.
func textIn(frame string, r page.Region) string {
	return ansi.Cut(strings.Split(frame, "\n")[r.Y], r.X, r.X+r.W)
}

func TestRegionsAreWhereTheirPartsAreDrawn(t *testing.T) {
	for _, c := range []struct {
		keys  string
		part  page.Part
		index int
		want  string
	}{
		{"", page.Tab, 2, " Overfit "},
		{"", page.Pane, 2, "╭ Error bound"},
		{"", page.Control, 2, "ε 0.1"},
		{"", page.Hint, 0, "space flip"},
		{"up", page.Control, 8, "language ‹en›"},
		{"shift+tab", page.Entry, 1, "  2. Finding the peak"},
	} {
		u := open(t, "flip").keys(c.keys)
		regions := u.page().Layout(u.size)
		i := slices.IndexFunc(regions, func(r page.Region) bool { return r.Part == c.part && r.Index == c.index })
		if i < 0 || !strings.HasPrefix(textIn(u.screen(), regions[i]), c.want) {
			t.Errorf("no region starts with %q", c.want)
		}
	}
}

func TestLGoesThroughTheScales(t *testing.T) {
	u := open(t, "flip --seed 1")
	u.keys("l").replays("flip --scale raw -n 0 --seed 1")
	u.keys("l").replays("flip --scale negative -n 0 --seed 1")
	u.keys("l").replays("flip -n 0 --seed 1")
}

func TestAnUprightWindowStacksItsPanes(t *testing.T) {
	regions := open(t, "curve").page().Layout(page.Size{W: 84, H: 60})
	panes := slices.DeleteFunc(regions, func(r page.Region) bool { return r.Part != page.Pane })
	if len(panes) != 2 || panes[0].W != 84 || panes[1].Y != panes[0].Y+panes[0].H {
		t.Error(panes)
	}
}

func TestEveryPaneHasRoomInALargeWindow(t *testing.T) {
	for _, screen := range screens.All {
		about := screen.About()
		u := open(t, about.Name)
		regions := u.page().Layout(page.Size{W: 180, H: 50})
		panes := slices.DeleteFunc(regions, func(r page.Region) bool { return r.Part != page.Pane })
		unasked := slices.DeleteFunc(slices.Clone(about.Panes), func(p lab.Place) bool { return p.From == lab.Never })
		if len(panes) != len(unasked) {
			t.Errorf("%s shows %d of its %d panes", about.Name, len(panes), len(unasked))
		}
	}
}
