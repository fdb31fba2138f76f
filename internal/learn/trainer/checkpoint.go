package trainer

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"slices"

	"careen/internal/sys/files"
)

const (
	checkpointFormat  = "careen checkpoint"
	checkpointVersion = 2
)

// checkpoint is a state with what it belongs to. It is stored as a gob, which from version 2 on its CRC-32 follows.
type checkpoint struct {
	Format  string
	Version int
	// Run says in words all that decides the training, but for Hindsight, the λ of TD(λ), which version 1 lacks.
	Run       string
	Hindsight float64
	State     state
}

// restore replaces a fresh state by the one in a file, if there is one.
func (s *state) restore(path, run string, lambda float64) error {
	file, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	var c checkpoint
	n := len(s.Weights)
	rest := bytes.NewReader(file)
	switch err := gob.NewDecoder(rest).Decode(&c); {
	case err != nil || c.Format != checkpointFormat || c.Version == 1 && rest.Len() > 0 ||
		c.Version == checkpointVersion && !bytes.Equal(file, withChecksum(file[:len(file)-rest.Len()])):
		return fmt.Errorf("%s is not a checkpoint of Careen's, or is damaged; delete it to begin again", path)
	case c.Version < 1 || c.Version > checkpointVersion:
		return fmt.Errorf("%s: its format has version %d, and this program reads version %d", path, c.Version, checkpointVersion)
	case c.Version > 1 && c.Hindsight != lambda:
		return fmt.Errorf("%s belongs to a different command: it has --hindsight %v; repeat that command or delete the file", path, c.Hindsight)
	case c.Run != run || len(c.State.Weights) != n || len(c.State.Mean) != n || len(c.State.Square) != n:
		return fmt.Errorf("%s belongs to a different command: it has %s, and this one %s; repeat that command or delete the file", path, c.Run, run)
	}
	copy(s.Weights, c.State.Weights) // the model shares them
	s.Epochs, s.Steps, s.Mean, s.Square = c.State.Epochs, c.State.Steps, c.State.Mean, c.State.Square
	return nil
}

func (s *state) save(path, run string, lambda float64) error {
	var file bytes.Buffer
	if err := gob.NewEncoder(&file).Encode(checkpoint{checkpointFormat, checkpointVersion, run, lambda, *s}); err != nil {
		return err
	}
	return files.Replace(path, withChecksum(file.Bytes()))
}

func withChecksum(content []byte) []byte {
	return binary.LittleEndian.AppendUint32(slices.Clip(content), crc32.ChecksumIEEE(content))
}
