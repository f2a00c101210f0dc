package recorded

import (
	"regexp"
	"slices"
	"strings"
)

// What may stand before the flips of a line: R's [1], or a name or a number and a colon.
var (
	indexOfR = regexp.MustCompile(`^\s*\[\d+\] +([^\[])`)
	nameLead = regexp.MustCompile(`^\s*(\pL[^:,;]*:|\d+: )`)
	tallyRow = regexp.MustCompile(`^[^:]+:\s*\d+\s*$`)
)

func withoutIndex(line string) string {
	if !strings.Contains(line, "[") {
		return line
	}
	return indexOfR.ReplaceAllString(line, "$1")
}

func withoutLead(line string) string {
	if !strings.Contains(line, ":") {
		return withoutIndex(line)
	}
	return line[len(leadOf(line)):]
}

// leadOf is the name and colon that a line starts with, if any. "Heads: 10" has none.
func leadOf(line string) string {
	lead := nameLead.FindString(line)
	if inWords.spells(lead) && tallyRow.MatchString(line) {
		return ""
	}
	return lead
}

// partsByColons reports whether a line could be flips with colons between them, as "H:T:H" is.
func (l labels) partsByColons(line string) bool {
	return strings.Count(line, ":") > 1 && l.spells(leadOf(line))
}

// haveNames reports whether the lines of a sequence may start with names. R's
// never do. Ones and zeros after a colon could be any number, unless most lines are so.
func (l *layout) haveNames(lines []string) bool {
	named := where(lines, nameLead.MatchString)
	switch {
	case slices.ContainsFunc(lines, indexOfR.MatchString):
		return false
	case l.plan.By == "" && len(named) > 0 && all(named, l.labels.partsByColons):
		return false
	}
	return !l.labels.areDigits() || 2*len(named) > len(lines)
}

// checkNames asks about names that could be flips: all of them, as in "HHT: HTH", or one before more colons.
func (l *layout) checkNames() *Question {
	if !l.hasNames || l.plan.By != "" {
		return nil
	}
	named := where(textsOf(l.body), func(line string) bool { return leadOf(line) != "" })
	doubted := where(named, l.labels.partsByColons)
	if all(mapped(named, leadOf), l.labels.spells) {
		doubted = named
	}
	if len(doubted) == 0 {
		return nil
	}
	answers := []Plan{l.plan.withColumns(Name, "1")}
	return &Question{Cause: MaybeNames, Text: trim(leadOf(doubted[0])), Answers: answers}
}
