package data

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

const extension = ".games"

// Path returns the name of a batch's file in a run's folder.
func Path(dir string, number int) string {
	return filepath.Join(dir, fmt.Sprintf("%06d%s", number, extension))
}

// Files lists the batches in a folder, in order.
func Files(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	var files []string
	for _, e := range entries {
		if strings.HasSuffix(e.Name(), extension) {
			files = append(files, filepath.Join(dir, e.Name()))
		}
	}
	return files, err
}

// Read reads one file.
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
