package lab

import (
	"cmp"
	"regexp"
	"sync"

	"thumbtack/ui/locale"
)

// Symbol is a sign or an abbreviation that screens use, and what it means.
type Symbol struct {
	Name    string
	Meaning locale.Text
	pattern string // that finds it in a text, if the name alone does not
}

// word matches a letter or an abbreviation, but not as a part of an English word.
func word(name string) string { return `(^|[^A-Za-z'])` + name + `($|[^A-Za-z])` }

var symbols = []Symbol{
	{"θ", "theta: the chance that the tack lands point up, as heads", ""},
	{"θ*", "the true θ of this tack", ""},
	{"θ̂", "theta hat: an estimate of θ", ""},
	{"argmax", "the value at which what follows is largest", ""},
	{"∏", "the product over all flips, or all points", ""},
	{"N", "how many flips, or points, there are", word("N")},
	{"H, T", "a head and a tail, or how many there are of each", word("[HT]")},
	{"L", "the likelihood: how likely these data are, given θ or a curve", word("L") + "|[Ll]ikelihood"},
	{"ln", "the natural logarithm, which turns a product into a sum", word("ln")},
	{"● MLE", "maximum likelihood estimate: it makes the data likeliest", "MLE"},
	{"◆ MAP", "maximum a posteriori estimate: it also heeds the prior", "MAP"},
	{"★", "the truth", ""},
	{"▼", "your guess", ""},
	{"α, β", "the prior counts as α − 1 imagined heads and β − 1 tails", "[αβ]"},
	{"Beta", "the family of distributions that the prior and posterior are in", ""},
	{"p(θ)", "the prior's density at θ", ""},
	{"∝", "is proportional to", ""},
	{"CI", "a confidence interval for θ", word("CI")},
	{"±", "this far on each side", ""},
	{"░", "the interval for θ at each N", ""},
	{"□", "an interval that leaves out θ* (in a class, the pooled MLE)", ""},
	{"ε", "epsilon: the error that counts as a miss", ""},
	{"✕", "a miss: an MLE ε or more from θ* (on Overfit, 0 or 1)", ""},
	{"δ", "delta: the chance of a miss that is tolerated", ""},
	{"P(…)", "the probability of what is in the brackets", word("P")},
	{"|…|", "the size of a number, without its sign", `\|`},
	{"exp", "e to the power of what follows", word("exp")},
	{"■", "Hoeffding's bound at this N", ""},
	{"∞", "infinity: the loss of a flip that was said to be impossible", ""},
	{"RMSE", "root mean squared error: the size of a typical error", ""},
	{"○", "a point of the data", ""},
	{"▒", "the lines that fit at least as well as those on its edge", ""},
	{"▲", "what leave-one-out picks: each point is predicted from the rest", ""},
	{"σ", "sigma: the standard deviation of the noise", ""},
	{"λ", "lambda: the strength of the prior on the weights", ""},
	{"Σ", "the sum over all flips, points or weights", ""},
	{"r", "a residual: a point's height above the curve", word("r²") + "|residual r"},
	{"w", "a weight: what one power of x is multiplied by", `w²|\|w\|`},
	{"s", "the spread that the prior allows each weight", word("s²")},
	{"•", "a value worked out exactly, not simulated", ""},
	{"↑ ↓", "at a plot's edge: it goes on out of view", "[↑↓]"},
	{"√", "the square root", ""},
	{"π", "pi, 3.14159…", ""},
}

var finders = sync.OnceValue(func() []*regexp.Regexp {
	var all []*regexp.Regexp
	for _, symbol := range symbols {
		all = append(all, regexp.MustCompile(cmp.Or(symbol.pattern, regexp.QuoteMeta(symbol.Name))))
	}
	return all
})

// SymbolsIn is those that occur in the text of a screen.
func SymbolsIn(text string) []Symbol {
	var found []Symbol
	for i, finder := range finders() {
		if finder.MatchString(text) {
			found = append(found, symbols[i])
		}
	}
	return found
}
