package ui

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"thumbtack/ui/kept"
)

var nameAndSeed = regexp.MustCompile(`^thumbtack | --seed \d+`)

// onDisk is what a kill would leave now: each state's replay line and draft, the latest first.
func (u user) onDisk() []string {
	u.Helper()
	var lines []string
	for state, err := range u.folder.States {
		if err != nil {
			u.Fatal(err)
		}
		lines = append(lines, strings.TrimSpace(nameAndSeed.ReplaceAllString(state.Replay, "")+" "+state.Draft))
	}
	return lines
}

func TestWhatIsKept(t *testing.T) {
	for _, c := range []struct {
		line, keys string
		want       []string
	}{
		{"flip", "space 2 r tab", nil},
		{"flip --flips HHT", "right n", nil},
		{"flip", "h h t", []string{"flip --flips HHT"}},
		{"flip --flips HH", "t right", []string{"flip --prior 3,2 --flips HHT"}},
		{"flip", "h h t n space tab", []string{"flip --flips HHT"}},
		{"flip", "h h t u", []string{"flip --flips HH", "flip --flips HHT"}},
		{"flip", "h h t u u t t", []string{"flip --flips HTT", "flip --flips HHT"}},
		{"flip", "h t tab tab h", []string{"overfit --flips H -n 1", "flip --flips HT"}},
		{"flip", "d H T", []string{"flip HT"}},
		{"flip", "h d T T esc", []string{"flip --flips H TT"}},
		{"flip", "d H T ctrl+u", nil},
		{"flip", "d H T ctrl+u ctrl+u", []string{"flip HT"}},
		{"flip --flips HHT", "d T T", []string{"flip --flips HHT TT"}},
		{"curve", "d 1 esc tab tab h h t", []string{"flip --flips HHT", "curve 1"}},
		{"flip", "h h t n d H H", []string{"flip HH", "flip --flips HHT"}},
		{"flip", "d H T esc shift+tab shift+tab d 1", []string{"curve 1", "flip HT"}},
		{"flip", "h d T T ctrl+d", []string{"flip --flips HTT"}},
	} {
		if got := open(t, c.line).keys(c.keys).onDisk(); !slices.Equal(got, c.want) {
			t.Errorf("%s, then %s: kept %q, want %q", c.line, c.keys, got, c.want)
		}
	}
}

func TestALongRecordIsKeptInOneFile(t *testing.T) {
	u := open(t, "flip").pastes(strings.Repeat("HHT", 5000)).keys("t t tab")
	result, err := u.result()
	lines := strings.Split(strings.TrimSpace(result), "\n")
	files, _ := filepath.Glob(filepath.Join(string(u.folder), "*.csv"))
	if err != nil || len(files) != 1 || !strings.HasPrefix(lines[len(lines)-1], "thumbtack bound") {
		t.Fatal(result, files, err)
	}
	open(t, strings.TrimPrefix(lines[len(lines)-2], "thumbtack ")).sees("N = 15,002", "heads 10,000", "H T T T")
}

func TestADraftIsKeptWithAnEarlierRunsFile(t *testing.T) {
	folder := kept.Folder(t.TempDir())
	path := filepath.Join(string(folder), "earlier.csv")
	if err := os.WriteFile(path, []byte("outcome\nH\nT\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	u := open(t, "flip --data "+path)
	u.keeping.keeper = kept.NewKeeper(folder, nil)
	u.keys("d T")
	for state, err := range folder.States {
		if err == nil && state.Flags["data"] == path && state.Draft == "T" {
			return
		}
	}
	t.Error("no state has both")
}

func TestADraftStaysWithItsFlipsDuringALesson(t *testing.T) {
	got := open(t, "flip").keys("h h t d T T esc shift+tab enter h").onDisk()
	if !slices.Contains(got, "flip --flips HHT TT") {
		t.Errorf("kept %q", got)
	}
}

func TestQuittingPrintsEachRecordOnce(t *testing.T) {
	for _, c := range []struct{ line, keys string }{
		{"flip --flips HHT", "tab"}, {"flip --flips HHT", "n"}, {"flip", "h h t n"}, {"overfit", "h h t n"},
		{"flip", "h h t n u right"}, {"flip", "h h t u u t"}, {"flip", "h h t u t"}, {"flip", "h h t n u n u tab"},
	} {
		result, err := open(t, c.line).keys(c.keys).result()
		if err != nil || strings.Count(result, "--flips HHT ") != 1 {
			t.Errorf("%q: %s, %v", c, result, err)
		}
	}
}

func TestPastedPointsOutliveThePasteThatReplacesThem(t *testing.T) {
	u := open(t, "curve").pastes("x,y\n0,1\n1,3\n2,5\n").pastes("x,y\n4,8\n5,9\n").sees("replace the earlier")
	lines := u.onDisk()
	if len(lines) != 2 {
		t.Fatal(lines)
	}
	open(t, lines[0]).sees("N = 2")
	open(t, lines[1]).sees("N = 3")
}

func TestTwoRunsAtOnceLoseNothing(t *testing.T) {
	one, other := open(t, "flip"), open(t, "flip")
	other.keeping.keeper = kept.NewKeeper(one.folder, nil)
	one.keys("h")
	other.keys("t t")
	one.keys("h")
	got := one.onDisk()
	slices.Sort(got)
	if !slices.Equal(got, []string{"flip --flips HH", "flip --flips TT"}) {
		t.Error(got)
	}
}

func TestAFolderThatCannotBeWrittenIsToldOf(t *testing.T) {
	u := open(t, "flip")
	inTheWay := filepath.Join(string(u.folder), "file")
	if err := os.WriteFile(inTheWay, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	u.keeping.keeper = kept.NewKeeper(kept.Folder(inTheWay), nil)
	if u.keys("space").remark != nil {
		t.Error("a warning, with nothing to lose")
	}
	result, err := u.keys("h").sees("cannot be kept").keys("t").result()
	if err == nil || !strings.Contains(result, "--flips HT ") {
		t.Error(result, err)
	}
}

func TestAnUnreadPasteLosesNoTextInTheBox(t *testing.T) {
	u := open(t, "curve").keys("d 1 esc").pastes("x,1,2\ny,3,4").sees("run across").pastes("a,b,c\n5,2,3\n4,5,6\n7,7,7")
	if got := u.keys("enter").onDisk(); len(got) != 1 || !strings.HasSuffix(got[0], " 1\nx,1,2\ny,3,4") {
		t.Errorf("kept %q", got)
	}
}
