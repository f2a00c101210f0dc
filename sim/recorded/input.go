package recorded

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// KnownEncoding reports whether name is a value for Options.Encoding: a label
// of the WHATWG Encoding Standard, or cp949, cp932, cp936 or cp950.
func KnownEncoding(name string) bool { return findEncoding(name) != nil }

func findEncoding(name string) encoding.Encoding {
	codePages := map[string]string{"cp949": "euc-kr", "cp932": "shift_jis", "cp936": "gbk", "cp950": "big5"}
	if label, ok := codePages[strings.ToLower(name)]; ok {
		name = label
	}
	if e, err := htmlindex.Get(name); err == nil && e != encoding.Replacement {
		return e
	}
	return nil
}

// readTable opens r as a workbook or as text and hands its table to read. It
// adds what was skipped to the messages that read returns.
func readTable(r io.Reader, o Options, read func(*table) ([]Message, error)) ([]Message, error) {
	charset := encoding.Nop
	if o.Encoding != "" {
		if charset = findEncoding(o.Encoding); charset == nil {
			return nil, unknownEncoding.with(show(o.Encoding))
		}
	}
	if f, ok := r.(*os.File); ok {
		if info, err := f.Stat(); err == nil && info.Mode().IsRegular() && info.Size() > MaxBytes {
			return nil, errTooBig()
		}
	}
	readAll := func(t *table) ([]Message, error) {
		if err := t.takeSample(); err != nil {
			return nil, err
		}
		how, err := read(t)
		if err != nil {
			return nil, err
		}
		return append(how, t.skipped()...), nil
	}

	in := bufio.NewReaderSize(&limited{r: r}, chunkBytes)
	magic, _ := in.Peek(4) // limited repeats its error to the next read
	switch {
	case bytes.Equal(magic, []byte("PK\x03\x04")):
		return readWorkbook(in, readAll)
	case bytes.Equal(magic, []byte("\xd0\xcf\x11\xe0")): // .xls, or encrypted .xlsx
		return nil, badWorkbook.with()
	}
	t, err := textTable(transform.NewReader(in, unicode.BOMOverride(charset.NewDecoder())), o.HeadLabel)
	if err != nil {
		return nil, err
	}
	return readAll(t)
}

// limited fails past MaxBytes. Its errors are Messages or io.EOF, and stick.
type limited struct {
	r   io.Reader
	n   int64
	err error
}

func (l *limited) Read(p []byte) (int, error) {
	if l.err != nil {
		return 0, l.err
	}
	n, err := l.r.Read(p)
	switch l.n += int64(n); {
	case l.n > MaxBytes:
		l.err = errTooBig()
	case errors.Is(err, io.EOF):
		l.err = io.EOF
	case err != nil:
		l.err = asMessage(err)
	}
	return n, l.err
}

func errTooBig() error { return tooBig.with(commas(MaxBytes >> 20)) }

// asMessage words a failure to read, leaving out the name of the file.
func asMessage(err error) error {
	if m, ok := errors.AsType[Message](err); ok {
		return m
	}
	if e, ok := errors.AsType[*os.PathError](err); ok {
		err = e.Err
	}
	return cannotRead.with(showError(err))
}
