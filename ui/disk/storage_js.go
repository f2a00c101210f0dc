package disk

import (
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"strings"
	"syscall/js"
	"testing/fstest"
	"time"
)

// userFolder starts the path of each kept file, which is also its key in localStorage.
const userFolder = "/browser"

// stored is the value under such a key. Every later release must read it.
type stored struct {
	Time time.Time `json:"time"`
	Text string    `json:"text"`
}

// UserFolder is where programs keep things for the user.
func UserFolder() (string, error) { return userFolder, nil }

// withStorage turns a browser's refusal, of any storage or of more, into an error.
func withStorage(use func(storage js.Value)) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = errors.New(thrown.Get("name").String())
		default:
			panic(thrown)
		}
	}()
	use(js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")) // a plain Get cannot catch what it throws
	return nil
}

// Keep writes a file below UserFolder whole, or leaves what was there.
func Keep(path string, write func(io.Writer) error) error {
	var text strings.Builder
	err := write(&text)
	if err != nil {
		return err
	}
	value, err := json.Marshal(stored{time.Now(), text.String()})
	if err != nil {
		return err
	}
	return withStorage(func(storage js.Value) { storage.Call("setItem", path, string(value)) })
}

// Remove removes a kept file.
func Remove(path string) error {
	return withStorage(func(storage js.Value) { storage.Call("removeItem", path) })
}

func load(path string) (*fstest.MapFile, error) {
	var value js.Value
	err := withStorage(func(storage js.Value) { value = storage.Call("getItem", path) })
	if err != nil {
		return nil, err
	}
	if value.IsNull() {
		return nil, fs.ErrNotExist
	}
	var file stored
	err = json.Unmarshal([]byte(value.String()), &file)
	return &fstest.MapFile{Data: []byte(file.Text), ModTime: file.Time}, err
}

// ReadDir lists a folder of kept files.
func ReadDir(folder string) ([]fs.DirEntry, error) {
	files := fstest.MapFS{}
	err := withStorage(func(storage js.Value) {
		for i := range storage.Length() {
			path := storage.Call("key", i).String()
			name, isInside := strings.CutPrefix(path, folder+"/")
			if !isInside {
				continue
			}
			file, err := load(path)
			if err == nil {
				files[name] = file
			}
		}
	})
	if err != nil {
		return nil, err
	}
	return files.ReadDir(".")
}
