package ui

import (
	"math"
	"regexp"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"thumbtack/ui/lab/labtest"
)

func TestPinningKeepsAStateBesideTheLiveOne(t *testing.T) {
	u := open(t, "flip -n 5").keys("p").sees("▸ now", "pinned")
	u.keys("1 , 2").sees("▸ N = 115", "╭ N = 15 ", "╭ N = 5 ")
	u.replays("flip -n 115 --seed 1 --versus '-n 15' --versus '-n 5'")
	u.keys("p p").sees("Three states are pinned already")
	u.keys("x x").replays("flip -n 115 --seed 1 --versus '-n 5'")
	u.keys("u").replays("flip -n 115 --seed 1 --versus '-n 15' --versus '-n 5'")
	u.keys("tab x").sees("Nothing is pinned").keys("shift+tab").sees("╭ N = 15 ")
}

func TestNewDataReachTheStatesThatShareThem(t *testing.T) {
	u := open(t, "flip --versus '--prior 5,5' --versus '-n 3'")
	u.keys("1").replays("flip -n 10 --seed 1 --versus '--prior 5,5' --versus '-n 3'")
	u.keys("r").replays("flip --reveal -n 10 --seed 1 --versus '--prior 5,5' --versus '-n 3'")
	u.keys("right").replays("flip --prior 3,2 --reveal -n 10 --seed 1 --versus '--prior 5,5' --versus '--prior 2,2 -n 3'")

	u = open(t, "flip --versus '--prior 5,5'").keys("h h t")
	u.replays("flip --flips HHT --seed 1 --versus '--prior 5,5'")
	u.keys("p h").replays("flip --flips HHTH --seed 1 --versus 'flip --flips HHT --seed 1' --versus '--prior 5,5'")
}

func TestEveryPaneIsComparedOnTheSameAxes(t *testing.T) {
	for _, line := range labtest.States {
		u := open(t, line+" --versus '-n 0' --versus '--seed 9' --versus '-n 1'")
		for _, place := range u.session.About().Panes {
			figures := u.reporter.compare(place.Name, labtest.Detail).Figures
			for _, f := range figures {
				sharesY := f.Y.SameRange(figures[0].Y) || !f.Y.Measures(figures[0].Y) || f.Y.IsNamed() || f.Y.IsRing()
				if !f.X.SameRange(figures[0].X) || !sharesY || math.IsNaN(f.X.Min+f.Y.Max) {
					t.Errorf("%s, %s: %v and %v", line, place.Name, f.X, f.Y)
				}
			}
			u.keys("z").sound()
		}
	}
}

func TestAComparisonGivesNoHiddenTruthAway(t *testing.T) {
	if screen := open(t, "flip --seed 4711 -n 5").keys("p n tab").screen(); strings.Contains(screen, "4711") {
		t.Errorf("the next tab shows\n%s", screen)
	}
	open(t, "flip --versus '--seed 2' --versus '-n 1'").sees("N = 0, seed A", "N = 0, seed B", "N = 1, seed A")
	for _, line := range []string{
		"flip --seed 4711 --reveal --versus '--seed 8128 --reveal=off'",
		"flip --seed 4711 --theta 0.8128 --versus '--theta 0.4711'",
		"curve --seed 4711 --versus '--hide --seed 8128'",
	} {
		u := open(t, line)
		text := u.screen() + strings.Join(svgTexts.FindAllString(u.slide(), -1), " ")
		if strings.Contains(text, "8128") || strings.Contains(text, "4711") {
			t.Errorf("%s shows\n%s", line, text)
		}
	}
}

var svgTexts = regexp.MustCompile(`>[^<]*</text>`)

func TestOtherQuantitiesKeepTheirOwnAxes(t *testing.T) {
	figures := open(t, "flip -n 10 --versus '--scale raw'").reporter.compare("likelihood", labtest.Detail).Figures
	if figures[0].Y.Min >= 0 || figures[1].Y.Min != 0 {
		t.Errorf("ln L has %v, and L has %v", figures[0].Y, figures[1].Y)
	}
}

func TestASmallWindowSaysThatPinsHaveNoRoom(t *testing.T) {
	u := open(t, "flip -n 5 --versus '-n 50' --versus '-n 500'")
	u.send(tea.WindowSizeMsg{Width: 60, Height: 20})
	u.sees("No room for the pinned states", "Log-likelihood")
}

func TestPastedDataOfAPinnedStateAreInItsReplayLine(t *testing.T) {
	u := open(t, "line").pastes("x,y\n1,2\n2,3\n").keys("p").pastes("x,y\n1,5\n2,1\n3,0\n")
	u.quitsWithAWholeReplayLine()
}

func (u user) quitsWithAWholeReplayLine() {
	u.Helper()
	text, err := u.result()
	lines := strings.Split(strings.TrimSpace(text), "\n")
	again := open(u.TB, strings.TrimPrefix(lines[len(lines)-1], "thumbtack "))
	if err != nil || again.values() != u.values() {
		u.Errorf("%s, %v", text, err)
	}
}
