package driver

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
)

const (
	// maxLine is the length of the longest command, in bytes: room for a game of 100,000 turns.
	maxLine = 4 << 20
	// linesAhead is how many commands are read before they are needed.
	linesAhead = 64

	byteOrderMark = "\ufeff"
)

// line is a command, or the reason that it cannot be read.
type line struct {
	text string
	err  error
}

// readLines sends the lines that are not blank, with their white space made plain, until in or ctx ends.
func readLines(ctx context.Context, in io.Reader, lines chan<- line) error {
	reader := bufio.NewReader(in)
	for {
		l, err := readLine(reader)
		if l != (line{}) {
			select {
			case lines <- l:
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
	}
}

// readLine reads to the end of a line, however long, but keeps no more of it than maxLine allows.
func readLine(reader *bufio.Reader) (line, error) {
	var text []byte
	err := bufio.ErrBufferFull
	for errors.Is(err, bufio.ErrBufferFull) {
		var part []byte
		if part, err = reader.ReadSlice('\n'); len(text) <= maxLine {
			text = append(text, part...)
		}
	}
	if len(text) > maxLine {
		return line{err: fmt.Errorf("the line that begins %q is longer than %d bytes", text[:20], maxLine)}, err
	}
	words := strings.Fields(strings.TrimPrefix(string(text), byteOrderMark))
	return line{text: strings.Join(words, " ")}, err
}
