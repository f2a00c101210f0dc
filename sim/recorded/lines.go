package recorded

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"unicode/utf8"
)

// chunkBytes is how much text is taken at a time. A longer line comes in
// pieces, so memory does not grow with its length.
const chunkBytes = 128 << 10

// lines cuts text at LF, CRLF and CR. Lines are slices of a chunk, so there is
// no allocation for each.
type lines struct {
	chunks *bufio.Scanner
	rest   string // what is left of the chunk
	number int    // of the line last returned
	cut    bool   // the chunk stops in the middle of a line
	open   bool   // the line last returned goes on in the next chunk
	err    error
}

func newLines(r io.Reader) *lines {
	l := &lines{chunks: bufio.NewScanner(r)}
	l.chunks.Buffer(nil, 4*chunkBytes)
	l.chunks.Split(l.split)
	return l
}

// split ends a chunk at a line end or, failing that, between two flips.
func (l *lines) split(data []byte, atEOF bool) (int, []byte, error) {
	if len(data) == 0 || len(data) < chunkBytes && !atEOF {
		return 0, nil, nil
	}
	if l.cut = false; atEOF {
		return len(data), data, nil
	}
	whole := bytes.TrimSuffix(data, []byte("\r")) // which may be half of CRLF
	end := max(bytes.LastIndexByte(whole, '\n'), bytes.LastIndexByte(whole, '\r')) + 1
	if l.cut = end == 0; l.cut {
		end = bytes.LastIndexAny(whole, ",; \t") + 1
	}
	if end == 0 {
		end = len(whole) - 1
		for end > len(whole)-utf8.UTFMax && !utf8.RuneStart(whole[end]) {
			end--
		}
		if bytes.HasSuffix(whole[:end], []byte("앞")) || bytes.HasSuffix(whole[:end], []byte("뒷")) {
			end -= len("앞") // keep 앞면 and 뒷면 whole
		}
	}
	return end, data[:end], nil
}

// fill reports whether there is text left, taking a new chunk if need be.
func (l *lines) fill() bool {
	if l.rest != "" {
		return true
	}
	more := l.err == nil && l.chunks.Scan()
	if err := l.chunks.Err(); err != nil {
		l.err = asMessage(err)
	}
	if !more || l.err != nil {
		return false
	}
	l.rest = l.chunks.Text()
	if !readable(l.rest) {
		for line, _ := l.next(); readable(line); {
			line, _ = l.next()
		}
		l.rest, l.err = "", badEncoding.with(commas(l.number))
	}
	return l.err == nil
}

func readable(text string) bool { return utf8.ValidString(text) && !strings.Contains(text, "\x00") }

// next returns the next line or piece of one. After false, l.err says why.
func (l *lines) next() (string, bool) {
	if l.rest == "" && !l.fill() {
		return "", false
	}
	if !l.open {
		l.number++
	}
	l.open = l.cut
	text := l.rest
	for i := range len(text) {
		if c := text[i]; c == '\n' || c == '\r' {
			l.rest = text[i+1:]
			if c == '\r' {
				l.rest = strings.TrimPrefix(l.rest, "\n")
			}
			return text[:i], true
		}
	}
	l.rest = ""
	return text, true
}
