package recorded

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// The documented names. Any other word means nothing to the reader, which then asks.
var (
	roleNames = map[string]Role{
		"heads": Heads, "head": Heads, "h": Heads, "up": Heads, "앞": Heads, "앞면": Heads,
		"tails": Tails, "tail": Tails, "t": Tails, "down": Tails, "뒤": Tails, "뒷면": Tails,
		"n": Total, "flips": Total, "tosses": Total, "throws": Total, "flicks": Total, "trials": Total,
		"total": Total, "횟수": Total, "합계": Total,
	}
	outcomeNames   = []string{"outcome", "outcomes", "result", "results", "결과"}
	rowNumberNames = []string{"", "id", "no", "index", "row", "번호"}
	missingValues  = []string{"", "na", "n/a", "#n/a", "nan", "null", "?"}
	ticks          = []string{"1", "x", "✓", "✔", "true"}

	statisticNames = map[string]statistic{
		"total": sum, "totals": sum, "subtotal": sum, "sum": sum, "합계": sum, "총계": sum, "계": sum,
		"mean": mean, "average": mean, "avg": mean, "median": mean,
		"평균": mean, "max": largest, "min": smallest,
	}
)

// fold removes differences of case, width and Unicode composition.
func fold(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		text = norm.NFC.String(width.Fold.String(text))
	}
	return strings.ToLower(trim(text))
}

// withoutUnit is a folded heading without what follows it in brackets.
func withoutUnit(heading string) string {
	heading = fold(heading)
	if i := strings.IndexAny(heading, "(["); i > 0 {
		heading = heading[:i]
	}
	return strings.Trim(heading, " *:.#")
}

func isMissing(cell string) bool {
	const longest = len("#n/a")
	return len(cell) <= longest && slices.Contains(missingValues, strings.ToLower(cell))
}

func isPresent(cell string) bool { return !isMissing(cell) }

// headingWord also parts camelCase, and 앞면 and 뒷면 from what is joined to them.
var headingWord = regexp.MustCompile(`앞면|뒷면|\p{Lu}?\p{Ll}+|\p{Lu}+|\p{L}+|\d+|%`)

func wordsOf(heading string) []string {
	words := headingWord.FindAllString(norm.NFKC.String(heading), -1)
	for i, word := range words {
		words[i] = strings.ToLower(word)
	}
	return words
}

// headingParts is a heading as the count that it mentions and its other words. Two
// headings match if those are the same, as in "Number of heads" and "Number of tails".
type headingParts struct {
	role Role
	rest string
}

func nameOf(heading string) headingParts {
	var rest []string
	var mentions [Total + 1]bool
	for _, word := range wordsOf(heading) {
		role := roleNames[word]
		mentions[role] = true
		if role == Unused {
			rest = append(rest, word)
		}
	}
	n := headingParts{rest: strings.Join(rest, " ")}
	switch {
	case mentions[Heads] && mentions[Tails], slices.Contains(rest, "%"): // neither is a count
	case mentions[Heads]:
		n.role = Heads
	case mentions[Tails]:
		n.role = Tails
	case mentions[Total]:
		n.role = Total
	}
	return n
}

// exact reports whether the heading is a documented name and nothing more.
func (n headingParts) exact() bool { return n.role != Unused && n.rest == "" }

// ofASide reports whether the heading mentions heads, or tails.
func (n headingParts) ofASide() bool { return n.role == Heads || n.role == Tails }

// isDocumented reports whether a heading is one of the names for a kind of data.
func isDocumented(heading string, kind Kind) bool {
	bare := withoutUnit(heading)
	if kind == OfPoints {
		return bare == "x" || bare == "y"
	}
	return roleNames[bare] != Unused || slices.Contains(outcomeNames, bare)
}
