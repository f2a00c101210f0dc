package kept

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"

	"thumbtack/ui/disk"
)

// Progress is how far someone has come in one lesson.
type Progress struct {
	Started bool `json:"-"` // the lesson has been opened

	Version int   `json:"version"`
	Step    int   `json:"step"` // from 0, where it opens next
	Done    bool  `json:"done"` // its last step has been reached
	Seed    int64 `json:"seed"`

	Recorded string `json:"recorded,omitempty"` // the replay line of any data that were put in at that step
}

// progressPath is a file for each lesson, so that two runs at once lose nothing. The name is an ID, or a whole path.
func (k *Keeper) progressPath(name string) string {
	if filepath.IsAbs(name) {
		name = fmt.Sprintf("%x", sha256.Sum256([]byte(name)))
	}
	return filepath.Join(string(k.folder), "progress", name+".json")
}

// Progress is not Started for a lesson that has not been opened, or whose file cannot be read.
func (k *Keeper) Progress(name string) Progress {
	var p Progress
	text, err := disk.ReadFile(k.progressPath(name))
	if err == nil {
		err = json.Unmarshal(text, &p)
	}
	if err != nil || k.fault != nil || p.Version != version {
		return Progress{}
	}
	p.Started = true
	return p
}

// KeepProgress can be called while Keep is at work.
func (k *Keeper) KeepProgress(name string, p Progress) error {
	p.Version = version
	return k.write(k.progressPath(name), func(w io.Writer) error { return json.NewEncoder(w).Encode(p) })
}
