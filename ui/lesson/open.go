package lesson

import (
	"embed"
	"errors"
	"io"
	"path/filepath"
	"strconv"
	"sync"

	"thumbtack/sim/recorded"
	"thumbtack/ui/disk"
	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

// IDs is the built-in lessons, in the order of their numbers. Each has a file for each language.
var IDs = []string{
	"five-flips", "peak", "how-wrong", "three-heads", "prior", "too-rich", "two-cures", "real-tacks",
	"next-flips", "line", "choosing", "homework",
}

//go:embed en ko
var embedded embed.FS

var builtIn = sync.OnceValue(func() map[locale.Lang][]*Lesson {
	all := map[locale.Lang][]*Lesson{}
	for _, lang := range locale.Langs {
		for i, id := range IDs {
			text, unread := embedded.ReadFile(string(lang) + "/" + id + ".md")
			l, err := Parse(string(text))
			if unread != nil || err != nil {
				panic(errors.Join(errors.New(id), unread, err))
			}
			l.ID, l.Number = id, i+1
			all[lang] = append(all[lang], l)
		}
	}
	return all
})

// All is the built-in lessons in a language.
func All(lang locale.Lang) []*Lesson { return builtIn()[lang] }

// In is a built-in lesson in a language. A file stays as it is.
func (l *Lesson) In(lang locale.Lang) *Lesson {
	if l.Number == 0 {
		return l
	}
	return All(lang)[l.Number-1]
}

// Find is the built-in lesson with an ID or a number.
func Find(name string, lang locale.Lang) (*Lesson, bool) {
	for i, id := range IDs {
		if name == id || name == strconv.Itoa(i+1) {
			return All(lang)[i], true
		}
	}
	return nil, false
}

// maxBytes is the limit on a lesson's file.
const maxBytes = 128 << 10

// Load reads a lesson from a file. Its screens can read the files beside it, and no others.
func Load(path string) (*Lesson, error) {
	file, err := disk.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // only read
	limited := &io.LimitedReader{R: file, N: maxBytes + 1}
	text, err := recorded.Open(limited, 0, "")
	unreadable, isUnreadable := errors.AsType[*recorded.Question](err)
	switch {
	case limited.N == 0:
		return nil, locale.Say("larger than the limit of 128 KiB")
	case isUnreadable:
		where := Passage{Line: max(unreadable.Line, 1)}
		return nil, where.blame(locale.Say("this is not Unicode text; save the file as UTF-8"))
	case err != nil:
		return nil, err
	}
	l, err := Parse(text.Text())
	if err != nil {
		return nil, err
	}
	l.ID, l.files = path, lab.FilesIn(filepath.Dir(path))
	return l, nil
}

// Files is the lesson's own file, if it has one, and the data that its steps have read so far.
func (l *Lesson) Files() []string {
	if l.Number > 0 {
		return nil
	}
	return append(l.files.Paths(), l.ID)
}
