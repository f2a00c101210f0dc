package ui

import (
	"errors"
	"os"
	"testing"

	"thumbtack/ui/lab"
	"thumbtack/ui/lab/screens"
)

func TestAnsweringAQuestionAboutAPaste(t *testing.T) {
	const class = "Name,Heads,Tails\nA,6,4\nB,8,2\nTotal,14,6\nExpected,10,10\n"
	for _, c := range []struct{ screen, text, asks, keys, want string }{
		{"flip", class, "below a total", "", "heads 14   tails 6"},
		{"flip", class, "below a total", "right", "heads 24   tails 16"},
		{"flip", class, "below a total", "up up right", "heads 6   tails 4"},
		{"flip", "Name,Heads\nA,12\nB,9\n", "out of how many", "2 5 backspace 0", "heads 21   tails 19"},
		{"flip", "n,heads\n10,6\n20,9\n", "running totals", "", "heads 9   tails 11"},
		{"flip", "n,heads\n10,6\n20,9\n", "running totals", "left", "heads 15   tails 15"},
		{"flip", "penny,tack\nH,T\nH,T\nT,H\n", "several columns", "left down right", "heads 1   tails 2"},
		{"flip", "toss,landed\n1,point\n2,side\n3,point\n", "which label", "right", "heads 1   tails 2"},
		{"flip", "Name,Won,Lost\nA,6,4\nB,7,3\n", "how many", "down down down down down right", "heads 13   tails 7"},
		{"overfit", "H\nJ\nT\n", `"J"`, "", "skipped line 2"},
		{"curve", "a,b,c\n5,2,3\n4,5,6\n7,7,7\n", "which columns", "down down left", `y from column "c"`},
	} {
		open(t, c.screen).pastes(c.text).sees(c.asks).keys(c.keys).keys("enter").sees("N = ", c.want)
	}
}

func TestAnAnswerAboutAFileGoesIntoTheReplayLine(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("class.csv", []byte("Name,Heads\nA,12\nB,9\nC,14\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	_, err := screens.All.Parse("flip --data class.csv", lab.Start{Files: lab.AnyFiles(nil)})
	refusal, _ := errors.AsType[lab.FileError](err)
	u := open(t, "flip")
	u.open(Opening{Session: u.session, Refusal: &refusal, Shown: "40"})
	u.keys("enter 2 0 enter").replays("flip --data class.csv --column Heads --out-of 20 -n 40 --seed 1")
	u.keys("v down right enter").sees("N = 40").
		replays("flip --data class.csv --lines 3-4 --column Heads --out-of 20 --seed 1")
	if u.onDisk() != nil {
		t.Error("a file was kept as if it had been typed")
	}
}

func TestReadingAPasteAgainReplacesOnlyThatPaste(t *testing.T) {
	open(t, "flip --flips TT").pastes("a,result\nx,H\ny,T\nz,H\n").sees("There were 2 before").
		keys("v down right enter").replays("flip --flips TTTH --seed 1")
}

func TestACancelledPasteCanBeCorrected(t *testing.T) {
	open(t, "flip").pastes("H\nT\nJ").keys("esc").sees("Nothing was added", "N = 0").
		keys("d backspace h ctrl+d").replays("flip --flips HTH --seed 1")
}

func TestNoTextInTheBoxIsACommand(t *testing.T) {
	u := open(t, "flip").keys("d")
	u.keys("n a m e tab h tab t enter q u e n tab 6 tab 4 enter ? tab 3 tab 7").sees("quen → 6 → 4")
	u.keys("up right backspace 9 ctrl+d").sees("N = 23", "heads 12")
}

func TestCapsLock(t *testing.T) {
	open(t, "flip").keys("H T T U").replays("flip --flips HT --seed 1").keys("N").sees("N = 0")
	open(t, "flip").keys("H T backspace U").replays("flip --flips HT --seed 1")
}

func TestCtrlZUndoesWhereItCannotSuspend(t *testing.T) {
	open(t, "flip").keys("h t ctrl+z").replays("flip --flips H --seed 1")
}
