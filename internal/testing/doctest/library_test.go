// Package doctest holds the docs to what they say. It has only tests.
package doctest

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"careen/internal/testing/need"
)

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// block returns a page's first block of code in a language.
func block(t *testing.T, page, language string) string {
	t.Helper()
	found := regexp.MustCompile("(?s)```" + language + "\n(.*?)```").FindStringSubmatch(page)
	if found == nil {
		t.Fatalf("the page has no block of %s", language)
	}
	return found[1]
}

func TestTheLibraryPageBuildsOutsideTheCheckout(t *testing.T) {
	root, dir := need.Root(t), t.TempDir()
	page := read(t, filepath.Join(root, "docs", "library.md"))
	_, want, _ := strings.Cut(block(t, page, "console"), "\n")
	for name, text := range map[string]string{
		"go.mod":  strings.Replace(block(t, page, "text"), "../careen", strconv.Quote(root), 1),
		"main.go": block(t, page, "go"),
		"go.sum":  read(t, filepath.Join(root, "go.sum")),
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	// The page's "go mod tidy" may fetch the tests' dependencies. With our sums, -mod=mod needs only what is cached.
	run := exec.Command("go", "run", "-mod=mod", ".")
	var log strings.Builder
	run.Dir, run.Env, run.Stderr = dir, append(os.Environ(), "GOPROXY=off", "GOWORK=off"), &log
	if got, err := run.Output(); err != nil || string(got) != want {
		t.Errorf("got %q, %v, want %q\n%s", got, err, want, &log)
	}
}
