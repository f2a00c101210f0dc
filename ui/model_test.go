package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

// user drives a model as the terminal would, waiting for whatever it starts.
type user struct {
	testing.TB
	*model
}

func session(t testing.TB, line string) lab.Session {
	t.Helper()
	s, err := lab.Parse(line, lab.Start{Seed: 1, Lang: locale.English})
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return s
}

func open(t testing.TB, line string) user {
	u := user{t, newModel(session(t, line), Look{Dark: true, Colours: colorprofile.TrueColor})}
	u.send(tea.WindowSizeMsg{Width: 80, Height: 24})
	return u
}

func (u user) send(msg tea.Msg) {
	if _, cmd := u.Update(msg); cmd != nil && !u.play.on {
		u.send(cmd())
	}
}

var named = map[string]tea.Key{
	"space": {Code: ' ', Text: " "}, "enter": {Code: tea.KeyEnter}, "esc": {Code: tea.KeyEscape}, "backspace": {Code: tea.KeyBackspace},
	"up": {Code: tea.KeyUp}, "down": {Code: tea.KeyDown}, "left": {Code: tea.KeyLeft}, "right": {Code: tea.KeyRight},
	"tab": {Code: tea.KeyTab}, "shift+tab": {Code: tea.KeyTab, Mod: tea.ModShift}, "pgdown": {Code: tea.KeyPgDown},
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

func TestCountsStayWithoutOrder(t *testing.T) {
	u := open(t, "flip --heads 3 --tails 2").keys("h").replays("flip --heads 4 --tails 2 --seed 1")
	for _, l := range u.report.Figures["estimates"](40, 10).Layers {
		if len(l.X) > 1 || len(l.X) == 1 && l.X[0] != 6 {
			t.Errorf("%s has a history: %v", l.Name, l.X)
		}
	}
}

func TestSettingsByArrowsAndTyped(t *testing.T) {
	open(t, "flip -n 5").keys("right down left down enter . 0 2 enter").replays("flip --prior 3,1 --epsilon 0.02 -n 5 --seed 1").
		keys("enter 7 enter").sees(`ε cannot be "7"`, "to below 1").replays("flip --prior 3,1 --epsilon 0.02 -n 5 --seed 1").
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
	open(t, "flip").keys("2 tab 3 tab t tab 1 tab").sees("Five flips").keys("tab").sees("N = 100").
		keys("tab").sees("repeats 2,000").keys("tab").sees("N = 1 ").keys("tab").sees("N = 20")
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
	if u.sees("N = 1,000,000,000,000"); ticks > 2000 || len(u.past) != 1 {
		t.Errorf("%d ticks and %d steps of undo", ticks, len(u.past))
	}
	u.keys("u a")
	late := tick{u.play.run}
	u.keys("a").send(late)
	u.sees("N = 1 ")
}

func TestSlowWorkShowsAndIsDroppedWhenStale(t *testing.T) {
	u := open(t, "curve")
	_, first := u.Update(keyOf("4"))
	if _, second := u.Update(keyOf("left")); first == nil || second != nil {
		t.Fatal("want one piece of work at a time")
	}
	_, again := u.sees("working…", "degree ‹8›").Update(first())
	u.sees("working…").send(again())
	u.sees("N = 10,010", "Fits of degree 8")
}

func TestPastes(t *testing.T) {
	open(t, "flip -n 7").pastes("heads\rtails\rheads\r").sees("N = 3").
		pastes("H\nJ\nT\n").sees("Nothing was pasted", "N = 3").
		pastes("name\tHeads\tTails\nA\t6\t4\nB\t7\t3\n").sees("N = 23", "Added to the 3").
		keys("u u").sees("N = 7").
		keys("shift+tab shift+tab").pastes("x,y\n0,1\n1,3\n2,5\n").sees("N = 3", "real points")
}

func TestLeavingSavesWhatTheReplayLineCannotHold(t *testing.T) {
	t.Chdir(t.TempDir())
	u := open(t, "flip")
	start := u.session
	result, err := u.pastes(strings.Repeat("HHT", 5000)).keys("t tab").result(start)
	lines := strings.Split(strings.TrimSpace(result), "\n")
	if err != nil || !strings.HasPrefix(lines[len(lines)-1], "thumbtack bound") {
		t.Fatal(result, err)
	}
	open(t, strings.TrimPrefix(lines[len(lines)-2], "thumbtack ")).sees("N = 15,001", "heads 10,000", "H T T")
}

func TestSavingNeverOverwrites(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("thumbtack-flip-1.png", []byte("mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	open(t, "flip --flips HHT").keys("e").sees("Saved thumbtack-flip-2.svg")
	files, _ := filepath.Glob("*")
	if mine, _ := os.ReadFile(files[0]); len(files) != 4 || string(mine) != "mine" {
		t.Errorf("files %v, the first holding %q", files, mine)
	}
	open(t, "flip --data thumbtack-flip-2.csv").sees("H H T")
}

func TestAFailedSaveLosesNothing(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	if err := os.Remove(folder); err != nil {
		t.Skip("this system cannot remove the current folder")
	}
	open(t, "flip --flips HHT").keys("e").sees("Nothing was saved", "N = 3")
}

func BenchmarkKey(b *testing.B) {
	for _, line := range []string{
		"flip", "flip -n 1e4 --interval exact", "flip -n 999999000000", "flip -n 999999000000 --interval credible --reveal",
		"bound", "bound -n 1e12 --repeats 999e9 --interval exact", "overfit", "overfit -n 1e11", "curve", "curve -n 1000 --overlay",
	} {
		b.Run(line, func(b *testing.B) {
			u := open(b, line)
			u.send(tea.WindowSizeMsg{Width: 120, Height: 40})
			start := u.state
			for b.Loop() {
				u.state, u.past, u.reported = start, nil, start.session
				u.keys("space").frame()
			}
		})
	}
}

func TestQuittingPrintsEveryRecordThatIsInNoFile(t *testing.T) {
	for _, c := range [][2]string{{"flip --flips HHT", "tab"}, {"flip", "h h t n"}, {"overfit", "h h t n"}, {"flip", "shift+tab 8 3 ] ] + + - / ]"}} {
		u := open(t, c[0])
		start := u.session
		if result, err := u.keys(c[1]).result(start); err != nil || strings.Count(result, "--flips HHT ") != 1 {
			t.Errorf("%q: %s, %v", c, result, err)
		}
	}
}

func TestPastedPointsOutliveThePasteThatReplacesThem(t *testing.T) {
	t.Chdir(t.TempDir())
	u := open(t, "curve")
	start := u.session
	result, err := u.pastes("x,y\n0,1\n1,3\n2,5\n").pastes("x,y\n4,8\n5,9\n").sees("replace the earlier").result(start)
	lines := strings.Split(strings.TrimSpace(result), "\n")
	if err != nil || strings.Count(result, "--data") != 2 {
		t.Fatal(result, err)
	}
	open(t, strings.TrimPrefix(lines[len(lines)-2], "thumbtack ")).sees("N = 3")
	open(t, strings.TrimPrefix(lines[len(lines)-1], "thumbtack ")).sees("N = 2")
}
