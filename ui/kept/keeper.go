package kept

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"strconv"
	"time"

	"thumbtack/ui/disk"
	"thumbtack/ui/lab"
)

// Keeper writes the files of one run. Keep and Filed must not run at the same time.
type Keeper struct {
	folder Folder
	fault  error          // why there is no folder, if there is none
	stem   string         // of its files' paths
	files  map[any]string // of the data that need one, by their ID
	count  int            // of the files so far
}

// NewKeeper writes nothing until there is something to keep. It takes the results of UserFolder.
func NewKeeper(folder Folder, fault error) *Keeper {
	name := time.Now().Format("2006-01-02-150405-") + rand.Text()[:8]
	return &Keeper{folder: folder, fault: fault, stem: filepath.Join(string(folder), name), files: map[any]string{}}
}

// Entry is a state to keep.
type Entry struct {
	Session lab.Session
	Draft   string // text that was typed or pasted on its screen, and has not been read yet
}

// Keep makes the entries all that this run keeps.
func (k *Keeper) Keep(entries []Entry) error {
	run, used := journal{Version: version}, map[any]bool{}
	for _, entry := range entries {
		state, err := k.state(entry.Session.Unpinned()) // a pinned state's data were kept while it was live
		if err != nil {
			return err
		}
		state.Draft = entry.Draft
		run.States = append(run.States, state)
		used[entry.Session.Data().ID] = true
	}
	if err := k.replace(run); err != nil {
		return err
	}
	for id, path := range k.files {
		if !used[id] { // a longer record has taken its place
			_ = disk.Remove(path)
			delete(k.files, id)
		}
	}
	return nil
}

// state is just the screen if its data are simulated, or in a file of the user's, which may move.
func (k *Keeper) state(session lab.Session) (State, error) {
	screen, data := session.About().Name, session.Data()
	if canReopen := data.Unfiled || filepath.Dir(data.Source.Path) == string(k.folder); !canReopen {
		return State{Screen: screen, Replay: "thumbtack " + screen}, nil
	}
	filed, err := k.Filed(session)
	state := State{Screen: screen, Flags: filed.Flags(), Replay: filed.Replay()}
	if data.Unsaved != nil {
		state.Flags["data"] = filepath.Base(state.Flags["data"])
	}
	return state, err
}

func (k *Keeper) replace(run journal) error {
	path := k.stem + ".json"
	if len(run.States) > 0 {
		return k.write(path, func(w io.Writer) error {
			encoder := json.NewEncoder(w)
			encoder.SetIndent("", "  ")
			return encoder.Encode(run)
		})
	}
	if hasNoFolder := k.fault != nil; hasNoFolder {
		return nil
	}
	err := disk.Remove(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// Filed is the session with its data in a file, if its replay line needs that.
func (k *Keeper) Filed(session lab.Session) (lab.Session, error) {
	for _, data := range session.Unsaved() {
		if k.files[data.ID] == "" {
			k.count++
			path := k.stem + "-" + strconv.Itoa(k.count) + ".csv"
			if err := k.write(path, data.Unsaved); err != nil {
				return session, err
			}
			k.files[data.ID] = path
		}
		session = session.SavedAs(data, k.files[data.ID])
	}
	return session, nil
}

func (k *Keeper) write(path string, write func(io.Writer) error) error {
	if k.fault != nil {
		return k.fault
	}
	return disk.Keep(path, write)
}
