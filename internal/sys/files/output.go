package files

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
)

// Format is a kind of file that a command writes.
type Format struct {
	// Name follows "is not" in a message.
	Name string
	// Matches is given a file's first megabyte.
	Matches func(head []byte) bool
}

// PGN has a tag, the start of one that a crash has cut short, or a first move.
var PGN = Format{"a PGN file", regexp.MustCompile(`(?m)^\x{feff}?\s*(\[\w+\s+"|\[\w*\s*\z|1\.[.\s]*\w?[a-h][1-8])`).Match}

// Output is a file that a user has named for a command to write. It may be missing, blank or of the format, and is
// none of the command's inputs.
type Output struct {
	Path   string
	Format Format
	// Inputs are the paths of the files that the command reads. Those that lead to no file do not matter.
	Inputs []string
}

// Check says whether Replace would succeed, and changes nothing. A command calls it before its work.
func (o Output) Check() error {
	if err := o.allowed(); err != nil {
		return err
	}
	return canReplace(o.Path)
}

func canReplace(path string) error {
	return withDraft(path, func(*os.File, string) error { return nil })
}

// Replace writes the file at one stroke.
func (o Output) Replace(data []byte) error {
	if err := o.allowed(); err != nil {
		return err
	}
	return Replace(o.Path, data)
}

// Append opens the file for adding to its end. It may also be a device or a pipe.
func (o Output) Append() (*os.File, error) {
	if err := o.allowed(); err != nil {
		return nil, err
	}
	return Open(o.Path, os.O_WRONLY|os.O_APPEND)
}

func (o Output) allowed() error {
	out, err := os.Stat(o.Path)
	if err != nil || !out.Mode().IsRegular() {
		return nil //nolint:nilerr // Nothing there can be lost, and the write says what is wrong.
	}
	for _, input := range o.Inputs {
		if in, err := os.Stat(input); err == nil && os.SameFile(in, out) {
			return fmt.Errorf("%s is the file that is being read as %s; name another", o.Path, input)
		}
	}
	file, err := os.Open(o.Path)
	if err != nil {
		return err
	}
	head, err := io.ReadAll(io.LimitReader(file, 1<<20))
	if err = errors.Join(err, file.Close()); err != nil {
		return err
	}
	if len(bytes.TrimSpace(bytes.TrimPrefix(head, []byte("\ufeff")))) > 0 && !o.Format.Matches(head) {
		return fmt.Errorf("%s is already there and is not %s; move it, or name another file", o.Path, o.Format.Name)
	}
	return nil
}
