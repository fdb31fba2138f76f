// Package journal keeps the finished work of a long run in a folder, so that the same command can go on after
// a crash or a full disk.
//
// The file holds a line of JSON for the run's settings, then an object for each entry. Whatever a crash leaves half
// written is dropped when the journal is next opened.
package journal

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"careen/internal/sys/files"
	"careen/internal/sys/version"
)

// FileName is the journal's name in its folder.
const FileName = "journal.jsonl"

// ErrRepeat is a replay's answer to an entry that it has had before.
var ErrRepeat = errors.New("it repeats a game, which counts once")

// Journal is a file of entries that only grows.
type Journal[Entry any] struct {
	file   *os.File
	lock   io.Closer
	header Header
}

// Open begins a journal in dir, or calls replay with each entry of the one that is there. It refuses a folder
// that is in use, or whose journal has another header. It tells warn of the lines that do not count.
func Open[Entry any](dir string, header Header, replay func(Entry) error, warn func(string)) (*Journal[Entry], error) {
	lock, err := files.Lock(dir, 0o777)
	if err != nil {
		return nil, err
	}
	j, path := &Journal[Entry]{lock: lock, header: header}, filepath.Join(dir, FileName)
	if j.file, err = files.Open(path, os.O_RDWR); err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	err = j.resume(replay, func(number int, why error) {
		if warn != nil {
			warn(fmt.Sprintf("%s: line %d: %v", path, number, why))
		}
	})
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), j.Close())
	}
	return j, nil
}

// Replay calls replay with each entry once more.
func (j *Journal[Entry]) Replay(replay func(Entry) error) error {
	if _, err := j.file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	return j.resume(replay, func(int, error) {}) // Open has warned.
}

// resume reads the lines, and leaves the file ready for the next. Since a person may have deleted a damaged one, it
// allows for an editor's byte-order mark, for blank lines and for a last line with no end.
func (j *Journal[Entry]) resume(replay func(Entry) error, skip func(line int, why error)) error {
	lines, size, ended := bufio.NewReader(j.file), int64(0), true
	for number := 1; ended; number++ {
		raw, err := lines.ReadBytes('\n')
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		line := bytes.TrimSpace(bytes.TrimPrefix(raw, byteOrderMark))
		if err != nil && cutShort(line, number) {
			if len(line) > 0 {
				skip(number, errors.New("it was cut short, and its work is done again"))
			}
			break
		}
		size, ended, err = size+int64(len(raw)), err == nil, nil
		if number == 1 {
			err = j.header.check(line)
		} else if len(line) > 0 {
			err = readEntry(number, line, replay)
		}
		if errors.Is(err, ErrRepeat) {
			skip(number, ErrRepeat)
		} else if err != nil {
			return err
		}
	}
	if err := j.file.Truncate(size); err != nil {
		return err
	}
	_, err := j.file.Seek(size, io.SeekStart)
	if err == nil && size == 0 {
		j.header.Build = version.String()
		err = j.write(j.header)
	} else if err == nil && !ended {
		_, err = j.file.WriteString("\n")
	}
	return err
}

// cutShort tells a last line that a crash has left, perhaps with zeros for its end, from somebody's text.
func cutShort(line []byte, number int) bool {
	start := []byte(`{"`)
	if number == 1 {
		start = []byte(`{"format":"`)
	}
	text := bytes.TrimRight(line, "\x00")
	return !json.Valid(line) && bytes.HasPrefix(start, text[:min(len(text), len(start))])
}

func readEntry[Entry any](number int, line []byte, replay func(Entry) error) error {
	var entry Entry
	decoder := json.NewDecoder(bytes.NewReader(line))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&entry)
	if err == nil && decoder.InputOffset() < int64(len(line)) {
		err = errors.New("more follows its entry")
	}
	if err != nil {
		return fmt.Errorf("line %d is damaged; delete it to have its work done again: %w", number, err)
	}
	if err := replay(entry); err != nil {
		return fmt.Errorf("line %d: %w", number, err)
	}
	return nil
}

// Append returns once the entry is on the disk. After an error, the journal must be closed.
func (j *Journal[Entry]) Append(entry Entry) error { return j.write(entry) }

func (j *Journal[Entry]) write(value any) error {
	if err := json.NewEncoder(j.file).Encode(value); err != nil {
		return err
	}
	return j.file.Sync()
}

// Close frees the folder.
func (j *Journal[Entry]) Close() error { return errors.Join(j.file.Close(), j.lock.Close()) }
