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
	checkpointVersion = 3
)

// checkpoint is a state with what it belongs to. It is stored as a gob, which from version 2 on its CRC-32 follows.
// From version 3 on the weights have factors.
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
	rest := bytes.NewReader(file)
	switch err := gob.NewDecoder(rest).Decode(&c); {
	case err != nil || c.Format != checkpointFormat || c.Version == 1 && rest.Len() > 0 ||
		c.Version > 1 && c.Version <= checkpointVersion && !bytes.Equal(file, withChecksum(file[:len(file)-rest.Len()])):
		return fmt.Errorf("%s is not a checkpoint of Careen's, or is damaged; delete it to begin again", path)
	case c.Version < 1 || c.Version > checkpointVersion:
		return fmt.Errorf("%s: its format has version %d, and this program reads version %d", path, c.Version, checkpointVersion)
	case c.Version > 1 && c.Hindsight != lambda:
		return fmt.Errorf("%s belongs to a different command: it has --hindsight %v; repeat that command or delete the file", path, c.Hindsight)
	case c.Run != run || !c.fits(len(s.Weights)):
		return fmt.Errorf("%s belongs to a different command: it has %s, and this one %s; repeat that command or delete the file", path, c.Run, run)
	}
	copy(s.Weights, c.State.Weights)
	copy(s.Mean, c.State.Mean)
	copy(s.Square, c.State.Square)
	s.Epochs, s.Steps = c.State.Epochs, c.State.Steps
	return nil
}

// fits reports whether the state is one of so many weights, of which an early version lacks the last.
func (c *checkpoint) fits(weights int) bool {
	n := len(c.State.Weights)
	return len(c.State.Mean) == n && len(c.State.Square) == n && (n == weights || n < weights && c.Version < 3)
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
