package data

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Extension ends the name of a batch's file.
const Extension = ".games"

// Path returns the name of a batch's file in a run's folder.
func Path(dir string, number int) string {
	return filepath.Join(dir, fmt.Sprintf("%06d%s", number, Extension))
}

// Files lists the batches in a folder, in order.
func Files(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	var files []string
	for _, e := range entries {
		if strings.HasSuffix(e.Name(), Extension) {
			files = append(files, filepath.Join(dir, e.Name()))
		}
	}
	return files, err
}

// Read is Decode for a path.
func Read(path string) (*Batch, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	b, err := Decode(file)
	if err != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return b, errors.Join(err, file.Close())
}
