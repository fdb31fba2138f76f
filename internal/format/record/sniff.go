package record

import (
	"bufio"
	"errors"
	"io"
	"strings"

	"careen/internal/format/plaintext"
)

// Sniff reports whether r holds games and not positions, by the first line that could begin either.
// The reader that it returns gives all of r.
func Sniff(r io.Reader) (all io.Reader, isPGN bool, err error) {
	const sight = 64 << 10
	text := bufio.NewReaderSize(plaintext.Reader(r), sight)
	head, err := text.Peek(sight)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, false, err
	}
	moved := false // A line has begun like a game with no tags, as a numbered title also does.
	for line := range strings.Lines(string(head)) {
		line = strings.TrimSpace(plaintext.Spaced(line))
		first, _, _ := strings.Cut(line, " ")
		if first == "1" {
			first, _, _ = strings.Cut(strings.TrimSpace(line[1:]), " ")
		}
		uncommented, _, commented := strings.Cut(line, "{")
		moved = moved || !isRemark(line) && (strings.HasPrefix(line, "1.") || isTurn(first) || hasTurns(strings.Fields(line)))
		switch {
		case isRemark(line):
		case closedTag.MatchString(line):
			return text, true, nil
		case isBoard(first) && !moved, moved && hasBoard(uncommented):
			return text, false, nil
		case moved && commented:
			return text, true, nil
		}
	}
	if !moved {
		return nil, false, errors.New("it begins with neither a position in FEN or EPD nor a game in PGN")
	}
	return text, true, nil
}
