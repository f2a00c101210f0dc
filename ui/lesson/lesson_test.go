package lesson

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"thumbtack/ui/lab"
	"thumbtack/ui/lab/idea"
	"thumbtack/ui/lab/labtest"
	"thumbtack/ui/locale"
)

func keysOf(l *Lesson, seed int64, user lab.Session) (keys []Key, err error) {
	err = l.EachKey(seed, user, func(key Key) { keys = append(keys, key) })
	return keys, err
}

func TestTheLessonsAskMoreThanTheyTell(t *testing.T) {
	kinds, steps, rightPlaces := map[Kind]int{}, 0, map[int]bool{}
	for _, l := range All(locale.English) {
		for _, step := range l.Steps {
			kinds[step.Kind]++
			steps++
			if right, ok := step.Right(); ok && step.Kind == Choice {
				rightPlaces[right] = true
			}
		}
		if last := l.Steps[len(l.Steps)-1]; last.Heading.Text != "Recap" {
			t.Errorf("%s ends with %s", l.ID, last.Heading.Text)
		}
	}
	if 2*kinds[Read] > steps || min(kinds[Number], kinds[Task]) < 8 || len(rightPlaces) < 3 {
		t.Error(kinds, rightPlaces)
	}
}

func TestBothLanguagesHaveTheSameStepsAndAnswers(t *testing.T) {
	isSame := func(a, b Answer) bool {
		return a.Right == b.Right && a.formula == b.formula && a.solution == b.solution
	}
	for _, english := range All(locale.English) {
		korean := english.In(locale.Korean)
		if !slices.EqualFunc(english.Steps, korean.Steps, func(a, b Step) bool {
			return a.screen.Text == b.screen.Text && slices.EqualFunc(a.Answers, b.Answers, isSame)
		}) || english.Homework != korean.Homework {
			t.Error(english.ID)
		}
	}
}

func TestNoScreenShowsAnIdeaBeforeItsLesson(t *testing.T) {
	introduced := map[idea.Set]int{idea.MLE: 2, idea.Interval: 3, idea.Bound: 3, idea.MAP: 5}
	for _, l := range All(locale.English) {
		keys, err := keysOf(l, 1, labtest.Open(t, "flip"))
		if err != nil {
			t.Fatal(l.ID, err)
		}
		for i, key := range keys {
			for each, number := range introduced {
				if l.Number < number && key.Session.Has(each) {
					t.Errorf("%s, step %d shows %s", l.ID, i+1, each)
				}
			}
		}
	}
}

// claims is what the words of some steps assert about their screens, by lesson and heading.
var claims = map[string]string{
	"peak/Many flips":            "exp(log_likelihood) = 0.035 ± 0.0005",
	"peak/Too small":             "guess_likelihood = 0 and guess = mle",
	"how-wrong/A miss":           "abs(mle - theta) < 0.02",
	"how-wrong/Enough flips":     "n = flips_needed and bound <= delta",
	"how-wrong/A cautious bound": "exact < delta / 5 and observed < delta / 5",
	"how-wrong/Peeking":          "1 - coverage_exact < delta and peeking_miss > delta",
	"three-heads/Overfitting":    "train_loss_mle = 0 and test_loss_mle > 1e300",
	"three-heads/Bad luck?":      "extreme > 0.25",
	"prior/Bayes' rule":          "map > 0.5 and map < mle",
	"prior/Too much pull":        "test_loss_map < test_loss_mle and mle > theta and map < mle",
	"too-rich/Too simple":        "verdict = underfit",
	"too-rich/Too rich":          "verdict = overfit and train_rmse_mle = 0",
	"too-rich/Other samples":     "bias2_mle > 5 * variance_mle",
	"two-cures/Regularisation":   "verdict_map = good and train_rmse_map > train_rmse_mle and test_rmse_map < test_rmse_mle",
	"two-cures/Too strong":       "verdict_map = underfit and largest_weight_map < 0.2",
	"real-tacks/A coin":          "interval_low < 0.5 and interval_high > 0.51",
	"next-flips/Room for doubt":  "next_posterior[10] > next_map[10] and next_posterior[2] > next_map[2]",
	"choosing/The reveal":        "test_rmse_map < 1.25 * noise and lambda = cv_lambda ± 0.0002",
}

func TestTheScreensBearTheTextOut(t *testing.T) {
	for name, claim := range claims {
		id, heading, _ := strings.Cut(name, "/")
		l, _ := Find(id, locale.English)
		index := slices.IndexFunc(l.Steps, func(s Step) bool { return s.Heading.Text == heading })
		scene, err := l.Open(index, 1, labtest.Open(t, "flip"))
		if holds, fault := scene.meets(claim); err != nil || !holds {
			t.Errorf("%s: %s: %v, %v", name, claim, err, fault)
		}
	}
}

// Each answer is a number, its three digits are accepted, and the words on its screen do not have it.
func TestHomeworkIsSoundOnAThousandSeeds(t *testing.T) {
	homework, _ := Find("homework", locale.English)
	user, sheets := labtest.Open(t, "flip"), map[string]bool{}
	for seed := range int64(1000) {
		keys, err := keysOf(homework, seed*2_027_123, user)
		if err != nil {
			t.Fatal(seed, err)
		}
		sheet := ""
		for i, key := range keys[1 : len(keys)-1] {
			step := homework.Steps[i+1]
			typed, ok := ParseNumber(key.Written)
			if right, _ := step.Right(); !ok || step.JudgeNumber(key.Scene, typed) != right || key.Working == "" {
				t.Errorf("seed %d, %s: %q is not right", seed, step.Heading.Text, key.Written)
			}
			if estimates := key.Report.Status[1]; estimates != nil {
				t.Errorf("%s shows %v", step.Heading.Text, estimates)
			}
			sheet += key.Written + " "
		}
		sheets[sheet] = true
	}
	if len(sheets) < 1000 {
		t.Errorf("only %d sets of answers", len(sheets))
	}
}

const start = "# T\n\n## S\n\n    thumbtack flip --flips HHT\n\n"

var mistakes = map[string]string{
	"":                                         "line 1: there are no steps",
	"Hello\n## S":                              "line 1: a lesson starts with its title",
	"# T\n\n## S\nText":                        "line 3: the first step needs a screen",
	"# T\n## S\nthumbtack flip":                "line 3: to show this screen",
	"# T\n## S\n```\nthumbtack flop\n```":      `line 4: the screen cannot be "flop"`,
	"# T\n## S\n\n    thumbtack flip -n x":     `line 4: -n cannot be "x"`,
	start + "# Again":                          "line 7: a lesson has one title",
	start + "    thumbtack bound":              "line 7: a step has one screen",
	start + "a\n{mel}":                         `line 8: in "mel", "mel" is no number`,
	start + "{2n}":                             "to multiply",
	start + "{H, T}":                           "for braces as text",
	start + `$\frac{1}{n}$`:                    "line 7: a terminal cannot show LaTeX",
	start + "##Two":                            "line 7: a step starts with ##",
	start + "##":                               "line 7: a step starts with ##",
	start + "-[x] a":                           "line 7: an answer starts with a dash",
	start + "a <!-- b":                         "line 7: this comment",
	start + "<!-- a\nb -->\n{no}":              "line 9: ",
	start + "```\nx\n## U":                     "line 9: this step is inside",
	start + strings.Repeat("- ", 2001):         "line 7: a line has at most",
	start + "- [x] a\n  why\n- [ ] b":          "line 7: an answer is one line",
	start + "- [x] `n`\n\n    thumbtack bound": "line 9: to show this screen",
	start + "- [x] `mle` ± 0.1":                "line 7: the tolerance goes inside",
	start + "- [x] `mle ± 5%`":                 "line 7: a tolerance is a plain",
	start + "- [x] `mle ± -1`":                 "line 7: a tolerance is a plain",
	"# T\n## S\n\n\tthumbtack {random(.2, 1)}": "two whole numbers",
	start + "{2 *}":                            "something is missing",
	start + "{next_mle + 1}":                   "is a list",
	start + "{random(1, 2)}":                   "only in a screen's line",
	start + "- [x] a\n- [x] b":                 "line 8: only one answer",
	start + "- [x] a":                          "line 7: a choice needs two",
	start + "- [ ] `mle`\n- [ ] b":             "line 7: an answer in backticks",
	start + "- [x] `mle`\n\nMore":              "line 9: the answers end a step",
	start + "- [x] `theta`":                    "has no value",
	start + "- [x] `mle`\n  > {nope}":          "line 8: ",
	start + "- [x] `n = 2`":                    "needs the flags",
	start + "- [x] `n = 3` `-n 3`":             "done before it starts",
	start + "- [x] `n = 2` `-n 1`":             "do not do the task",
	start + "- [x] `n = 2` `-n 2`\n- [ ] `n`":  "line 8: \"n\" compares nothing",
}

func TestAMistakeGetsItsLineAndItsCause(t *testing.T) {
	for markdown, want := range mistakes {
		l, err := Parse(markdown)
		if err == nil {
			err = l.Check(1, labtest.Open(t, "flip"))
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %s", markdown, err, want)
		}
	}
}

func TestWhatAnAuthorMeansIsWhatIsShown(t *testing.T) {
	l, err := Parse("# T\n<!--\nHomework: week 3\n-->\n##\u00a0S\n\n    $ ./thumbtack flip --flips HHT\n\n" +
		"<!-- a --> thumbtack is <b>\nof \\{H, T\\}<!-- 0.7 -->: {heads +\ntails}")
	if err != nil {
		t.Fatal(err)
	}
	scene, err := l.Open(0, 1, labtest.Open(t, "flip"))
	if err != nil || !l.Homework {
		t.Fatal(err, l.Homework)
	}
	if got := scene.Say(locale.English, l.Steps[0].Text[0]); got != "thumbtack is <b> of {H, T}: 3" {
		t.Error(got)
	}
}

func TestAHiddenTruthGivesALessonNoNumbers(t *testing.T) {
	l, err := Parse("# T\n## S\n\n    thumbtack curve --hide\n\n{test_rmse_mle} {best_degree + 1} {degree}")
	if err != nil {
		t.Fatal(err)
	}
	scene, err := l.Open(0, 1, labtest.Open(t, "flip"))
	want := locale.Undefined + " " + locale.Undefined + " 9"
	if got := scene.Say(locale.English, l.Steps[0].Text[0]); err != nil || got != want {
		t.Error(got, err)
	}
}

func TestALaterScreenRepeatsARandomNumber(t *testing.T) {
	first, _ := seeded(1).spell(Passage{Text: "{random(1, 9999)} {random(1, 9999)}"})
	later, _ := seeded(1).spell(Passage{Text: "{random(5, 5)} {random(1, 9999)} {random(1, 9999)}"})
	if one, other, _ := strings.Cut(first, " "); one == other || later != "5 "+first {
		t.Error(first, later)
	}
}

func TestNumbersAsStudentsTypeThem(t *testing.T) {
	for typed, want := range map[string]float64{
		"0.7": 0.7, ".7": 0.7, "7/10": 0.7, "70 %": 0.7, "７０％": 0.7, "7e-1": 0.7, "1,200": 1200, "−2": -2,
		"1-2*3": -5, "-2^2": -4, "2^-1": 0.5, "2^3^2": 512, "8/4/2": 1, "(1+2)×3": 9, "-ln(exp(2))": -2,
	} {
		if got, ok := ParseNumber(typed); !ok || math.Abs(got-want) > 1e-12 {
			t.Errorf("%s: %v", typed, got)
		}
	}
	for _, typed := range []string{"", "0,7", "1/0", "mle", "1 2", "2(3)", "(1", "NaN", "1e999"} {
		if got, ok := ParseNumber(typed); ok {
			t.Errorf("%s: %v", typed, got)
		}
	}
}

func FuzzParse(f *testing.F) {
	for markdown := range mistakes {
		f.Add(markdown)
	}
	f.Add(start + "{mle} **a** `b`\n\n* c\n\n- [x] `mle ± 0.1`\n\n> yes\n\n- [ ] other\n## R\n<!-- homework -->")
	user, namesALine := labtest.Open(f, "flip"), regexp.MustCompile(`^line [1-9]\P{Cc}*$`)
	f.Fuzz(func(t *testing.T, markdown string) {
		l, err := Parse(markdown)
		var keys []Key
		if err == nil {
			keys, err = keysOf(l, 1, user)
		}
		if err != nil && !namesALine.MatchString(err.Error()) {
			t.Errorf("%q names no line, or is not plain text", err)
		}
		for i, key := range keys {
			shown := l.Title + l.Summary + key.Say(locale.English, l.Steps[i].Heading) + key.Written + key.Working
			if strings.ContainsFunc(shown, unicode.IsControl) {
				t.Errorf("%q", shown)
			}
		}
	})
}

func BenchmarkHomeworkKey(b *testing.B) {
	homework, _ := Find("homework", locale.English)
	user := labtest.Open(b, "flip")
	for seed := int64(0); b.Loop(); seed++ {
		if err := homework.Check(seed, user); err != nil {
			b.Fatal(err)
		}
	}
}
