package recorded

import (
	"math"
	"reflect"
	"slices"
	"testing"
)

// checkSound holds a reading to its contract: its data are within the limits and
// load back as saved, and each answer to its question is a new plan that can be read.
func checkSound(t *testing.T, r *Reading) {
	if r.File == nil {
		return
	}
	r.Places(func(int) bool { return true })
	if r.Question != nil {
		for _, answer := range r.Question.Answers {
			if again := r.File.Read(r.Kind, answer); reflect.DeepEqual(again.Question, r.Question) {
				t.Fatalf("%+v does not answer %+v", answer, r.Question)
			}
		}
		return
	}
	if r.Kind == OfFlips {
		if r.Flips.Len() < 0 || r.Flips.Len() > MaxFlips {
			t.Fatalf("%d flips", r.Flips.Len())
		}
		checkFlipsLoadBack(t, r.Flips)
		return
	}
	for _, value := range slices.Concat(r.Points.X, r.Points.Y) {
		if !(math.Abs(value) <= MaxMagnitude) {
			t.Fatalf("a point has %v", value)
		}
	}
	checkPointsLoadBack(t, r.Points)
}

func FuzzReadFlips(f *testing.F) {
	for _, c := range slices.Concat(tossTables, countTables, questionsAboutFlips, easilyMisread) {
		f.Add(c.input, c.plan)
	}
	f.Add("side,n\nup,3\ndown,4", "column=1&total=2&outof=5&lines=2-&rows=running&tails=3&head=up&sheet=1")
	f.Fuzz(func(t *testing.T, input, plan string) { checkSound(t, read(input, OfFlips, plan)) })
}

func FuzzReadPoints(f *testing.F) {
	for _, seed := range []string{
		"x,y\n0,0.5\n1,2e3", "Test\n\nid;a;b\n;(s);(m)\n1;1.234,5;2,500\nTotal;;3", "# t (s)  y\n0   0,5\n1  −2",
	} {
		f.Add(seed, "")
		f.Add(seed, "x=2&y=a&lines=2-")
	}
	f.Fuzz(func(t *testing.T, input, plan string) { checkSound(t, read(input, OfPoints, plan)) })
}
