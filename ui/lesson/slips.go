package lesson

import (
	"regexp"
	"strings"

	"thumbtack/ui/locale"
)

// slips are lines that Markdown would take for something other than what their author meant.
var slips = []struct {
	line   *regexp.Regexp
	advice locale.Text
}{
	{regexp.MustCompile(`^##(\s*$|[^#\s])`), "a step starts with ##, a space and its heading"},
	{regexp.MustCompile(`^\s*[-*+]?\[[ xX]\]`), "an answer starts with a dash, a space and its box, as in: - [x] yes"},
	{regexp.MustCompile(`<!--`), "this comment has no --> to end it"},
	{regexp.MustCompile(`\\[a-zA-Z]+\{`), "a terminal cannot show LaTeX; write the formula as plain text"},
}

// longestLine, in bytes, also limits how deeply lists can nest, which is slow to parse.
const longestLine = 4000

// findSlip gives the first slip in a file, or nil.
func findSlip(markdown string) error {
	for i, line := range strings.Split(markdown, "\n") {
		where := Passage{Line: i + 1}
		if len(line) > longestLine {
			return where.blame(locale.Say("a line has at most %s bytes", locale.Count(longestLine)))
		}
		for _, slip := range slips {
			if slip.line.MatchString(line) {
				return where.blame(locale.Say(slip.advice))
			}
		}
	}
	return nil
}
