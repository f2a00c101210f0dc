// Package idea names the ideas that a screen can leave out, so that a class meets them one at a time.
package idea

import (
	"slices"
	"strings"

	"thumbtack/ui/locale"
)

// Set is some of the ideas.
type Set uint8

// The ideas, in the order in which they are brought in.
const (
	MLE Set = 1 << iota
	MAP
	Interval
	Bound
)

// Estimates is the MLE and the MAP.
const Estimates = MLE | MAP

// inOrder lists them, Words is how flags write them, and briefs and titles how the screen does.
var (
	inOrder = []Set{MLE, MAP, Interval, Bound}
	Words   = []string{"mle", "map", "interval", "bound"}
	briefs  = []locale.Text{"MLE", "MAP", "interval", "bound"}
	titles  = []locale.Text{"the MLE", "the prior and the MAP", "the confidence interval", "the error bound"}
)

// Title names one idea.
func (s Set) Title() locale.Text { return titles[slices.Index(inOrder, s)] }

// Brief names one idea in a word.
func (s Set) Brief() locale.Text { return briefs[slices.Index(inOrder, s)] }

// Parse reads words parted by commas.
func Parse(text string) (Set, bool) {
	var set Set
	for word := range strings.SplitSeq(strings.ToLower(text), ",") {
		i := slices.Index(Words, strings.TrimSpace(word))
		if i < 0 {
			return 0, false
		}
		set |= inOrder[i]
	}
	return set, true
}

// String is the text that Parse reads.
func (s Set) String() string {
	var words []string
	for i, each := range inOrder {
		if s&each != 0 {
			words = append(words, Words[i])
		}
	}
	return strings.Join(words, ",")
}

// Allows reports whether something can show when s is left out. It needs any one of some ideas, or none.
func (s Set) Allows(needs Set) bool { return needs == 0 || needs&^s != 0 }

// First is the earliest idea in s, or 0.
func (s Set) First() Set { return s & -s }

// Last is the latest idea in s, or 0.
func (s Set) Last() Set {
	for s != s.First() {
		s &^= s.First()
	}
	return s
}
