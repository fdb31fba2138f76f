package files

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
)

// Replace writes a file at one stroke, so that a crash or a full disk leaves the old one whole. The file keeps its
// permissions, and a link to it stays a link. It is for names that the program has chosen; see [Output] for others.
func Replace(path string, data []byte) error {
	return withDraft(path, func(draft *os.File, target string) error {
		_, err := draft.Write(data)
		if err = cmp.Or(err, draft.Sync(), draft.Close()); err == nil {
			err = os.Rename(draft.Name(), target)
		}
		return cmp.Or(err, syncFolder(filepath.Dir(target)))
	})
}

// withDraft lends an empty file that can take the place of the one to which a path leads.
func withDraft(path string, use func(draft *os.File, target string) error) error {
	target, mode := path, os.FileMode(0o666)
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		return fmt.Errorf("%s: it is not a file", path)
	}
	if _, err := os.Lstat(path); err == nil {
		if target, err = filepath.EvalSymlinks(path); err != nil {
			return fmt.Errorf("%s: it is a link that leads to no file", path)
		}
		if old != nil {
			mode = old.Mode().Perm()
		}
	}
	if mode&0o200 == 0 {
		return fmt.Errorf("%s: it is read-only", path)
	}
	draft, err := os.OpenFile(target+"."+rand.Text()[:8]+".tmp", os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err == nil {
		if old != nil {
			_ = draft.Chmod(mode) // This undoes the umask, where the file system has permissions.
		}
		err = use(draft, target)
		_, _ = draft.Close(), os.Remove(draft.Name()) // Both fail once it has taken the place.
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, cmp.Or(errors.Unwrap(err), err)) // without the draft's name
	}
	return nil
}

// Open opens a file with the flags of os.OpenFile, or makes one whose name outlasts a loss of power.
func Open(path string, flag int) (*os.File, error) {
	_, missing := os.Stat(path)
	file, err := os.OpenFile(path, flag|os.O_CREATE, 0o666)
	if err != nil || missing == nil {
		return file, err
	}
	if err := syncFolder(filepath.Dir(path)); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

// syncFolder puts a folder's names on the disk, where the system has a way to.
func syncFolder(dir string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	folder, err := os.Open(dir)
	if err == nil {
		err = errors.Join(folder.Sync(), folder.Close())
	}
	if errors.Is(err, os.ErrPermission) || errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported) {
		return nil
	}
	return err
}
