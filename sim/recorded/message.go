package recorded

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Text is an English format string with only %s and %[n]s verbs. It is the key
// for translation.
type Text string

// A Message is a refusal, or a clause that says how a file was read. Every
// error that the package returns is a Message.
type Message struct {
	Format Text
	Args   []string // numbers, names and the user's text, all safe to print
}

// Error returns the message in English.
func (m Message) Error() string {
	args := make([]any, len(m.Args))
	for i, arg := range m.Args {
		args[i] = arg
	}
	return fmt.Sprintf(string(m.Format), args...)
}

func (t Text) with(args ...string) Message { return Message{t, args} }

// show makes the user's text safe to print and short enough for a status line.
func show(text string) string { return escape(text, 40) }

// showError does the same for the text of a library's or the system's error.
func showError(err error) string { return escape(err.Error(), 160) }

// escape spells out invisible characters, and cuts text after limit characters.
func escape(text string, limit int) string {
	var b strings.Builder
	for _, r := range norm.NFC.String(text[:min(len(text), 16*limit)]) {
		if limit--; limit < 0 {
			return b.String() + "…"
		}
		if unicode.IsGraphic(r) {
			b.WriteRune(r)
		} else {
			b.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return b.String()
}

// commas writes a count with thousands separators.
func commas[N int | int64](n N) string {
	s := strconv.FormatInt(int64(n), 10)
	for i := len(s) - 3; i > 0; i -= 3 {
		s = s[:i] + "," + s[i:]
	}
	return s
}

// list joins the first few items.
func list(items []string) string {
	const most = 8
	if len(items) > most {
		return strings.Join(items[:most], ", ") + ", …"
	}
	return strings.Join(items, ", ")
}
