// Package files reads and writes whole files with the care that a user's files need.
//
// A command writes to a path that a user has named only through an [Output], and works in a folder only under its
// [Lock].
package files

import (
	"fmt"
	"os"
)

// Read reads a regular file of at most so many megabytes. Anything else might never end.
func Read(path string, megabytes int64) ([]byte, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a file", path)
	case info.Size() > megabytes<<20:
		return nil, fmt.Errorf("%s has more than %d MB", path, megabytes)
	}
	return os.ReadFile(path)
}
