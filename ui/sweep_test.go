package ui

import (
	"bytes"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"thumbtack/ui/chart"
	"thumbtack/ui/export"
	"thumbtack/ui/locale"
)

var broken = regexp.MustCompile(`NaN|[+-]Inf|%!|\{[a-z_-]+\}|[\x00-\x09\x0b-\x1f]`)

// sound checks what must hold of every frame.
func (u user) sound() {
	u.Helper()
	screen := u.screen()
	lines := strings.Split(screen, "\n")
	if fault := broken.FindString(screen); fault != "" || len(lines) != u.height {
		u.Fatalf("%q, or not %d lines, in\n%s", fault, u.height, screen)
	}
	for _, line := range lines {
		if ansi.StringWidth(line) > u.width {
			u.Fatalf("wider than %d: %s", u.width, line)
		}
	}
	if u.session.Lang == locale.English && u.session.Plot == chart.StyleASCII && u.remark == nil && u.prompt == nil &&
		strings.ContainsFunc(screen, func(r rune) bool { return r > '~' }) {
		u.Fatalf("not ASCII:\n%s", screen)
	}
}

var states = []string{
	"flip", "flip --prior 1,1 --reveal", "flip --prior 0.5,0.5 --guess 0", "flip -n 1", "flip --flips HHH --guess 1 --scale raw",
	"flip --flips HT --guess 0 --scale negative", "flip -n 1e6 --theta 0.001 --reveal", "flip -n 1e12 --theta 1 --reveal --guess 0.5",
	"flip -n 1e12 --theta 0 --prior 0.01,1000000 --epsilon 1e-7 --delta 1e-12 --interval credible", "flip --heads 5 --tails 9 --delta 0.999",
	"bound", "bound -n 0", "bound -n 1 --repeats 0", "bound --theta 0 --interval wald", "bound -n 1e12 --repeats 1e12 --theta 1",
	"bound -n 1e12 --epsilon 1e-7 --interval anytime", "bound -n 1e12 --theta 1e-12",
	"overfit", "overfit -n 0 --prior 1,1", "overfit --flips H --theta 0 --prior 0.5,0.5", "overfit -n 1e12 --prior 1000000,0.01", "overfit -n 1e12 --theta 1",
	"curve", "curve -n 0 --overlay", "curve -n 1 --degree 15 --overlay", "curve --noise 0 --lambda 0 --truth line", "curve -n 300 --hide --lambda 1e6 --degree 0",
}

func TestEverySizeHoldsEveryScreen(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	sizes := [][2]int{{1, 1}, {2, 30}, {39, 12}, {40, 11}, {40, 12}, {41, 13}, {79, 24}, {80, 23}, {80, 24}, {100, 30}, {160, 48}, {300, 12}, {40, 90}}
	for _, line := range states {
		for _, view := range []string{"", " --lang ko --plot dots", " --plot ascii"} {
			u := open(t, line+view)
			for range len(u.session.About().Panes) + 1 {
				for _, size := range append(sizes, [2]int{1 + r.IntN(200), 1 + r.IntN(60)}) {
					u.send(tea.WindowSizeMsg{Width: size[0], Height: size[1]})
					u.sound()
				}
				u.keys("z")
			}
		}
	}
	for _, keys := range []string{"", "?", "enter", "shift+tab", "shift+tab 2 ] ] ] 1"} {
		u := open(t, "flip --lang ko").keys(keys)
		for width := 1; width <= 84; width++ {
			for height := 1; height <= 26; height += 1 + width%2 {
				u.send(tea.WindowSizeMsg{Width: width, Height: height})
				u.sound()
			}
		}
	}
}

func TestNoSentenceIsCutAt80By24(t *testing.T) {
	cut := regexp.MustCompile(`\S…`)
	for _, line := range states {
		for _, view := range []string{"", " --lang ko"} {
			if screen := open(t, line+view).screen(); cut.MatchString(screen) {
				t.Errorf("%s%s:\n%s", line, view, screen)
			}
		}
	}
}

// values is the JSON without its notes, which say how a paste was read.
func (u user) values() string {
	var b bytes.Buffer
	if err := export.Write(&b, export.JSON, u.session, false); err != nil {
		u.Fatal(err)
	}
	values, _, _ := strings.Cut(b.String(), `"notes"`)
	return values
}

func TestRandomKeys(t *testing.T) {
	keys := strings.Fields(`space space space 1 1 2 3 6 9 h t + - r 0 n u U up down down down left left right right right
		enter enter 5 . esc tab tab shift+tab z l g k [ ] ] ? 소 ㅗ`)
	pastes := []string{"HHT", "heads,tails\n3,4\n5,1\n", "x,y\n1,2\n1,3\n4,5\n", "1e-9", "\x1b[31m=<b>\n\u202e", ""}
	for seed := range uint64(12) {
		r := rand.New(rand.NewPCG(seed, 2))
		u := open(t, states[r.IntN(len(states))])
		for range 400 {
			before, steps := u.state, len(u.past)
			u.remark = nil
			frame, plain := u.frame(), u.prompt == nil && u.help == 0 && u.course.lesson == nil && !u.listing
			key := keys[r.IntN(len(keys))]
			switch r.IntN(30) {
			case 0:
				u.send(tea.WindowSizeMsg{Width: 1 + r.IntN(170), Height: 1 + r.IntN(50)})
			case 1:
				u.pastes(pastes[r.IntN(len(pastes))])
			default:
				u.keys(key)
			}
			if u.sound(); u.session.Slow() {
				u.state = before // one such frame is enough
				u.send(nil)
				continue
			}
			if plain && len(u.past) > steps && key != "U" {
				if u.keys("u").frame() != frame {
					t.Fatalf("undoing %s gives\n%s\nnot\n%s", key, u.screen(), ansi.Strip(frame))
				}
				u.keys("U")
			}
			if line := u.session.Replay(); u.session.Unsaved() == nil {
				if open(t, strings.ReplaceAll(line[len("thumbtack "):], " ''", "=")).values() != u.values() {
					t.Fatalf("%s does not give %s", line, u.values())
				}
			}
		}
	}
}

// Two tacks that differ in θ* but gave the same flips must look the same.
func TestNothingShownDependsOnAHiddenTheta(t *testing.T) {
	everything := func(line string) string {
		u := open(t, line)
		u.send(tea.WindowSizeMsg{Width: 160, Height: 48})
		shown := bytes.NewBufferString(u.frame() + u.keys("?").frame())
		for _, format := range []export.Format{export.JSON, export.CSV, export.SVG} {
			if err := export.Write(shown, format, u.session, false); err != nil {
				t.Fatal(err)
			}
		}
		return shown.String()
	}
	for _, pair := range [][2]string{
		{"-n 0 --theta 0.2", "-n 0 --theta 0.9"},
		{"-n 30 --theta 1 --guess 0.4", "-n 30 --theta 0.99999 --guess 0.4"},
		{"-n 1000 --theta 0 --interval exact", "-n 1000 --theta 0.0000001 --interval exact"},
	} {
		if everything("flip "+pair[0]) != everything("flip "+pair[1]) {
			t.Errorf("%s and %s differ", pair[0], pair[1])
		}
		if everything("flip --reveal "+pair[0]) == everything("flip --reveal "+pair[1]) {
			t.Errorf("%s and %s do not differ even once revealed", pair[0], pair[1])
		}
	}
}

func TestANewRepeatMovesNoEarlierInterval(t *testing.T) {
	u := open(t, "bound --pane intervals --repeats 3")
	for range 40 {
		before := strings.Split(strings.ReplaceAll(u.screen(), "new┤", "   │"), "\n")
		after := strings.Split(strings.ReplaceAll(u.keys("space").screen(), "new┤", "   │"), "\n")
		changed := 0
		for row := 5; row < 18; row++ {
			if before[row] != after[row] {
				changed++
			}
		}
		if changed > 1 {
			t.Fatalf("%d rows changed:\n%s", changed, u.screen())
		}
	}
}
