package ui

import (
	"bytes"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"thumbtack/ui/chart"
	"thumbtack/ui/export"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/labtest"
	"thumbtack/ui/lesson"
	"thumbtack/ui/locale"
	"thumbtack/ui/page"
)

var broken = regexp.MustCompile(`NaN|[+-]Inf|%!|\{[a-z_-]+\}|[\x00-\x09\x0b-\x1f]`)

// sound checks what must hold of every frame.
func (u user) sound() {
	u.Helper()
	screen := u.screen()
	lines := strings.Split(screen, "\n")
	if fault := broken.FindString(screen); fault != "" || len(lines) != u.size.H {
		u.Fatalf("%q, or not %d lines, in\n%s", fault, u.size.H, screen)
	}
	for _, line := range lines {
		if ansi.StringWidth(line) > u.size.W {
			u.Fatalf("wider than %d: %s", u.size.W, line)
		}
	}
	_, inHelp := u.overlay.(*helpMode)
	showsUsersText := u.overlay != nil && !inHelp || u.remark != nil
	wantsASCII := u.session.Lang == locale.English && u.session.Plot == chart.StyleASCII && !showsUsersText
	if wantsASCII && strings.ContainsFunc(screen, func(r rune) bool { return r > '~' }) {
		u.Fatalf("not ASCII:\n%s", screen)
	}
}

func (u user) soundAt(width, height int) {
	u.Helper()
	u.send(tea.WindowSizeMsg{Width: width, Height: height})
	u.sound()
}

var awkwardSizes = []page.Size{
	{W: 1, H: 1}, {W: 2, H: 30}, {W: 39, H: 12}, {W: 40, H: 11}, {W: 40, H: 12}, {W: 41, H: 13}, {W: 79, H: 24},
	{W: 80, H: 23}, {W: 80, H: 24}, {W: 100, H: 30}, {W: 160, H: 48}, {W: 300, H: 12}, {W: 40, H: 90},
}

func TestEverySizeHoldsEveryScreen(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for _, line := range labtest.States {
		for _, view := range []string{"", " --lang ko --plot dots", " --plot ascii"} {
			u := open(t, line+view)
			for range len(u.session.About().Panes) + 1 {
				for _, size := range awkwardSizes {
					u.soundAt(size.W, size.H)
				}
				u.soundAt(1+r.IntN(200), 1+r.IntN(60))
				u.keys("z")
			}
		}
	}
}

func TestEverySizeHoldsEveryMode(t *testing.T) {
	for _, keys := range []string{"", "?", "enter", "shift+tab", "shift+tab 2 ] ] ] 1"} {
		u := open(t, "flip --lang ko").keys(keys)
		for width := 1; width <= 84; width++ {
			for height := 1; height <= 26; height += 1 + width%2 {
				u.soundAt(width, height)
			}
		}
	}
}

func TestNoSentenceIsCutAt80By24(t *testing.T) {
	cut := regexp.MustCompile(`\S…`)
	for _, line := range labtest.States {
		for _, view := range []string{"", " --lang ko"} {
			if screen := open(t, line+view).screen(); cut.MatchString(screen) {
				t.Errorf("%s%s:\n%s", line, view, screen)
			}
		}
	}
}

// values is the JSON without its replay line and its notes, which say how a paste was read.
func (u user) values() string {
	var b bytes.Buffer
	if err := export.Write(&b, export.JSON, u.session, export.Options{}); err != nil {
		u.Fatal(err)
	}
	return regexp.MustCompile(`"(replay|notes)".*`).ReplaceAllString(b.String(), "")
}

var (
	randomKeys = strings.Fields(`space space space 1 1 2 3 6 9 h t + - r 0 n u U up down down down left left
		right right right enter enter 5 . esc tab tab shift+tab z l g k [ ] ] ? 소 ㅗ
		y p p x > < < ! c d v v ctrl+d ctrl+d esc esc`)
	randomPastes = []string{
		"HHT", "heads,tails\n3,4\n5,1\n", "x,y\n1,2\n1,3\n4,5\n", "1e-9", "\x1b[31m=<b>\n\u202e", "",
		"a,b\x1b,heads\nH,1,3\nT,0,4\nJ,1,5\nTotal,2,12\n",
	}
)

// actAtRandom resizes, pastes or presses a key, and returns the key if it was one.
func (u user) actAtRandom(r *rand.Rand) (key string) {
	switch r.IntN(30) {
	case 0:
		u.send(tea.WindowSizeMsg{Width: 1 + r.IntN(170), Height: 1 + r.IntN(50)})
	case 2, 3, 4:
		u.View()
		at := tea.Mouse{X: r.IntN(u.size.W), Y: r.IntN(u.size.H), Button: tea.MouseLeft}
		if region := u.drawn.At(at.X, at.Y); region.Part != page.Hint { // which could quit, play or save
			u.send(tea.MouseClickMsg(at))
		}
		at.Button = tea.MouseWheelDown
		u.send([]tea.Msg{tea.MouseMotionMsg(at), tea.MouseWheelMsg(at), tea.MouseReleaseMsg(at)}[r.IntN(3)])
		return "mouse"
	case 5:
		u.hasPictures([]tea.ImageProtocol{tea.ImageProtocolSixel, tea.ImageProtocolHalfBlocks}[r.IntN(2)], 8)
	case 6:
		u.send(Dropped{Content: randomPastes[r.IntN(len(randomPastes))]})
		return "mouse"
	case 1:
		u.pastes(randomPastes[r.IntN(len(randomPastes))])
	default:
		key = randomKeys[r.IntN(len(randomKeys))]
		u.keys(key)
	}
	return key
}

// checkRandomAct checks that a random act leaves a sound frame, that undo takes
// it back, and that the replay line gives the same numbers.
func (u user) checkRandomAct(r *rand.Rand) {
	u.remark = nil
	before, frame, steps := u.snapshot, u.frame(), len(u.past)
	exploring := u.mode() == screenMode{}
	key := u.actAtRandom(r)
	u.sound()
	if slices.ContainsFunc(u.session.States(), lab.State.Slow) { // one such frame is enough
		u.snapshot = before
		u.send(nil)
		return
	}
	if exploring && len(u.past) > steps && key != "U" && key != "mouse" {
		u.keys("u")
		if u.frame() != frame {
			u.Fatalf("undoing %s gives\n%s\nnot\n%s", key, u.screen(), ansi.Strip(frame))
		}
		u.keys("U")
	}
	if u.session.Unsaved() != nil {
		return
	}
	line := strings.TrimPrefix(u.session.Replay(), "thumbtack ")
	if open(u.TB, strings.ReplaceAll(line, " ''", "=")).values() != u.values() {
		u.Fatalf("%s does not give %s", line, u.values())
	}
}

func TestRandomKeys(t *testing.T) {
	for seed := range uint64(12) {
		r := rand.New(rand.NewPCG(seed, 2))
		u := open(t, labtest.States[r.IntN(len(labtest.States))])
		if seed%3 == 0 {
			u.inWindow()
		}
		for range 400 {
			u.checkRandomAct(r)
		}
	}
}

func TestRandomKeysInEveryLesson(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 3))
	for _, l := range lesson.All(locale.English) {
		u := open(t, "flip")
		for range 60 {
			if !u.course.open() {
				u.closeOverlay()
				u.startLesson(l)
			}
			u.checkRandomAct(r)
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
			if err := export.Write(shown, format, u.session, export.Options{}); err != nil {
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
	// rows is the plot's rows without the label of the newest, and that label's row.
	rows := func() ([]string, int) {
		all := strings.Split(u.screen(), "\n")
		plot := all[6:slices.IndexFunc(all, func(row string) bool { return strings.Contains(row, "└") })]
		newest := slices.IndexFunc(plot, func(row string) bool { return strings.Contains(row, "new┤") })
		plot[newest] = strings.Replace(plot[newest], "new┤", "   │", 1)
		return plot, newest
	}
	redrawn := 0
	for range 40 {
		before, last := rows()
		u.keys("space")
		after, newest := rows()
		if newest != (last+1)%len(after) || !strings.ContainsAny(after[newest], "●□") {
			t.Fatalf("the new interval is not in the row after %d:\n%s", last, u.screen())
		}
		if before[newest] != after[newest] { // two repeats can have the same interval
			redrawn++
		}
		before[newest] = after[newest]
		if !slices.Equal(before, after) {
			t.Fatalf("another row changed:\n%s", u.screen())
		}
	}
	if redrawn < 30 {
		t.Errorf("only %d of 40 repeats changed their row", redrawn)
	}
}
