package cli

import (
	"encoding/binary"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"thumbtack/ui/lesson"
)

type step struct {
	Kind, Text, Replay, Working string
	Answer                      any
}

func stepsOf(t *testing.T, flags string) []step {
	t.Helper()
	_, stdout, stderr := run("lesson "+flags+" --format json", "")
	var all struct{ Lessons []struct{ Steps []step } }
	if err := json.Unmarshal([]byte(stdout), &all); err != nil {
		t.Fatal(flags, err, stderr)
	}
	var steps []step
	for _, l := range all.Lessons {
		steps = append(steps, l.Steps...)
	}
	return steps
}

func save(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestEveryStepHasAReplayLineAndNoAnswerUnasked(t *testing.T) {
	for _, s := range stepsOf(t, "") {
		_, text, stderr := run(strings.TrimPrefix(s.Replay, "thumbtack "), "")
		if !strings.HasSuffix(text, s.Replay+"\n") || s.Answer != nil || s.Working != "" {
			t.Errorf("%+v: %s", s, stderr)
		}
	}
}

func TestAWorksheetHasAnswersOnlyIfAsked(t *testing.T) {
	const choice, answer = "[ ] 3) It is the same", "Answer to step 3: It is the same. A product"
	_, plain, _ := run("lesson 1", "")
	_, withAnswers, _ := run("lesson 1 --answers", "")
	if !strings.Contains(plain, choice) || strings.Contains(plain, "Answer to") {
		t.Error(plain)
	}
	if !strings.Contains(withAnswers, answer) {
		t.Error(withAnswers)
	}
}

func TestTheKeyHasEachStudentsAnswers(t *testing.T) {
	_, stdout, _ := run("lesson homework --seeds 3-4,2027123456 --answers --format csv", "")
	rows, err := csv.NewReader(strings.NewReader(stdout)).ReadAll()
	if err != nil || len(rows) != 4 || rows[0][2] != "3. MLE" || rows[3][0] != "2027123456" {
		t.Fatal(stdout, err)
	}
	for _, row := range rows[1:] {
		var heads, tails float64
		text := stepsOf(t, "homework --seed "+row[0])[2].Text
		if _, err := fmt.Sscanf(text, "A tack gave %g heads and %g tails", &heads, &tails); err != nil {
			t.Fatal(text, err)
		}
		if want := fmt.Sprintf("%.12g", heads/(heads+tails)); row[2] != want {
			t.Errorf("%s: the key has %s", text, row[2])
		}
	}
}

// A seed gives the same homework in every release, or keys that were printed would go wrong.
func TestHomeworkIsPinned(t *testing.T) {
	_, stdout, _ := run("lesson homework --seed 1 --answers --format csv", "")
	const want = "1,0.003969,0.541666666667,149.333333333,0.188840446393,774," +
		"0.737194039406,0.375,0.384615384615,2.3104,5.68"
	if !strings.Contains(stdout, want) {
		t.Error(stdout)
	}
}

func TestAPrintedLessonRunsAsAFileHoweverItIsSaved(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, id := range lesson.IDs {
		_, markdown, _ := run("lesson "+id+" --lang ko --format md", "")
		windows := strings.ReplaceAll(markdown, "\n", "\r\n")
		wide, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("\ufeff"+windows)))
		want := stepsOf(t, id+" --lang ko --seed 3 --answers")
		for _, text := range []string{markdown, "\ufeff" + windows, string(wide)} {
			save(t, "mine.md.txt", text)
			if got := stepsOf(t, "mine.md.txt --lang ko --seed 3 --answers"); !slices.Equal(got, want) {
				t.Errorf("%s: %v", id, got)
			}
		}
	}
}

func TestALessonReadsOnlyBesideItselfAndWritesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "secret.csv", "HHT")
	if err := errors.Join(os.Mkdir("course", 0o700), os.Symlink("../secret.csv", "course/link.csv")); err != nil {
		t.Skip(err)
	}
	save(t, "course/ours.csv", "HTT")
	outside, _ := filepath.Abs("secret.csv")
	for flags, allowed := range map[string]bool{
		"--data ours.csv": true, "--data ../secret.csv": false, "--data " + outside: false, "--data link.csv": false,
		"--data -": false, "--data .": false, "--versus '--data ../secret.csv'": false, "-o out.csv": false,
		"--resume": false,
	} {
		save(t, "course/l.md", "# T\n## S\n\n    thumbtack flip "+flags+"\n\n{heads} of {n}")
		status, stdout, stderr := run("lesson course/l.md", "HH")
		if allowed != strings.Contains(stdout, "1 of 3") || !allowed && !strings.Contains(stderr, "l.md: line 4: ") {
			t.Errorf("%s: status %d, %s", flags, status, stderr)
		}
	}
	save(t, "course/l.md", "# T\n## S\n\n    thumbtack flip --data ours.csv")
	for _, path := range []string{"course/l.md", "course/ours.csv"} {
		if status, _, _ := run("lesson course/l.md --answers -o "+path, ""); status != exitBadFlag {
			t.Errorf("-o replaced %s", path)
		}
	}
}

func TestEverySeedIsCheckedBeforeAKeyIsWritten(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "l.md", "# T\n## After {n}\n\n    thumbtack flip --data {seed}.csv\n\n- [x] `mle`")
	save(t, "1.csv", "HT")
	save(t, "2.csv", "HH")
	for flags, want := range map[string]string{
		"--seeds 1-2 --format csv": "seed,1. After …\n1,0.5\n2,1\n",
		"--seeds 1-3 --format csv": "l.md: line 4: 3.csv",
		"--seeds 1,3 --format csv": "(seed 3)",
		"--seeds 1-2 -o 2.csv":     "other than the lesson and its data",
	} {
		_, stdout, stderr := run("lesson l.md --answers "+flags, "")
		if !strings.Contains(stdout+stderr, want) {
			t.Error(flags, stdout, stderr)
		}
	}
}

func TestALessonsTextStaysText(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "l.md", "# \x1b[31mT %s\nS\x1b]0;\n## \u009bH\n\n    thumbtack flip\n\n\x1b[2J %d\n\n- [x] =1+1\x07\n  > \x1b\n- [ ] b")
	for _, format := range []string{"text", "json", "csv", "md"} {
		status, stdout, stderr := run("lesson l.md --answers --format "+format, "")
		if status != exitOK || regexp.MustCompile(`[\x07\x1b\x{9b}]|%!|,=`).MatchString(stdout) {
			t.Errorf("%s: %q %s", format, stdout, stderr)
		}
	}
}

func TestTheLessonInTheDocsRuns(t *testing.T) {
	_, example, _ := strings.Cut(read(t, "../../docs/lessons.md"), "```markdown\n")
	example, _, _ = strings.Cut(example, "```")
	t.Chdir(t.TempDir())
	save(t, "mine.md", example)
	kinds := ""
	for _, s := range stepsOf(t, "mine.md") {
		kinds += s.Kind + " "
	}
	if kinds != "read choice number task read " {
		t.Error(kinds)
	}
}
