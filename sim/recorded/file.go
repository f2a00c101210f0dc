package recorded

import (
	"bufio"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// File is a text or a workbook, held so that it can be read by any plan.
type File struct {
	sheets []*sheet
}

// sheet is the whole of a text, or one sheet of a workbook as text.
type sheet struct {
	name       string // empty for a text
	text       string // with LF line ends
	hidden     bool
	hiddenRows Ranges
}

func (s *sheet) isOfWorkbook() bool { return s.name != "" }

// Encoding is the one with a label of the WHATWG Encoding Standard, or the name
// of an East Asian Windows code page.
func Encoding(name string) (encoding.Encoding, bool) {
	codePages := map[string]string{"cp949": "euc-kr", "cp932": "shift_jis", "cp936": "gbk", "cp950": "big5"}
	if label, ok := codePages[strings.ToLower(name)]; ok {
		name = label
	}
	found, err := htmlindex.Get(name)
	return found, err == nil && found != encoding.Replacement
}

// Open takes in a workbook or a text. A text is in the encoding of its byte order
// mark, or else the one named, or else UTF-8. The size is 0 if it is not known.
func Open(r io.Reader, size int64, encodingName string) (*File, error) {
	if size > MaxBytes {
		return nil, &Question{Cause: TooBig}
	}
	limited := &io.LimitedReader{R: r, N: MaxBytes + 1}
	in := bufio.NewReader(limited)
	magic, err := in.Peek(4)
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return nil, err
	case string(magic) == "PK\x03\x04":
		return openWorkbook(in)
	case string(magic) == "\xd0\xcf\x11\xe0": // .xls, or .xlsx with a password
		return nil, &Question{Cause: BadWorkbook}
	}
	charset, named := Encoding(encodingName)
	if !named {
		charset = encoding.Nop
	}
	var text strings.Builder
	text.Grow(int(size))
	_, err = io.Copy(&text, transform.NewReader(in, unicode.BOMOverride(charset.NewDecoder())))
	if err != nil {
		return nil, err
	}
	if limited.N == 0 {
		return nil, &Question{Cause: TooBig}
	}
	return textFile(text.String())
}

func textFile(text string) (*File, error) {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	if utf8.ValidString(text) && !strings.Contains(text, "\x00") {
		return &File{sheets: []*sheet{{text: text}}}, nil
	}
	bad := strings.IndexFunc(text, func(r rune) bool { return r == utf8.RuneError || r == 0 })
	return nil, &Question{Cause: NotText, Line: 1 + strings.Count(text[:bad], "\n")}
}

// Text is the whole of a text, with LF line ends. It is empty for a workbook.
func (f *File) Text() string {
	if len(f.Sheets()) > 0 {
		return ""
	}
	return f.sheets[0].text
}

// Sheets is the names of a workbook's sheets. A text has none.
func (f *File) Sheets() []string {
	return mapped(where(f.sheets, (*sheet).isOfWorkbook), func(s *sheet) string { return s.name })
}
