package lab

import (
	"io"
	"os"
	"strings"

	"thumbtack/sim/recorded"
	"thumbtack/ui/locale"
)

// FileError is a file that cannot be used, as opposed to a wrong flag.
type FileError struct {
	locale.Message
}

// Unwrap gives the message, for translation.
func (e FileError) Unwrap() error { return e.Message }

// origin is where recorded data came from, and how they were read.
type origin struct {
	path    string // "-" is standard input; "" is no file
	options recorded.Options
	how     []recorded.Message
}

func (o origin) onDisk() bool { return o.path != "" && o.path != "-" }

// settings is --data, the given flags for reading it, and --encoding.
func (o *origin) settings(help locale.Text, active bool, reading ...Setting) []Setting {
	all := append([]Setting{text(&o.path, "a file's name, or - for standard input", nil).flag("data", help)}, reading...)
	all = append(all, text(&o.options.Encoding, "an encoding's name, such as euc-kr or windows-1252", recorded.KnownEncoding).
		flag("encoding", "the file's encoding, if it is not Unicode"))
	for i := range all {
		all[i].idle = !active
	}
	return all
}

const aColumn locale.Text = "a column's name or number"

// load reads the file, if one was named, with a reader from sim/recorded.
// Without one it refuses the flags for reading it.
func load[T any](o *origin, g given, stdin io.Reader, read func(io.Reader, recorded.Options) (T, []recorded.Message, error)) (data T, err error) {
	if o.path == "" {
		if flag := g.first("column", "head-label", "rows", "x", "y", "encoding"); flag != "" {
			err = locale.Say("%s says how to read a file, so it needs --data", dashed(flag))
		}
		return data, err
	}
	var name any = locale.Text("standard input")
	if o.onDisk() {
		name = locale.Safe(o.path)
		file, err := os.Open(o.path)
		if err != nil {
			return data, FileError{locale.Say("%s: %s", name, err)}
		}
		defer file.Close() //nolint:errcheck // only read
		if info, err := file.Stat(); err == nil && !info.Mode().IsRegular() {
			o.path = "-" // a pipe cannot be read a second time
		}
		stdin = file
	}
	if data, o.how, err = read(stdin, o.options); err != nil {
		return data, FileError{locale.Say("%s: %s", name, err)}
	}
	return data, nil
}

// reading says how the data were read.
func (o origin) reading() locale.Message {
	said := locale.Say("%s", o.how[0])
	for _, clause := range o.how[1:] {
		said = locale.Say("%s; %s", said, clause)
	}
	return said
}

// badPaste is the remark on a paste that cannot be read.
func badPaste(err error) error {
	if strings.Contains(err.Error(), " --") {
		return locale.Say("Nothing was pasted: %s. Flags need a file: save it, and start with --data.", err)
	}
	return locale.Say("Nothing was pasted: %s", err)
}

// showFirst applies -n to a record of the given length: all of it unless given.
func showFirst(n *int64, g given, length int64) error {
	if !g.has("n") {
		*n = length
	}
	if *n > length {
		return Refuse("-n", locale.Count(*n), locale.Say("at most %s, the length of the record", locale.Count(length)))
	}
	return nil
}
