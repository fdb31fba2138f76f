// Package files reads and writes whole files with the care that a user's files need.
//
// A command writes to a path that a user has named only through an [Output], and works in a folder only under its
// [Lock].
package files

import (
	"fmt"
	"os"

	"careen/game"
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

// maxEvalFile is well above the megabytes of the widest network.
const maxEvalFile = 16

// EvalFile is weights or a network from `careen train`.
type EvalFile struct {
	Path    string
	Content []byte
}

// ReadEvalFile reads a file without knowing which game it is for.
func ReadEvalFile(path string) (*EvalFile, error) {
	content, err := Read(path, maxEvalFile)
	if err != nil {
		return nil, err
	}
	return &EvalFile{path, content}, nil
}

// Load returns the evaluation that the file gives a game.
func (f *EvalFile) Load(v *game.Variant) (game.Evaluation, error) {
	if v.Load == nil {
		return game.Evaluation{}, fmt.Errorf("%s has no use for %s", v.Name, f.Path)
	}
	e, err := v.Load(f.Content)
	if err != nil {
		err = fmt.Errorf("%s cannot use %s: %w", v.Name, f.Path, err)
	}
	return e, err
}
