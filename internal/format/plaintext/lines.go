package plaintext

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"golang.org/x/text/transform"
)

// LongLine is the error for a line that Lines has passed over.
type LongLine struct {
	// Start is its first few characters, and Limit the most bytes that a line may have.
	Start string
	Limit int
}

func (l LongLine) Error() string {
	return fmt.Sprintf("the line that begins %q is longer than %d bytes", l.Start, l.Limit)
}

// Lines yields each line of r, Spaced and trimmed. It decodes nothing and waits for no more than a line, so it serves
// a terminal or a pipe. A line of more than limit bytes comes as a LongLine, at once, and the next follows. Any other
// error is the last thing yielded.
func Lines(r io.Reader, limit int) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		in := bufio.NewReader(transform.NewReader(r, &cleaner{}))
		var line []byte
		for refused := false; ; {
			part, err := in.ReadSlice('\n')
			unfinished := errors.Is(err, bufio.ErrBufferFull)
			if err != nil && !unfinished && !errors.Is(err, io.EOF) {
				yield("", err)
				return
			}
			if !refused {
				line = append(line, part...)
			}
			length, more := len(line), true
			if err == nil {
				length-- // The end is no part of the line.
			}
			switch {
			case refused:
			case length > limit:
				refused, more = true, yield("", LongLine{fmt.Sprintf("%.20s", strings.TrimSpace(string(line))), limit})
			case !unfinished && len(line) > 0:
				more = yield(strings.TrimSpace(Spaced(string(line))), nil)
			}
			if !more || errors.Is(err, io.EOF) {
				return
			}
			if !unfinished {
				line, refused = line[:0], false
			}
		}
	}
}

// Line is what Lines yields.
type Line struct {
	Text string
	Err  error
}

// Feed reads Lines beside the caller, who can then wait for other things too. The channel is closed when r or ctx ends.
func Feed(ctx context.Context, r io.Reader, limit int) <-chan Line {
	const ahead = 64
	lines := make(chan Line, ahead)
	go func() {
		defer close(lines)
		for text, err := range Lines(r, limit) {
			select {
			case lines <- Line{text, err}:
			case <-ctx.Done():
				return
			}
		}
	}()
	return lines
}
