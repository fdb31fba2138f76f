package match

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"math"
	"os"
	"strings"
)

// pgnFile adds games to the end of a file, and never takes anything out of it.
//
// A match that goes on from its journal offers all its games again, in the same order. Those that the file has
// are passed over, and one that a crash has cut short is completed. A game's start time tells it from those
// of any other run.
type pgnFile struct {
	file *os.File
	// old reads the games that were there before, and last is the latest of them that was not one of ours.
	old  *bufio.Scanner
	last string
}

func openPGN(path string) (*pgnFile, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return nil, err
	}
	info, err := file.Stat()
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	f := &pgnFile{file: file, old: bufio.NewScanner(io.NewSectionReader(file, 0, info.Size()))}
	f.old.Buffer(nil, math.MaxInt)
	f.old.Split(splitGames)
	return f, nil
}

// splitGames cuts after each blank line that a tag follows.
func splitGames(data []byte, atEOF bool) (advance int, token []byte, err error) {
	if i := bytes.Index(data, []byte("\n\n[")); i >= 0 {
		return i + 2, data[:i+2], nil
	}
	if atEOF && len(data) > 0 {
		return len(data), data, nil
	}
	return 0, nil, nil
}

func (f *pgnFile) add(text string) error {
	for f.old.Scan() {
		if f.last = f.old.Text(); f.last == text {
			f.last = ""
			return nil
		}
	}
	if err := f.old.Err(); err != nil {
		return err
	}
	if rest, cutShort := strings.CutPrefix(text, f.last); cutShort {
		text = rest
	} else if !strings.HasSuffix(f.last, "\n\n") {
		text = "\n\n" + text
	}
	f.last = ""
	_, err := f.file.WriteString(text)
	return err
}

func (f *pgnFile) close() error { return f.file.Close() }
