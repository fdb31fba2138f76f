package files

import (
	"os"
	"runtime"
	"strings"
	"testing"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
}

const aGame = "[Event \"?\"]\n\n1. e4 *\n"

// inFolder moves to a new folder with a game, and links to it.
func inFolder(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links and permissions are Unix's")
	}
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("in.pgn", []byte(aGame), 0o600), os.Symlink("in.pgn", "soft.pgn"), os.Link("in.pgn", "hard.pgn"))
}

func TestAnOutputIsRefused(t *testing.T) {
	inFolder(t)
	must(t, os.WriteFile("notes.txt", []byte("1. buy milk\n"), 0o600), os.WriteFile("locked.pgn", []byte(aGame), 0o400),
		os.Symlink("nowhere", "broken.pgn"), os.Mkdir("folder", 0o700))
	for path, want := range map[string]string{
		"in.pgn": "being read", "folder/../in.pgn": "being read", "soft.pgn": "being read", "hard.pgn": "being read",
		"notes.txt": "is not a PGN file", "locked.pgn": "read-only", "broken.pgn": "leads to no file",
		"folder": "not a file", os.DevNull: "not a file", "missing/out.pgn": "no such file",
	} {
		before, _ := os.ReadFile(path)
		o := Output{path, PGN, []string{"", "in.pgn"}}
		for _, err := range []error{o.Check(), o.Replace([]byte("new"))} {
			if err == nil || !strings.HasPrefix(err.Error(), path) || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: %v, want %q", path, err, want)
			}
		}
		if after, _ := os.ReadFile(path); string(after) != string(before) {
			t.Errorf("%s became %q", path, after)
		}
	}
	for _, path := range []string{"hard.pgn", "notes.txt"} {
		if _, err := (Output{path, PGN, []string{"in.pgn"}}).Append(); err == nil {
			t.Errorf("%s was opened", path)
		}
	}
}

func TestAnOutputIsAllowed(t *testing.T) {
	inFolder(t)
	for _, old := range []string{"", "\ufeff\r\n", aGame, "\ufeff" + aGame, "My games\r\n\r\n" + aGame, "1.Nf3 d5", "[Eve"} {
		o := Output{"out.pgn", PGN, []string{"in.pgn"}}
		must(t, os.WriteFile(o.Path, []byte(old), 0o600), o.Check())
		file, err := o.Append()
		must(t, err)
		_, err = file.WriteString("more")
		must(t, err, file.Close())
		if got, _ := os.ReadFile(o.Path); string(got) != old+"more" {
			t.Errorf("%q became %q", old, got)
		}
	}
	must(t, Output{Path: "new.pgn"}.Check())
	if left, _ := os.ReadDir("."); len(left) != 4 {
		t.Errorf("the folder has %v", left)
	}
}

func TestReplaceKeepsLinksAndPermissions(t *testing.T) {
	inFolder(t)
	for _, mode := range []os.FileMode{0o600, 0o666} {
		must(t, os.Chmod("in.pgn", mode), Replace("soft.pgn", []byte(mode.String())))
		got, _ := os.ReadFile("in.pgn")
		if info, _ := os.Stat("soft.pgn"); info.Mode() != mode || string(got) != mode.String() {
			t.Errorf("%v became %v, with %q", mode, info.Mode(), got)
		}
	}
}

func TestAFolderServesOneAtATime(t *testing.T) {
	inFolder(t)
	first, err := Lock("a/b/", 0o700)
	must(t, err, os.Symlink("a/b", "link"))
	if _, err := Lock("link", 0o700); err == nil || !strings.HasPrefix(err.Error(), "link is in use") {
		t.Errorf("the second got %v", err)
	}
	must(t, first.Close())
	third, err := Lock("link", 0o700)
	must(t, err)
	must(t, third.Close())
	if _, err := Lock("in.pgn", 0o700); err == nil || !strings.Contains(err.Error(), "not a directory") {
		t.Errorf("a file got %v", err)
	}
}
