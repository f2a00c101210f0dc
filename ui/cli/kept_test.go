package cli

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"thumbtack/ui/kept"
)

// The files of two runs, as format 1 has them. Never change these.
var keptFiles = []struct{ name, text string }{
	{"a-1.csv", "x,y\n0,1\n1,3\n2,5\n"},
	{"a.json", `{"version": 1, "states": [
		{"screen": "curve", "flags": {"data": "a-1.csv", "degree": "1", "seed": "4"},
			"replay": "thumbtack curve A"}]}`},
	{"b.json", `{"version": 1, "states": [
		{"screen": "flip", "flags": {"flips": "TT", "seed": "4"}, "replay": "thumbtack flip B"},
		{"screen": "flip", "flags": {"flips": "HHT", "seed": "4"}, "replay": "thumbtack flip C", "draft": "T T"}]}`},
}

func keepFiles(t *testing.T) kept.Folder {
	folder, _ := kept.UserFolder()
	if err := os.MkdirAll(string(folder), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(string(folder)) })
	for i, file := range keptFiles {
		path, written := filepath.Join(string(folder), file.name), time.Unix(1e9+int64(i), 0)
		err := errors.Join(os.WriteFile(path, []byte(file.text), 0o600), os.Chtimes(path, written, written))
		if err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func TestResume(t *testing.T) {
	status, _, stderr := run("--resume", "")
	if status != exitBadFile || !strings.Contains(stderr, "nothing has been") {
		t.Errorf("with nothing kept: %d, %s", status, stderr)
	}
	keepFiles(t)
	for line, want := range map[string]string{
		"--resume":                     "thumbtack flip --flips HHTTT --seed 4\n",
		"--resume --prior 5,5":         "thumbtack flip --prior 5,5 --flips HHTTT --seed 4\n",
		"curve --resume --format json": `"n": 3,`,
		"overfit --resume":             "nothing has been",
		"--resume --flips H":           "cannot go with",
	} {
		if _, stdout, stderr := run(line, ""); !strings.Contains(stdout+stderr, want) {
			t.Errorf("%s gives %s%s", line, stdout, stderr)
		}
	}
}

func TestKeptListsEveryStateTheLatestFirst(t *testing.T) {
	folder := keepFiles(t)
	if err := os.WriteFile(filepath.Join(string(folder), "c.json"), []byte("{"), 0o600); err != nil {
		t.Fatal(err)
	}
	status, stdout, stderr := run("kept", "")
	if !regexp.MustCompile(`flip C .*"T T"\n.*flip B\n.*curve A\n$`).MatchString(stdout) {
		t.Error(stdout)
	}
	if status != exitBadFile || !strings.Contains(stderr, "c.json") {
		t.Errorf("a damaged file gives %d, %s", status, stderr)
	}
	if _, stdout, stderr := run("--resume", ""); !strings.Contains(stdout, "HHTTT") || stderr == "" {
		t.Errorf("resuming past it gives %s%s", stdout, stderr)
	}
}

func TestHowDataWereReadReachesEveryReport(t *testing.T) {
	const table = "Title\nname,heads,tails\nA,6,4\nB,NA,NA\nC,3,7\nTotal,9,11\n"
	for _, flags := range []string{"--size 40x12", "--format json", "--format csv", "--format svg", "--format png"} {
		_, stdout, stderr := run("--data - "+flags, table)
		if !strings.Contains(stdout+stderr, "skipped line 4 (no value); skipped line 6") {
			t.Errorf("%s does not say what was skipped: %s", flags, stderr)
		}
	}
}

func TestACSVFileWithSymbolsStartsWithAByteOrderMark(t *testing.T) {
	path := filepath.Join(t.TempDir(), "bound.csv")
	run("bound -o "+path, "")
	_, piped, _ := run("bound --format csv", "")
	if !strings.HasPrefix(read(t, path), "\ufeffpane,") || !strings.HasPrefix(piped, "pane,") {
		t.Errorf("the file starts %.10q, and the pipe %.10q", read(t, path), piped)
	}
}

func TestOutputToTheFileOfStandardOutputKeepsWhatWasThere(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log.txt")
	log, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		t.Fatal(err)
	}
	_, err = log.WriteString("earlier\n")
	status := Run([]string{"flip", "-o", path}, strings.NewReader(""), log, io.Discard)
	err = errors.Join(err, log.Close())
	if text := read(t, path); err != nil || status != 0 || !strings.HasPrefix(text, "earlier\n Flip") {
		t.Errorf("status %d, %v: %s", status, err, text)
	}
}
