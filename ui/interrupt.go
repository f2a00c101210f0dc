package ui

import (
	"bytes"
	"io"
	"os"
	"slices"
)

// keyboard is a terminal on which ctrl+c ends a paste. Bubble Tea takes every key
// for part of a paste until its closing mark comes, which may be never.
type keyboard struct {
	*os.File
	inPaste bool
	recent  []byte // enough for a mark that is split between two reads
}

var (
	pasteStart, pasteEnd = []byte("\x1b[200~"), []byte("\x1b[201~")
	interrupts           = [][]byte{[]byte("\x03"), []byte("\x1b[99;5u"), []byte("\x1b[27;5;99~")}
)

func interruptible(in io.Reader) io.Reader {
	if file, ok := in.(*os.File); ok {
		return &keyboard{File: file}
	}
	return in
}

func (k *keyboard) Read(p []byte) (int, error) {
	n, err := k.File.Read(p[:max(len(p)-len(pasteEnd), 1)])
	for _, interrupt := range interrupts {
		at := bytes.Index(p[:n], interrupt)
		if at >= 0 && k.pasting(p[:at]) {
			k.inPaste, k.recent = false, nil
			return at + copy(p[at:], slices.Concat(pasteEnd, interrupt)), err
		}
	}
	k.inPaste = k.pasting(p[:n])
	seen := slices.Concat(k.recent, p[:n])
	k.recent = seen[max(0, len(seen)-len(pasteEnd)):]
	return n, err
}

// pasting reports whether a paste is open after some more input.
func (k *keyboard) pasting(input []byte) bool {
	seen := slices.Concat(k.recent, input)
	start, end := bytes.LastIndex(seen, pasteStart), bytes.LastIndex(seen, pasteEnd)
	return start > end || start == end && k.inPaste
}
