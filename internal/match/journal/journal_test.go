package journal

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var header = Header{Format: "numbers", Version: 1, Settings: map[string]any{"dice": []int{6, 20}}}

const firstLine = `{"format":"numbers","version":1,"settings":{"dice":[6,20]}}` + "\n"

func open(t *testing.T, dir string) (j *Journal[int], entries []int, err error) {
	j, err = Open(dir, header, func(n int) error {
		entries = append(entries, n)
		return nil
	})
	if err == nil {
		t.Cleanup(func() { _ = j.Close() })
	}
	return j, entries, err
}

func folderWith(t *testing.T, text string) (dir, path string) {
	dir = t.TempDir()
	path = filepath.Join(dir, FileName)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir, path
}

func TestHalfALineIsDropped(t *testing.T) {
	dir, path := folderWith(t, firstLine+"11\n22\n3333")
	j, entries, err := open(t, dir)
	if err != nil || !slices.Equal(entries, []int{11, 22}) {
		t.Fatal(entries, err)
	}
	err = j.Append(4)
	if got, _ := os.ReadFile(path); string(got) != firstLine+"11\n22\n4\n" || err != nil {
		t.Errorf("%q, %v", got, err)
	}
}

func TestARefusedJournalIsLeftAlone(t *testing.T) {
	for text, want := range map[string]string{
		strings.Replace(firstLine, "20", "8", 1):      `different command: dice.2 was "8" and is now "20"`,
		strings.Replace(firstLine, "20", "20,4", 1):   `dice.3 was "4" and is now ""`,
		strings.Replace(firstLine, `n":1`, `n":2`, 1): "version 2",
		"my notes\n":                  "not a journal",
		"my notes":                    "not a journal",
		firstLine + "1\nrubbish\n3\n": "line 3 is damaged",
	} {
		dir, path := folderWith(t, text)
		_, _, err := open(t, dir)
		if got, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), want) || string(got) != text {
			t.Errorf("%q: %v, leaving %q; want %q", text, err, got, want)
		}
	}
}

func TestAFolderServesOneRunAtATime(t *testing.T) {
	dir := t.TempDir()
	if _, _, err := open(t, dir); err != nil {
		t.Fatal(err)
	}
	if _, _, err := open(t, dir); err == nil || !strings.Contains(err.Error(), "in use") {
		t.Errorf("the second run got %v", err)
	}
}
