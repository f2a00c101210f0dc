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

// leadOf is the name and colon that a line starts with, if any. "Heads: 10" and "H:T:H" have none.
func leadOf(line string) string {
	lead := nameLead.FindString(line)
	isTally, hasMoreColons := tallyRow.MatchString(line), strings.Count(line, ":") > 1
	if inWords.spells(lead) && (isTally || hasMoreColons) {
		return ""
	}
	return lead
}

// haveNames reports whether the lines of a sequence may start with names. R's
// never do. Ones and zeros after a colon could be any number, unless most lines are so.
func haveNames(lines []string, written labels) bool {
	named := where(lines, nameLead.MatchString)
	return !slices.ContainsFunc(lines, indexOfR.MatchString) && (!written.areDigits() || 2*len(named) > len(lines))
}

// checkNames asks about a sequence whose every name could be flips, as in "HHT: HTH".
func (l *layout) checkNames() *Question {
	named := where(l.body, func(row Row) bool { return leadOf(row.Text) != "" })
	couldBeFlips := func(row Row) bool { return l.labels.spells(leadOf(row.Text)) }
	if !l.hasNames || l.plan.By != "" || len(named) == 0 || !all(named, couldBeFlips) {
		return nil
	}
	answers := []Plan{l.plan.withColumns(Name, "1")}
	return &Question{Cause: MaybeNames, Text: trim(leadOf(named[0].Text)), Answers: answers}
}
