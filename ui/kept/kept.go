// Package kept holds what people typed, recorded or pasted, from one run to the
// next. Each run has files of its own, so that two at once lose nothing.
package kept

import (
	"encoding/json"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"thumbtack/ui/disk"
	"thumbtack/ui/lab/setting"
	"thumbtack/ui/locale"
)

// version is that of the format, which every later release must read.
const version = 1

// journal is the file of one run.
type journal struct {
	Version int     `json:"version"`
	States  []State `json:"states"` // the latest last
}

// State is a screen with a person's own data.
type State struct {
	Screen string        `json:"screen"`
	Flags  setting.Given `json:"flags"`           // those of the replay line; a relative path is within the folder
	Replay string        `json:"replay"`          // for people to read
	Draft  string        `json:"draft,omitempty"` // text that was typed or pasted, and not yet read
	Time   time.Time     `json:"-"`               // when its run last kept anything
	File   string        `json:"-"`               // that it was read from
}

// Folder is where the files are.
type Folder string

// UserFolder is the one in the user's configuration folder.
func UserFolder() (Folder, error) {
	config, err := disk.UserFolder()
	return Folder(filepath.Join(config, "thumbtack", "kept")), err
}

// States yields all that are kept, the latest first, and an error for each file that cannot be read.
func (f Folder) States(yield func(State, error) bool) {
	files, err := f.journals()
	if err != nil {
		yield(State{}, locale.Say("%s: %s", locale.Safe(string(f)), err))
		return
	}
	for _, file := range files {
		states, err := f.read(file)
		if err != nil && !yield(State{}, err) {
			return
		}
		for _, state := range slices.Backward(states) {
			if !yield(state, nil) {
				return
			}
		}
	}
}

// journals lists the runs' files, the latest first.
func (f Folder) journals() ([]fs.FileInfo, error) {
	entries, err := disk.ReadDir(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var files []fs.FileInfo
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), ".json") {
			continue
		}
		if info, err := entry.Info(); err == nil { // or else its run has just removed it
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	return files, err
}

func (f Folder) read(file fs.FileInfo) ([]State, error) {
	path := filepath.Join(string(f), file.Name())
	var run journal
	text, err := disk.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(text, &run)
	}
	if err == nil && run.Version != version {
		err = locale.Say("it was written by another release")
	}
	if err != nil {
		return nil, locale.Say("%s: %s", locale.Safe(path), err)
	}
	for i, state := range run.States {
		run.States[i].Time = file.ModTime()
		run.States[i].File = path
		if state.Flags.Has("data") && !filepath.IsAbs(state.Flags["data"]) {
			state.Flags["data"] = filepath.Join(string(f), state.Flags["data"])
		}
	}
	return run.States, nil
}
