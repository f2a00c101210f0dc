package ui

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"thumbtack/ui/kept"
	"thumbtack/ui/lesson"
	"thumbtack/ui/locale"
)

func squeezed(text string) string { return strings.Join(strings.Fields(text), "") }

// panel is the text of the lesson's box, which is at the right of the screen.
func (u user) panel() string {
	var text string
	for row := range strings.SplitSeq(u.screen(), "\n") {
		if cells := strings.Split(strings.TrimSuffix(row, "│"), "│"); len(cells) > 2 {
			text += cells[len(cells)-1]
		}
	}
	return squeezed(text)
}

// readsTheStep checks that all the step's text shows beside its plot, and any reply under them.
func (u user) readsTheStep() {
	u.Helper()
	c := u.course
	for _, passage := range c.step().Text {
		if want := c.scene.Say(u.session.Lang, passage); !strings.Contains(u.panel(), squeezed(want)) {
			u.Errorf("no %q in\n%s", want, u.screen())
		}
	}
	if reply := u.feedback(c.step()).Text; !strings.Contains(squeezed(u.screen()), squeezed(reply)) {
		u.Errorf("no %q in\n%s", reply, u.screen())
	}
	u.sees(c.scene.Say(u.session.Lang, c.step().Heading)).sound()
}

func (u user) types(text string) user {
	for _, r := range text {
		u.keys(string(r))
	}
	return u.keys("enter")
}

func (u user) isMarked(want verdict) user {
	u.Helper()
	if u.course.latest == nil || u.course.latest.verdict != want || u.course.settled == (want == wrong) {
		u.Fatalf("%s, step %d: not marked %d in\n%s", u.course.lesson.ID, u.course.index+1, want, u.screen())
	}
	u.readsTheStep()
	return u
}

func (u user) enters(index int) user {
	u.enter(u.course.at(index))
	u.send(nil)
	return u
}

// gives answers a choice or a number with one of those listed.
func (u user) gives(index int) user {
	step := u.course.step()
	if step.Kind == lesson.Choice {
		return u.keys(strconv.Itoa(index + 1))
	}
	value := u.course.scene.Value(step.Answers[index])
	if step.Answers[index].IsAnyOther() {
		value = 12345
	}
	return u.types(strconv.FormatFloat(value, 'g', 4, 64))
}

// playQuestion gives each wrong answer and then the right one, and then two wrong ones.
func (u user) playQuestion() {
	index, step := u.course.index, u.course.step()
	correct, hasCorrect := step.Right()
	var wrongs []int
	for i := range step.Answers {
		switch {
		case !hasCorrect:
			u.enters(index).gives(i).isMarked(predicted)
		case i != correct:
			u.enters(index).gives(i).isMarked(wrong)
			if u.course.latest.answer != i {
				u.Errorf("%s, step %d: mistake %d gets the hint of another", u.course.lesson.ID, index+1, i)
			}
			u.gives(correct).isMarked(right)
			wrongs = append(wrongs, i)
		}
	}
	if hasCorrect {
		last := givenAway
		if u.course.lesson.Homework {
			last = wrong
		}
		u.enters(index).gives(wrongs[0]).gives(wrongs[len(wrongs)-1]).isMarked(last)
	}
}

// playTask checks it twice undone, and then does it by typing in each setting that its solution changes.
func (u user) playTask() {
	index := u.course.index
	u.keys("y").isMarked(wrong).keys("'").isMarked(givenAway)
	solved := u.session.Controls()
	u.enters(index)
	for i, control := range solved {
		if u.session.Controls()[i].Value == control.Value {
			continue
		}
		for u.control() != i {
			u.keys("down")
		}
		u.keys("enter").pastes(control.Value).keys("enter")
	}
	u.isMarked(right)
}

func TestEveryLessonThroughTheKeys(t *testing.T) {
	for _, lang := range locale.Langs {
		for _, l := range lesson.All(lang) {
			u := open(t, "flip -n 7 --lang "+string(lang))
			own := u.session
			u.keys("shift+tab" + strings.Repeat(" down", l.Number-1) + " enter")
			for _, step := range l.Steps {
				u.readsTheStep()
				switch step.Kind {
				case lesson.Choice, lesson.Number:
					u.playQuestion()
				case lesson.Task:
					u.playTask()
				}
				u.keys("]")
			}
			if !u.sees("✓").listing || !u.session.Equal(own) {
				t.Errorf("%s ends at %s", l.ID, u.session.Replay())
			}
		}
	}
}

func TestANumberCanBeWrittenInSeveralWays(t *testing.T) {
	for _, typed := range []string{"0.3125", ".31", "10/32", "31%", "10*0.5^5"} {
		open(t, "flip").keys("shift+tab 1 ] ] ] ] ] ]").types(typed).isMarked(right)
	}
	u := open(t, "flip").keys("shift+tab 1 ]").types("0,03").sees("is not a number").types("1/").types("0.5")
	u.isMarked(wrong).keys("]").sees("3/8")
}

func TestATaskIsDoneAsSoonAsTheScreenDoesIt(t *testing.T) {
	u := open(t, "flip").keys("shift+tab 1 ] ] ] ] ] right y").sees("still rises to the right of 0.31")
	u.keys(strings.Repeat("right ", 29)).isMarked(right)
	u.keys("right").isMarked(right).keys("u u").sees("do it on the screen")
}

func TestTheScreenStaysUsableInALesson(t *testing.T) {
	open(t, "flip -n 7").keys("shift+tab 3 ] ] ] space").sees("N = 186", "[1] More than").
		keys("esc 1").sees("N = 196", "brings the question back").keys("] 3").sees("Noted.").
		keys("k").sees("δ보다 훨씬 작다").keys("k esc").replays("flip -n 7 --seed 1").keys("u").sees("N = 196")
}

func TestProgressOutlivesTheRun(t *testing.T) {
	first := open(t, "flip").keys("shift+tab 2 ] ] ] esc shift+tab 1" + strings.Repeat(" ]", 8))
	later := open(t, "flip")
	later.keeping.keeper = kept.NewKeeper(first.folder, nil)
	later.keys("shift+tab").sees("✓ done", "at step 4 of 9").keys("2").sees("4/9", "You left off here")
	later.keys("esc shift+tab 1").sees("1/8")
}

func TestHomeworkKeepsItsSeedUnlessAnotherIsAskedFor(t *testing.T) {
	homework, _ := lesson.Find("homework", locale.English)
	first := open(t, "flip --seed 5")
	first.open(Opening{Session: first.session, Lesson: homework, SeedWasGiven: true})
	first.keys("] ]")
	for _, keys := range []string{">", "esc 0 . 7 enter", "right", "+"} {
		first.keys(keys).sees("does not work out")
	}
	for _, wasGiven := range []bool{false, true} {
		u := open(t, "flip --seed 6")
		u.keeping.keeper = kept.NewKeeper(first.folder, nil)
		u.open(Opening{Session: u.session, Lesson: homework, SeedWasGiven: wasGiven})
		got, want := []int64{u.course.seed, int64(u.course.index)}, map[bool][]int64{false: {5, 2}, true: {6, 0}}
		if !slices.Equal(got, want[wasGiven]) {
			t.Errorf("seed and step %v, want %v", got, want[wasGiven])
		}
	}
}

func TestALessonOpensWithTheFlipsRecordedAtItsStep(t *testing.T) {
	first := open(t, "flip")
	for _, step := range []struct{ before, after string }{{"] ] ] ] ] + + -", "N = 3"}, {"+", "N = 4"}} {
		u := open(t, "flip")
		u.keeping.keeper = kept.NewKeeper(first.folder, nil)
		u.keys("shift+tab 8 "+step.before).sees("6/7", step.after)
	}
}

func TestFlipsRecordedInALessonOutliveIt(t *testing.T) {
	for _, leaving := range []string{"", "]", "esc", "[", "] u ]"} {
		u := open(t, "flip")
		result, err := u.keys("shift+tab 8 ] ] ] ] ] + + - + " + leaving).result()
		if err != nil || strings.Count(result, "--flips HHTH") != 1 {
			t.Errorf("after %q: %s, %v", leaving, result, err)
		}
	}
}
