package ui

import (
	"os"
	"path/filepath"
	"testing"
)

func TestSavingNeverOverwrites(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("thumbtack-flip-1.png", []byte("mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	open(t, "flip --flips HHT").keys("e").sees("Saved thumbtack-flip-2.svg")
	files, _ := filepath.Glob("*")
	if mine, _ := os.ReadFile(files[0]); len(files) != 4 || string(mine) != "mine" {
		t.Errorf("files %v, the first holding %q", files, mine)
	}
	open(t, "flip --data thumbtack-flip-2.csv").sees("H H T")
}

func TestAFailedSaveLosesNothing(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	if err := os.Remove(folder); err != nil {
		t.Skip("this system cannot remove the current folder")
	}
	open(t, "flip --flips HHT").keys("e").sees("Nothing was saved", "N = 3")
}
