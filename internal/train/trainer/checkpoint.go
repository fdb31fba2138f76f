package trainer

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"careen/internal/files"
)

const (
	checkpointFormat  = "careen checkpoint"
	checkpointVersion = 1
)

// checkpoint is a state with what it belongs to. It is stored as a gob.
type checkpoint struct {
	Format  string
	Version int
	// Run says in words all that decides the training.
	Run   string
	State state
}

// restore replaces a fresh state by the one in a file, if there is one.
func (s *state) restore(path, run string) error {
	file, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	var c checkpoint
	n := len(s.Weights)
	switch err := gob.NewDecoder(bytes.NewReader(file)).Decode(&c); {
	case err != nil || c.Format != checkpointFormat:
		return fmt.Errorf("%s is not a checkpoint of Careen's, or is damaged; delete it to begin again", path)
	case c.Version != checkpointVersion:
		return fmt.Errorf("%s: its format has version %d, and this program reads version %d", path, c.Version, checkpointVersion)
	case c.Run != run || len(c.State.Weights) != n || len(c.State.Mean) != n || len(c.State.Square) != n:
		return fmt.Errorf("%s belongs to a different command: it has %s, and this one %s; repeat that command or delete the file", path, c.Run, run)
	}
	copy(s.Weights, c.State.Weights) // the model shares them
	s.Epochs, s.Steps, s.Mean, s.Square = c.State.Epochs, c.State.Steps, c.State.Mean, c.State.Square
	return nil
}

func (s *state) save(path, run string) error {
	var file bytes.Buffer
	if err := gob.NewEncoder(&file).Encode(checkpoint{checkpointFormat, checkpointVersion, run, *s}); err != nil {
		return err
	}
	return files.Replace(path, file.Bytes())
}
