package ui

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
)

func TestTenPressesAreOnePressOfTen(t *testing.T) {
	want := open(t, "flip -n 10").frame()
	if open(t, "flip").keys(strings.Repeat("space ", 10)).frame() != want || open(t, "flip").keys("1").frame() != want {
		t.Error("the frames differ")
	}
}

func TestRecordingAndUndo(t *testing.T) {
	open(t, "flip -n 100").keys("h + t").sees("N = 3", "H H T").replays("flip --flips HHT --seed 1").
		keys("r").sees("no θ* to reveal").keys("space").sees("end of the record").
		keys("u backspace u").replays("flip -n 100 --seed 1").keys("u").sees("Nothing to undo").
		keys("U ctrl+y").sees("N = 2")
}

func TestSettingsByArrowsAndTyped(t *testing.T) {
	open(t, "flip -n 5").keys("right down left down enter . 0 2 enter").
		replays("flip --prior 3,1 --epsilon 0.02 -n 5 --seed 1").
		keys("enter 7 enter").sees(`ε cannot be "7"`, "to below 1").
		replays("flip --prior 3,1 --epsilon 0.02 -n 5 --seed 1").
		keys("enter q esc tab").sees("ε 0.02")
}

func TestTheGuessReachesThePeak(t *testing.T) {
	open(t, "flip --flips HHTHT").keys("down down down down down right").sees("slope 2.00").
		keys(strings.Repeat("right ", 10)).sees("0.6: ln L = −3.37  slope 0")
}

func TestLimitsStopAndSayWhy(t *testing.T) {
	open(t, "flip -n 999999999999").keys("9").sees("N = 1,000,000,000,000", "Stopped at the limit")
}

func TestScreensKeepTheirState(t *testing.T) {
	open(t, "flip").keys("2 tab 3 tab t tab 2 tab 1 tab").sees("Five flips").keys("tab").sees("N = 100").
		keys("tab").sees("repeats 2,000").keys("tab").sees("N = 1 ").
		keys("tab").sees("step 100").keys("tab").sees("N = 20")
}

func TestZoomReachesEveryPane(t *testing.T) {
	open(t, "flip -n 9").keys("z z z .").sees("Prior and posterior").keys("esc").sees("Log-likelihood", "Error bound")
}

func TestKoreanInputMethod(t *testing.T) {
	u := open(t, "flip").keys("ㅗ ㅅ ㅗ ㅕ").sees("N = 2").keys("소").sees("input method")
	for _, name := range []string{"ㅂ", "ctrl+ㅊ"} {
		if _, cmd := u.Update(keyOf(name)); cmd == nil || cmd() != tea.Quit() {
			t.Errorf("%s does not quit", name)
		}
	}
}

func TestAutomaticPlaySpeedsUpAndIsOneStep(t *testing.T) {
	u := open(t, "flip").keys("a")
	ticks := 0
	for ; u.play.on; ticks++ {
		u.send(tick{u.play.run})
	}
	u.sees("N = 1,000,000,000,000")
	if ticks > 2000 || len(u.past) != 1 {
		t.Errorf("%d ticks and %d steps of undo", ticks, len(u.past))
	}
	u.keys("u a")
	late := tick{u.play.run}
	u.keys("a").send(late)
	u.sees("N = 1 ")
}

func TestPastes(t *testing.T) {
	open(t, "flip -n 7").pastes("heads\rtails\rheads\r").sees("N = 3").
		pastes("H\nJ\nT\n").sees("not a flip").keys("esc").sees("N = 3").
		pastes("name\tHeads\tTails\nA\t6\t4\nB\t7\t3\n").sees("N = 23", "Added 20 flips").
		keys("u u").sees("N = 7").
		keys("shift+tab shift+tab").pastes("x,y\n0,1\n1,3\n2,5\n").sees("N = 3", "real points")
}

func BenchmarkKey(b *testing.B) {
	for _, line := range []string{
		"flip", "flip -n 1e4 --interval exact", "flip -n 999999000000",
		"flip -n 999999000000 --interval credible --reveal",
		"bound", "bound -n 1e12 --repeats 999e9 --interval exact",
		"overfit", "overfit -n 1e11", "curve", "curve -n 1000 --overlay",
		"line -n 1000", "line --steps 9000", "curve -n 1000 --degree 15 --pane lambda", "curve -n 1000 --pane variance",
		"flip -n 1e9 --pane penalty", "flip -n 1e9 --pane predict --next 100",
		"flip -n 500 --versus '-n 5' --versus '--prior 5,5' --versus '--seed 2'",
		"curve --versus '--degree 0' --versus '--degree 1' --versus '--degree 3'",
	} {
		b.Run(line, func(b *testing.B) {
			u := open(b, line)
			u.send(tea.WindowSizeMsg{Width: 120, Height: 40})
			start, reporter := u.snapshot, u.reporter
			for b.Loop() {
				u.snapshot, u.past, u.reporter = start, nil, reporter
				u.keys("space").frame()
			}
		})
	}
}
