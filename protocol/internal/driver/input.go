package driver

import (
	"context"
	"errors"
	"io"
	"strings"

	"careen/internal/format/plaintext"
)

const (
	// maxLine is the length of the longest command, in bytes: room for a game of 100,000 turns.
	maxLine = 4 << 20
	// linesAhead is how many commands are read before they are needed.
	linesAhead = 64
)

// line is a command. With an error, the text is only its first word.
type line struct {
	text string
	err  error
}

// readLines sends the lines that are not blank, with their white space made plain, until in or ctx ends.
func readLines(ctx context.Context, in io.Reader, lines chan<- line) error {
	for text, err := range plaintext.Lines(in, maxLine) {
		if long, ok := errors.AsType[plaintext.LongLine](err); ok {
			text, _, _ = strings.Cut(long.Start, " ")
		} else if err != nil {
			return err
		} else if text == "" {
			continue
		}
		select {
		case lines <- line{strings.Join(strings.Fields(text), " "), err}:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}
