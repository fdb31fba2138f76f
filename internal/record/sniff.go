package record

import (
	"bufio"
	"io"
	"strings"
)

// Sniff reports whether r holds games and not positions, by the first line that could begin either.
// The reader that it returns gives all of r.
func Sniff(r io.Reader) (all io.Reader, isPGN bool) {
	const sight = 64 << 10
	text := bufio.NewReaderSize(Text(r), sight)
	head, _ := text.Peek(sight) // A failure comes again when the rest is read.
	for line := range strings.Lines(string(head)) {
		line = strings.TrimSpace(line)
		switch first, _, _ := strings.Cut(line, " "); {
		case closedTag.MatchString(line):
			return text, true
		case isBoard(first):
			return text, false
		case firstMove.MatchString(first):
			return text, !isBoard(line) || strings.Contains(line, "{")
		}
	}
	return text, false
}
