package ui

import (
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"thumbtack/ui/lab/labtest"
	"thumbtack/ui/lesson"
	"thumbtack/ui/locale"
)

// numbers is a step's values by key. Its argument gives another step's instead.
type numbers func(key string, step ...int) float64

func about(x, y float64) bool { return math.Abs(x-y) <= 1e-9*math.Abs(y) }

// claims is what each step's words assert, in the order of the steps.
var claims = map[string][]func(v numbers) bool{
	"five-flips": {
		func(v numbers) bool { return v("heads") == 3 && v("tails") == 2 },
		func(v numbers) bool { return about(v("guess_likelihood"), math.Pow(v("guess"), 5)) },
		func(v numbers) bool { return v("guess_likelihood") == v("guess_likelihood", 1) },
		func(v numbers) bool {
			return about(v("guess_count_chance"), 10*v("guess_likelihood")) && v("mle") == v("mle", 0)
		},
	},
	"peak": {
		func(v numbers) bool { return v("log_likelihood") > v("log_likelihood", 1) },
		func(v numbers) bool {
			return v("guess") == v("mle") && v("guess_likelihood") == 0 && v("log_likelihood") > -1e4
		},
		func(v numbers) bool { return v("mle") == v("mle", 0) },
		func(v numbers) bool { return v("guess_slope") > 0 && v("mle") > 0.5 && v("mle") < 1 },
		func(v numbers) bool { return v("guess_slope") == 0 && v("guess") == v("heads")/v("n") },
	},
	"how-wrong": {
		func(v numbers) bool { return v("bound") > 1 && math.Abs(v("flips_needed")-200) < 20 },
		func(v numbers) bool { return v("n") == v("flips_needed") && v("bound") <= 0.05 },
		func(v numbers) bool { return v("n") == v("n", 1) && max(v("observed"), v("exact")) < 0.05/4 },
		func(v numbers) bool { return v("mle") > 0.55 && v("theta") < v("interval_low") },
		func(v numbers) bool {
			return v("heads") == v("heads", 3) && v("interval_low") < v("theta") &&
				v("interval_high") > v("interval_high", 3)
		},
	},
	"three-heads": {
		func(v numbers) bool { return v("tails") == 0 && v("log_likelihood") == 0 },
		func(v numbers) bool {
			return math.IsInf(v("test_loss_mle"), 1) && v("train_loss_mle") == 0 && v("test_loss_map") < 1
		},
		func(v numbers) bool { return v("extreme") > 0.25 },
		func(v numbers) bool {
			return math.Abs(v("test_loss_mle")-v("train_loss_mle")) < 0.05 && v("best_loss") <= v("test_loss_mle")
		},
	},
	"prior": {
		func(v numbers) bool { return v("n") == 0 && v("map") == 0.5 },
		func(v numbers) bool { return v("map") > v("map", 0) && v("map") < v("mle") },
		func(v numbers) bool { return math.Abs(v("map")-v("mle")) < 0.01 },
		func(v numbers) bool { return v("test_loss_map") < v("test_loss_mle") },
		func(v numbers) bool { return v("test_loss_map") > v("test_loss_mle") && v("map") < 0.4 },
	},
	"too-rich": {
		func(v numbers) bool { return v("degree") == 1 && v("test_rmse_mle") > 1.5*v("test_rmse_mle", 1) },
		func(v numbers) bool { return v("test_rmse_mle") < 0.35 },
		func(v numbers) bool { return v("train_rmse_mle") == 0 && v("test_rmse_mle") > 2*v("test_rmse_mle", 1) },
		func(v numbers) bool { return v("best_degree") == v("degree") },
		func(v numbers) bool { return v("degree")+1 == v("n") },
	},
	"two-cures": {
		func(v numbers) bool { return v("train_rmse_mle") == 0 && v("largest_weight_mle") > 1e5 },
		func(v numbers) bool {
			return v("largest_weight_map") < 100 && v("train_rmse_map") > v("train_rmse_mle") &&
				v("test_rmse_map") < v("test_rmse_mle")
		},
		func(v numbers) bool { return v("degree") == v("degree", 0) && v("test_rmse_map") < 0.35 },
		func(v numbers) bool {
			return v("largest_weight_map") < 0.2 && v("test_rmse_map") > 2*v("test_rmse_map", 1)
		},
		func(v numbers) bool { return v("degree") == v("degree", 0) && v("test_rmse_mle") < 0.33 },
	},
	"real-tacks": {
		func(v numbers) bool { return v("n") == 0 && math.Abs(v("mle", 1)-2.0/3) < 0.03 },
		func(v numbers) bool { return v("heads") == 1869 && v("n") == 2880 },
		func(v numbers) bool { return v("heads") == 5067 && v("n") == 10000 && v("interval_low") < v("guess") },
		func(v numbers) bool { return v("n") == 0 && math.IsNaN(v("theta")) },
	},
}

// words is the text of the lesson's panel, which is at the right of the screen.
func (u user) words() string {
	var text string
	for _, row := range strings.Split(u.screen(), "\n")[4:21] {
		if cells := strings.Split(strings.TrimSuffix(row, "│"), "│"); len(cells) > 2 {
			text += cells[len(cells)-1]
		}
	}
	return strings.ReplaceAll(text, " ", "")
}

// reads checks that the lesson's panel has the text, with the numbers of the screen beside it.
func (u user) reads(text locale.Text) {
	u.Helper()
	want := lesson.Scene{Session: u.session, Report: u.reporter.report}.Say(u.session.Lang, text)
	if !strings.Contains(u.words(), strings.ReplaceAll(want, " ", "")) {
		u.Errorf("no %q in\n%s", want, u.screen())
	}
	u.sound()
}

// checkStep reads the i-th step, checks its claim, and tries each of its answers.
func (u user) checkStep(l lesson.Lesson, i int) {
	u.reads(l.Steps[i].Text)
	values := func(key string, step ...int) float64 {
		if len(step) > 0 {
			return labtest.Number(u, labtest.Open(u, l.Steps[step[0]].Line).Report(), key)
		}
		return labtest.Number(u, u.reporter.report, key)
	}
	if !claims[l.ID][i](values) || u.reporter.report.Replay == "" {
		u.Errorf("%s, step %d: the report does not bear the text out", l.ID, i+1)
	}
	for j, choice := range l.Steps[i].Choices {
		u.reads(choice.Label)
		u.keys(strconv.Itoa(j + 1))
		u.reads(choice.Reply)
		u.reads(l.Steps[i+1].Text)
		u.keys("[")
	}
}

func hasRightAnswer(step lesson.Step) bool {
	return slices.ContainsFunc(step.Choices, func(c lesson.Choice) bool { return c.Right })
}

func TestEveryLessonThroughTheKeys(t *testing.T) {
	for _, lang := range locale.Langs {
		for _, l := range lesson.All {
			u := open(t, "flip -n 7 --lang "+string(lang))
			own := u.session
			u.keys("shift+tab " + strconv.Itoa(l.Number()))
			for i := range l.Steps {
				u.checkStep(l, i)
				u.keys("pgdown")
			}
			if !slices.ContainsFunc(l.Steps, hasRightAnswer) {
				t.Errorf("%s asks nothing", l.ID)
			}
			if !u.listing || !u.session.Equal(own) {
				t.Errorf("%s ends at %s", l.ID, u.session.Replay())
			}
		}
	}
}

func TestTheScreenStaysUsableInALesson(t *testing.T) {
	open(t, "flip -n 7").keys("shift+tab 3 space").sees("N = 6", "[1] About 20").
		keys("esc 1").sees("N = 16", "brings the question back").keys("] 2").sees("Right.", "N = 185").
		keys("esc esc").replays("flip -n 7 --seed 1").keys("u").sees("N = 185")
}

func TestTheClassPlans(t *testing.T) {
	page, err := os.ReadFile("../docs/class.md")
	plans := strings.Split(string(page), "\n## ")[1:]
	if err != nil || len(plans) != 2 {
		t.Fatal(len(plans), "plans;", err)
	}
	for _, plan := range plans {
		rows := regexp.MustCompile("(?m)^\\| \\d+ \\| `(.+?)` \\| `(.+?)` \\|").FindAllStringSubmatch(plan, -1)
		if len(rows) < 10 {
			t.Fatal("only", len(rows), "rows")
		}
		for _, size := range []tea.WindowSizeMsg{{Width: 80, Height: 24}, {Width: 160, Height: 48}} {
			u := open(t, "flip "+regexp.MustCompile(`--\w+ .*`).FindString(plan))
			u.send(size)
			for _, row := range rows {
				u.keys(row[1]).sees(row[2]).sound()
			}
		}
	}
}

func TestFlipsRecordedInALessonOutliveIt(t *testing.T) {
	for _, leaving := range []string{"", "]", "esc", "[", "] u ]"} {
		u := open(t, "flip")
		result, err := u.keys("shift+tab 8 3 ] ] + + - + " + leaving).result()
		if err != nil || strings.Count(result, "--flips HHTH") != 1 {
			t.Errorf("after %q: %s, %v", leaving, result, err)
		}
	}
}
