package locale

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Safe is a user's text with anything that a terminal would act on spelled out.
func Safe(s string) string {
	var b strings.Builder
	for _, r := range norm.NFC.String(s) {
		if unicode.IsGraphic(r) {
			b.WriteRune(r)
		} else {
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return b.String()
}

// Cut is Safe(s), with s first shortened to at most so many characters, the last of them "…".
func Cut(s string, longest int) string {
	start := s[:min(len(s), utf8.UTFMax*(longest+1))] // enough to tell, however long s is
	if runes := []rune(start); len(runes) > longest {
		s = string(runes[:longest-1]) + "…"
	}
	return Safe(s)
}

// Short is Cut at a length that suits a message.
func Short(s string) string { return Cut(s, 40) }

// Quote is a user's value as a message names it: safe, short and in quotes.
func Quote(s string) string { return `"` + Short(s) + `"` }
