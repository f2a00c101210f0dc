package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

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

func TestQuittingPrintsEveryRecordThatIsInNoFile(t *testing.T) {
	for _, c := range []struct{ line, keys string }{
		{"flip --flips HHT", "tab"}, {"flip", "h h t n"}, {"overfit", "h h t n"},
		{"flip", "shift+tab 8 3 ] ] + + - / ]"},
	} {
		u := open(t, c.line)
		start := u.session
		if result, err := u.keys(c.keys).result(start); err != nil || strings.Count(result, "--flips HHT ") != 1 {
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
