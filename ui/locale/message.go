package locale

import (
	"errors"
	"io/fs"
	"os"
)

// Message is a Text with its arguments, kept until the language is known.
type Message struct {
	Text Text
	Args []any
}

// Say makes a Message.
func Say(t Text, args ...any) Message { return Message{t, args} }

// Error is the message in English.
func (m Message) Error() string { return English.Error(m) }

// Error is err in the language, as far as its words are ours.
func (l Lang) Error(err error) string {
	if m, ok := errors.AsType[Message](err); ok {
		return l.T(m.Text, m.Args...)
	}
	return l.cause(err)
}

// cause is an error from the system without the file's name, which the caller gives.
func (l Lang) cause(err error) string {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return l.T("no such file or folder")
	case errors.Is(err, fs.ErrPermission):
		return l.T("permission denied")
	}
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		return Safe(path.Err.Error())
	}
	if link, ok := errors.AsType[*os.LinkError](err); ok {
		return Safe(link.Err.Error())
	}
	return Safe(err.Error())
}
