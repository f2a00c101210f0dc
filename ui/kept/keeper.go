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

// Keeper writes the files of one run. It takes one call at a time.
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

// Draft is text that was typed or pasted on a screen, and has not been read yet.
type Draft struct {
	Screen, Text string
}

// Keep makes the sessions, and the draft if it has any text, all that this run keeps.
func (k *Keeper) Keep(sessions []lab.Session, draft Draft) error {
	run, used := journal{Version: version}, map[any]bool{}
	for _, session := range sessions {
		state, err := k.state(session.Unpinned()) // a pinned state's data were kept while it was live
		if err != nil {
			return err
		}
		run.States, used[session.Data().ID] = append(run.States, state), true
	}
	run.add(draft)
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

// add puts a draft with the latest state, or in one of its own if it is for another screen.
func (j *journal) add(draft Draft) {
	if draft.Text == "" {
		return
	}
	if len(j.States) == 0 || j.States[len(j.States)-1].Screen != draft.Screen {
		j.States = append(j.States, State{Screen: draft.Screen, Replay: "thumbtack " + draft.Screen})
	}
	j.States[len(j.States)-1].Draft = draft.Text
}

func (k *Keeper) state(session lab.Session) (State, error) {
	filed, err := k.Filed(session)
	state := State{Screen: session.About().Name, Flags: filed.Flags(), Replay: filed.Replay()}
	if session.Data().Unsaved != nil {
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
	if err := disk.Remove(path); k.fault == nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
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
