package journal

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var header = Header{Format: "numbers", Version: 1, Settings: map[string]any{"dice": []int{6, 20}}}

const firstLine = `{"format":"numbers","version":1,"settings":{"dice":[6,20]}}` + "\n"

type roll struct{ N int }

func open(t *testing.T, dir string) (j *Journal[roll], entries []string, err error) {
	note := func(text string) {
		entries = append(entries, strings.TrimPrefix(text, filepath.Join(dir, FileName)+": "))
	}
	j, err = Open(dir, header, func(r roll) error {
		if slices.Contains(entries, strconv.Itoa(r.N)) {
			return ErrRepeat
		}
		note(strconv.Itoa(r.N))
		return nil
	}, note)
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

func TestEveryLineIsReadOrReported(t *testing.T) {
	const one, two, cut = `{"N":1}` + "\n", `{"N":2}`, "line 3: it was cut short, and its work is done again"
	for _, c := range []struct{ text, read, kept string }{
		{one + two[:4], "1; " + cut, one},
		{one + two[:1] + "\x00\x00", "1; " + cut, one},
		{one + two, "1; 2", one + two + "\n"},
		{one + one, "1; line 3: " + ErrRepeat.Error(), one + one},
	} {
		dir, path := folderWith(t, firstLine+c.text)
		j, entries, err := open(t, dir)
		if err != nil || strings.Join(entries, "; ") != c.read {
			t.Fatalf("%q: %q, %v", c.text, entries, err)
		}
		err = j.Append(roll{4})
		if got, _ := os.ReadFile(path); string(got) != firstLine+c.kept+`{"N":4}`+"\n" || err != nil {
			t.Errorf("%q became %q, %v", c.text, got, err)
		}
	}
}

func TestARefusedJournalIsLeftAlone(t *testing.T) {
	for text, want := range map[string]string{
		strings.Replace(firstLine, "20", "8", 1):      `different command: dice.2 was "8" and is now "20"`,
		strings.Replace(firstLine, "20", "20,4", 1):   `dice.3 was "4" and is now ""`,
		strings.Replace(firstLine, `n":1`, `n":2`, 1): "version 2",
		"my notes\n":                        "not a journal",
		"my notes":                          "not a journal",
		firstLine + "{}\nrubbish\n{}\n":     "line 3 is damaged",
		`{"format":"mine"}`:                 "not a journal",
		firstLine + "my notes":              "line 2 is damaged",
		firstLine + `{"M":1}` + "\n":        `line 2 is damaged; delete it to have its work done again: json: unknown field "M"`,
		firstLine + `{"N":1}{"N":2}` + "\n": "line 2 is damaged",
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
