package files

import (
	"fmt"

	"careen/game"
)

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
