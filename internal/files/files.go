// Package files reads and writes whole files with the care that a user's files need.
package files

import (
	"cmp"
	"crypto/rand"
	"errors"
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

// Replace writes a file at one stroke, so that a crash or a full disk leaves the old one whole.
func Replace(path string, data []byte) error {
	draft := path + "." + rand.Text()[:8] + ".tmp"
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil {
		_, err = file.Write(data)
		if err = cmp.Or(err, file.Sync(), file.Close()); err == nil {
			err = os.Rename(draft, path)
		}
		_ = os.Remove(draft) // It is still there only after a failure.
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, cmp.Or(errors.Unwrap(err), err)) // without the draft's name
	}
	return nil
}
