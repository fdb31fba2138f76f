package files

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// Lock makes a folder if it is missing, sees that files can be written there, and refuses it to every other caller
// until the result is closed or the process ends.
func Lock(dir string, mode os.FileMode) (io.Closer, error) {
	if err := makeFolder(filepath.Clean(dir), mode); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(dir, "careen.lock"), flock.SetPermissions(0o666))
	if locked, err := lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, fmt.Errorf("%s is in use by another careen; stop that one, or name another folder", dir)
	}
	if err := canReplace(lock.Path()); err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	return lock, nil
}

// makeFolder is os.MkdirAll, and puts each new name on the disk.
func makeFolder(dir string, mode os.FileMode) error {
	parent := filepath.Dir(dir)
	if _, err := os.Stat(dir); !errors.Is(err, os.ErrNotExist) || parent == dir {
		return os.MkdirAll(dir, mode) // which names what is wrong, if anything is
	}
	if err := makeFolder(parent, mode); err != nil {
		return err
	}
	return errors.Join(os.MkdirAll(dir, mode), syncFolder(parent))
}
