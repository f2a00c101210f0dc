package setting

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// quote makes one word of s for the shell of a system, named as in runtime.GOOS.
func quote(s, system string) string {
	if system == "windows" {
		return quoteWindows(s)
	}
	return quotePOSIX(s)
}

// plain reports whether a POSIX shell takes r as itself.
func plain(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("-_./,:+", r)
}

// madeOf reports whether s is not empty and every rune of it passes the test.
func madeOf(s string, test func(rune) bool) bool { return s != "" && strings.TrimFunc(s, test) == "" }

func quotePOSIX(s string) string {
	if madeOf(s, plain) {
		return s
	}
	printable := utf8.ValidString(s) && madeOf(s, unicode.IsGraphic)
	if printable || s == "" {
		return "'" + strings.ReplaceAll(s, "'", `'"'"'`) + "'" // Words reads this too
	}
	// Control characters must not reach the terminal that shows the line.
	var escaped strings.Builder
	for _, c := range []byte(s) {
		if c < utf8.RuneSelf && plain(rune(c)) {
			escaped.WriteByte(c)
		} else {
			fmt.Fprintf(&escaped, `\%03o`, c)
		}
	}
	return "$'" + escaped.String() + "'"
}

// PowerShell takes curly quotes as quotes too, and reads a doubled one as itself.
var doubleQuotes = strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’", "‚", "‚‚", "‛", "‛‛")

func quoteWindows(s string) string {
	plainOnWindows := func(r rune) bool { return r == '\\' || plain(r) && r != ',' }
	if madeOf(s, plainOnWindows) {
		return s
	}
	if !strings.ContainsAny(s, "$`%!\"“”„") {
		return `"` + s + `"` // for both cmd and PowerShell
	}
	return "'" + doubleQuotes.Replace(s) + "'" // for PowerShell only
}
