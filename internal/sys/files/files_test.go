package files

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestReadRefusesWhatMightNeverEnd(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "large")
	if err := Replace(path, make([]byte, 1<<20+1)); err != nil {
		t.Fatal(err)
	}
	if content, err := Read(path, 2); len(content) != 1<<20+1 {
		t.Errorf("read %d bytes: %v", len(content), err)
	}
	for path, want := range map[string]string{path: " has more than 1 MB", folder: " is not a file"} {
		if _, err := Read(path, 1); err == nil || err.Error() != path+want {
			t.Errorf("%s: %v, want%s", path, err, want)
		}
	}
}

func TestAFailedWriteLeavesNothing(t *testing.T) {
	folder := t.TempDir()
	if err := os.MkdirAll(filepath.Join(folder, "taken", "inner"), 0o700); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"taken", filepath.Join("missing", "game.pgn")} {
		path := filepath.Join(folder, name)
		err := Replace(path, []byte("1. e4"))
		if left, _ := os.ReadDir(folder); err == nil || !strings.HasPrefix(err.Error(), path+": ") || len(left) != 1 {
			t.Errorf("%s: %v, leaving %v", name, err, left)
		}
	}
}
