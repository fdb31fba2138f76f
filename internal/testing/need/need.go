// Package need finds what a test needs from outside the repository. A test that cannot have it is skipped,
// unless CI is set to true: then it fails.
package need

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Program returns the path of an installed program. Debian keeps chess programs and servers off the usual PATH.
func Program(t testing.TB, name string) string {
	t.Helper()
	for _, candidate := range []string{name, "/usr/games/" + name, "/usr/sbin/" + name} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	missing(t, "the program "+name+" is not installed")
	return ""
}

// NodeModule returns the path of a package from npm, in one of the folders that NODE_PATH lists.
func NodeModule(t testing.TB, name string) string {
	t.Helper()
	for _, folder := range filepath.SplitList(os.Getenv("NODE_PATH")) {
		if _, err := os.Stat(filepath.Join(folder, name)); err == nil {
			return filepath.Join(folder, name)
		}
	}
	missing(t, "NODE_PATH does not have the package "+name)
	return ""
}

// Shared returns the path of a file in the folder "shared" beside the repository, which holds other people's data.
func Shared(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join(Root(t), "..", "shared", name)
	if _, err := os.Stat(path); err != nil {
		missing(t, "../shared/"+name+" is not there")
	}
	return path
}

// Root returns the repository's top folder.
func Root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	t.Fatal("no folder above the test has a go.mod")
	return ""
}

func missing(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}

// Thorough reports whether CAREEN_THOROUGH asks for the runs that take minutes.
func Thorough() bool { return os.Getenv("CAREEN_THOROUGH") != "" }

// Must returns a value that a test cannot do without, or panics.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
