package tuner

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"careen/internal/testing/need"
)

// The make targets write over the shipped files, so those must count as the tuner's own.
func TestOnlyUneditedWeightsAreTheTunersOwn(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(need.Root(t), "variant", "trained", "*.json"))
	if len(paths) == 0 {
		t.Fatal("there are no shipped weights")
	}
	for _, path := range paths {
		file, err := os.ReadFile(path)
		if err != nil || !File.Matches(file) {
			t.Fatalf("%s is not the tuner's (%v)", path, err)
		}
		sealed := seal(layout.FindSubmatch(file)[1])
		if !File.Matches(sealed) || File.Matches(bytes.Replace(sealed, []byte(": ["), []byte(": [1"), 1)) {
			t.Errorf("%s: the seal does not tell an edit", path)
		}
		if File.Matches(bytes.ReplaceAll(file, []byte("\n"), []byte("\r\n"))) {
			t.Errorf("%s: an editor's copy is taken for the tuner's", path)
		}
	}
}
