//go:build unix

package main

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"math"
	"os"
	"os/exec"
	"reflect"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"thumbtack/ui/chart"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// The test binary doubles as the program.
func TestMain(m *testing.M) {
	if os.Getenv("BE_THUMBTACK") != "" {
		main()
	}
	os.Exit(m.Run())
}

// terminal is the program in a pseudo-terminal that answers no query.
type terminal struct {
	testing.TB
	cmd       *exec.Cmd
	keys, tty *os.File
	cooked    *term.State

	mu     sync.Mutex
	screen *vt.Emulator
	raw    bytes.Buffer
	drawn  time.Time // when the last bytes came
	timing bool      // so nothing else is done with them
}

// start runs a shell command in which $0 is the program.
func start(t testing.TB, command string) *terminal {
	keys, tty, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	self, _ := os.Executable()
	p := &terminal{TB: t, cmd: exec.Command("sh", "-c", command, self), keys: keys, tty: tty,
		screen: vt.NewEmulator(80, 24)}
	p.resize(80, 24)
	p.cooked, _ = term.GetState(tty.Fd())
	p.cmd.Dir, p.cmd.Stdin, p.cmd.Stdout, p.cmd.Stderr = t.TempDir(), tty, tty, tty
	p.cmd.Env = []string{
		"BE_THUMBTACK=1", "TERM=xterm-256color", "LANG=C.UTF-8", "PATH=" + os.Getenv("PATH"), "HOME=" + t.TempDir(),
	}
	p.cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	if err := p.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() { _, _ = io.Copy(io.Discard, p.screen) }() // its replies
	go func() { _, _ = io.Copy(p, keys) }()
	t.Cleanup(func() { _, _, _ = p.cmd.Process.Kill(), tty.Close(), keys.Close() })
	return p
}

func (p *terminal) Write(b []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.drawn = time.Now()
	if p.timing {
		return len(b), nil
	}
	p.raw.Write(b)
	return p.screen.Write(b)
}

func (p *terminal) resize(columns, rows uint16) *terminal {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.screen.Resize(int(columns), int(rows))
	if err := pty.Setsize(p.tty, &pty.Winsize{Cols: columns, Rows: rows}); err != nil {
		p.Fatal(err)
	}
	return p
}

func (p *terminal) types(keys string) *terminal {
	if _, err := p.keys.WriteString(keys); err != nil {
		p.Fatal(err)
	}
	return p
}

// shows waits until the screen matches. The deadline only ends a hung test.
func (p *terminal) shows(pattern string) *terminal {
	p.Helper()
	wanted := regexp.MustCompile(pattern)
	for deadline := time.Now().Add(20 * time.Second); ; time.Sleep(5 * time.Millisecond) {
		p.mu.Lock()
		screen := p.screen.String()
		p.mu.Unlock()
		if wanted.MatchString(screen) {
			return p
		}
		if time.Now().After(deadline) {
			p.Fatalf("no %s in\n%s", pattern, screen)
		}
	}
}

func (p *terminal) output() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.raw.String()
}

// leaves checks that the program ends well, with the terminal as it found it
// and the replay line last.
func (p *terminal) leaves(replay string) {
	p.Helper()
	p.shows(regexp.QuoteMeta(replay) + `\s*$`)
	if err := p.cmd.Wait(); err != nil {
		p.Error(err)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	now, err := term.GetState(p.tty.Fd())
	stillRaw := err == nil && !reflect.DeepEqual(now, p.cooked)
	if stillRaw || p.screen.IsAltScreen() {
		p.Error("the terminal was not restored")
	}
}

func TestKeysAddFlipsAndQLeaves(t *testing.T) {
	start(t, `exec "$0" --seed 1 --theta 0.3`).shows("N = 0 ").types(" 2").shows("N = 101 ").
		types("q").leaves("thumbtack flip --theta 0.3 -n 101 --seed 1")
}

func TestABurstOfKeysAllCount(t *testing.T) {
	start(t, `exec "$0" --seed 1`).shows("N = 0 ").types(strings.Repeat("ht", 500)).shows("N = 1,000 +heads 500 ")
}

func TestResize(t *testing.T) {
	start(t, `exec "$0" -n 5`).shows("Error bound").resize(140, 42).shows("Prior and posterior").
		resize(30, 8).shows("at least").resize(80, 24).shows("N = 5 ")
}

func TestCtrlCLeaves(t *testing.T) {
	start(t, `exec "$0" bound --seed 1`).shows("N = 100").types("\x03").leaves("thumbtack bound -n 100 --seed 1")
}

func TestSIGTERMLeaves(t *testing.T) {
	p := start(t, `exec "$0" --seed 1`).shows("N = 0 ").types("++-").shows("N = 3 ")
	_ = p.cmd.Process.Signal(syscall.SIGTERM)
	p.leaves("thumbtack flip --flips HHT --seed 1")
}

// resume is what thumbtack --resume reports after this run, once that holds a pattern.
func (p *terminal) resume(pattern string) {
	p.Helper()
	self, _ := os.Executable()
	for deadline := time.Now().Add(20 * time.Second); ; time.Sleep(20 * time.Millisecond) {
		cmd := exec.Command(self, "--resume")
		cmd.Env = p.cmd.Env
		report, _ := cmd.CombinedOutput()
		if regexp.MustCompile(pattern).Match(report) {
			return
		}
		if time.Now().After(deadline) {
			p.Fatalf("no %s in\n%s", pattern, report)
		}
	}
}

func TestAClosedTerminalLosesNothing(t *testing.T) {
	p := start(t, `exec "$0" --seed 1`).shows("N = 0 ").types("\x1b[200~heads,tails\r6,4\r3,7\r\x1b[201~+").
		shows("N = 21 ")
	_, _ = p.keys.Close(), p.tty.Close()
	_ = p.cmd.Process.Signal(syscall.SIGHUP) // as the kernel does, once nothing here is reading the terminal
	_ = p.cmd.Wait()
	p.resume("N = 21 +heads 10 ")
}

func TestAKilledProcessLosesNothing(t *testing.T) {
	p := start(t, `exec "$0" overfit --seed 1`).shows("N = 3 ").types("hhtt+").shows("N = 5 ")
	p.resume("N = 5 ") // the write is in the background
	_ = p.cmd.Process.Kill()
	_ = p.cmd.Wait()
	p.resume("overfit --flips HHTTH")
}

func TestTheNextStartOffersWhatWasKept(t *testing.T) {
	start(t, `"$0"; "$0" bound; exec "$0" --resume --seed 1`).shows("N = 0 ").types("++-q").
		shows("thumbtack --resume brings").types("q").shows("N = 3 .*\n(?s:.*)help").types("q").
		leaves("thumbtack flip --flips HHT --seed 1")
}

func TestAQuestionAboutAFile(t *testing.T) {
	const command = `printf 'Name,Heads\nA,12\nB,9\n' >c.csv; "$0" --data c.csv --seed 1 || echo refused`
	start(t, command).shows("out of how many").types("20\r").shows("N = 40 ").types("q").
		leaves("thumbtack flip --data c.csv --column Heads --out-of 20 --seed 1")
	start(t, command).shows("out of how many").types("q").shows(`(?s)--out-of N.*refused`)
}

func TestCtrlCLeavesFromAnUnfinishedPaste(t *testing.T) {
	start(t, `exec "$0" --seed 1`).shows("N = 0 ").types("\x1b[200~HH").types("T\x03").
		leaves("thumbtack flip --flips HHT --seed 1")
}

func TestCtrlZUndoesWithoutAShell(t *testing.T) {
	start(t, `exec "$0" --seed 1`).shows("N = 0 ").types("11").shows("N = 20 ").types("\x1a").shows("N = 10 ")
}

func TestSuspendAndResume(t *testing.T) {
	start(t, `set -m; "$0" --seed 1; echo asleep; read line; fg >/dev/null`).shows("N = 0 ").types("1\x1a").
		shows("asleep").
		types("\n").shows("N = 10 ").types(" q").shows("thumbtack flip -n 11 --seed 1")
}

func TestKeysComeFromTheTerminalWhenDataComeFromAPipe(t *testing.T) {
	start(t, `echo HHT | "$0" --data - -n 0 --seed 1`).shows("N = 0 ").types("  ").shows("N = 2 ").
		types("q").leaves("thumbtack flip --flips HHT -n 2 --seed 1")
}

func TestNoColor(t *testing.T) {
	out := start(t, `NO_COLOR=yes exec "$0" -n 9`).shows("help").output()
	if regexp.MustCompile(`\x1b\[([0-9;]*;)?([349][0-8])[;m]`).MatchString(out) {
		t.Errorf("colour in %q", out)
	}
}

func TestADumbTerminalGetsOneReport(t *testing.T) {
	p := start(t, `TERM=dumb exec "$0" --seed 1`)
	p.leaves("thumbtack flip -n 0 --seed 1")
	if strings.Contains(p.output(), "\x1b") {
		t.Errorf("an escape sequence in %q", p.output())
	}
}

func TestAClosedPipeIsQuiet(t *testing.T) {
	start(t, `"$0" curve -n 1e4 --format csv | head -n 1; echo done`).shows(`^pane,series\S*\s+done\s*$`)
}

// What three kinds of terminal answer when asked about pictures. 7577 is the ID in Bubble Tea's question.
const (
	sixelAnswer  = "\x1b[6;20;10t\x1b[?62;4;22c"
	kittyAnswer  = "\x1b_Gi=7577;OK\x1b\\\x1bP>|kitty(0.40)\x1b\\\x1b[6;20;10t\x1b[?62;22c"
	iTerm2Answer = "\x1bP>|iTerm2 3.5\x1b\\\x1b[6;20;10t\x1b[?62;22c"
)

func (p *terminal) answersAboutPictures(answer string) {
	for !strings.Contains(p.output(), "\x1b[16t") { // the question
		time.Sleep(5 * time.Millisecond)
	}
	p.types(answer)
}

const cellWidth, cellHeight = 10, 20

// showsPictures makes the terminal an iTerm2, and returns its pixels. The lock guards them.
func (p *terminal) showsPictures() *image.RGBA {
	pixels := image.NewRGBA(image.Rect(0, 0, 80*cellWidth, 24*cellHeight))
	p.mu.Lock()
	p.screen.RegisterOscHandler(1337, func(data []byte) bool {
		_, content, _ := bytes.Cut(data, []byte(":"))
		tile, err := png.Decode(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(content)))
		if err != nil {
			p.Error(err)
			return true
		}
		cursor := p.screen.CursorPosition()
		at := tile.Bounds().Add(image.Pt(cursor.X*cellWidth, cursor.Y*cellHeight))
		draw.Draw(pixels, at, tile, image.Point{}, draw.Src)
		return true
	})
	p.mu.Unlock()
	p.answersAboutPictures(iTerm2Answer)
	return pixels
}

// middleOf is the pixel at the middle of the last place where the screen has a text.
func middleOf(screen, text string) (x, y float64) {
	before := screen[:strings.LastIndex(screen, text)]
	column := ansi.StringWidth(before[strings.LastIndex(before, "\n")+1:]) + ansi.StringWidth(text)/2
	return (float64(column) + 0.5) * cellWidth, (float64(strings.Count(before, "\n")) + 0.5) * cellHeight
}

// discOf is the centre of the pixels that lie deep inside an area of a colour, as those of a line do not.
func discOf(pixels *image.RGBA, ink color.RGBA) (x, y float64) {
	const depth = 6
	var count float64
	for row := range pixels.Rect.Dy() {
		for column := range pixels.Rect.Dx() {
			has := func(dx, dy int) bool { return pixels.RGBAAt(column+dx, row+dy) == ink }
			if has(0, 0) && has(depth, 0) && has(-depth, 0) && has(0, depth) && has(0, -depth) {
				x, y, count = x+float64(column), y+float64(row), count+1
			}
		}
	}
	return x / count, y / count
}

func TestThePictureHasTheMLEWhereTheAxesSay(t *testing.T) {
	p := start(t, `exec "$0" --flips TTTHHHHHHH --pane likelihood --without map --theme dark`).shows("MLE")
	pixels := p.showsPictures()
	p.shows(`^[^▁▂▃▄▅▆▇]*$`)
	p.mu.Lock()
	frame := p.screen.String()
	p.mu.Unlock()
	p.types("q").shows("thumbtack flip") // by now every picture has come
	p.mu.Lock()
	defer p.mu.Unlock()
	x, y := discOf(pixels, chart.MLE.Color(true))
	left, _ := middleOf(frame, "0.6")
	right, _ := middleOf(frame, "0.8")
	_, upper := middleOf(frame, "−6")
	_, lower := middleOf(frame, "−12")
	theta, logL := 0.6+0.2*(x-left)/(right-left), -6-6*(y-upper)/(lower-upper)
	if !(math.Abs(theta-0.7) < 0.01 && math.Abs(logL-(7*math.Log(0.7)+3*math.Log(0.3))) < 0.1) {
		t.Errorf("the mark is at θ = %v, ln L = %v, by the axes of\n%s", theta, logL, frame)
	}
}
