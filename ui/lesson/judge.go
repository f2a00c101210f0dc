package lesson

import (
	"cmp"
	"math"
	"regexp"
	"strings"

	"golang.org/x/text/width"

	"thumbtack/sim/decimal"
	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

// Unforeseen stands for an answer that the step does not list.
const Unforeseen = -1

// ParseNumber reads a student's number, such as 0.7, 7/10, 70% or a sum.
func ParseNumber(typed string) (float64, bool) {
	typed = width.Narrow.String(typed)
	if number, ok := decimal.WithPoint(typed); ok {
		return number, true
	}
	number, err := scope{}.evaluate(typed)
	return number, err == nil && lab.Finite(number)
}

// JudgeNumber is the index of the answer that a number is, or Unforeseen.
func (s Step) JudgeNumber(scene Scene, number float64) int {
	right, _ := s.Right()
	answer, _ := scene.target(s.Answers[right].formula)
	return s.firstThat(func(formula string) bool {
		t, err := scene.target(formula)
		t.within = cmp.Or(t.within, answer.within)
		return err == nil && t.holds(number)
	})
}

// JudgeTask is the index of the answer that a scene meets, or Unforeseen.
func (s Step) JudgeTask(live Scene) int {
	return s.firstThat(func(formula string) bool {
		isMet, _ := live.meets(formula) // on another screen its names are unknown, so it is not met
		return isMet
	})
}

// firstThat tries the right answer, then the mistakes in order, and then one that stands for any other.
func (s Step) firstThat(matches func(formula string) bool) int {
	right, _ := s.Right()
	if matches(s.Answers[right].formula) {
		return right
	}
	other := Unforeseen
	for i, a := range s.Answers {
		switch {
		case a.IsAnyOther():
			other = i
		case matches(a.formula):
			return i
		}
	}
	return other
}

// Value is the number that an answer's formula gives.
func (s Scene) Value(a Answer) float64 {
	t, _ := s.target(a.formula)
	return t.value
}

// target is a number, and how near another must be.
type target struct {
	value  float64
	within *float64 // nil for the usual rule
}

var plusOrMinus = regexp.MustCompile(`±|\+/-`)

func (s Scene) target(formula string) (target, error) {
	parts := plusOrMinus.Split(formula, 2)
	value, err := s.scope().evaluate(parts[0])
	if len(parts) == 1 || err != nil {
		return target{value: value}, err
	}
	within, err := s.scope().evaluate(parts[1])
	isAmbiguous := strings.Contains(parts[1], "%") // of the answer, or of 1
	if err == nil && (isAmbiguous || within < 0) {
		err = locale.Say("a tolerance is a plain amount, such as ± 0.05 or ± 0.05 * mle")
	}
	return target{value, &within}, err
}

// holds takes, by the usual rule, only a whole number itself, and anything within 1% of another.
func (t target) holds(x float64) bool {
	const roundingError = 1e-9
	size, within := math.Abs(t.value), 0.0
	switch {
	case t.within != nil:
		within = *t.within
	case math.Abs(t.value-math.Round(t.value)) > roundingError*size:
		within = size / 100
	}
	return math.Abs(x-t.value) <= within+roundingError*max(size, within)
}

var comparison = regexp.MustCompile(`<=|>=|[<>=≤≥]`)

// meets reports whether all the comparisons of a task hold.
func (s Scene) meets(formula string) (bool, error) {
	all := true
	for part := range strings.SplitSeq(formula, " and ") {
		holds, err := s.compares(part)
		if err != nil {
			return false, err
		}
		all = all && holds
	}
	return all, nil
}

func (s Scene) compares(part string) (bool, error) {
	sides := comparison.Split(part, 2)
	if len(sides) < 2 {
		return false, locale.Say("%s compares nothing; a task needs =, < or >", locale.Quote(part))
	}
	sign := comparison.FindString(part)
	data, _, _ := s.named(strings.TrimSpace(sides[0]))
	if word, isWord := data.(string); isWord && word != "" && sign == "=" {
		return word == strings.TrimSpace(sides[1]), nil
	}
	left, leftErr := s.scope().evaluate(sides[0])
	right, rightErr := s.target(sides[1])
	err := cmp.Or(leftErr, rightErr)
	switch sign {
	case "<":
		return left < right.value, err
	case ">":
		return left > right.value, err
	case "<=", "≤":
		return left <= right.value, err
	case ">=", "≥":
		return left >= right.value, err
	}
	return right.holds(left), err
}
