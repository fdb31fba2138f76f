package record

import (
	"bufio"
	"bytes"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"careen/internal/format/plaintext"
)

// scanner cuts PGN into tokens, whose first byte tells their kind: a tag, a comment, a bracket or a word.
// Whatever is left open ends before the next game, so that one bad game spoils no other.
type scanner struct {
	input *bufio.Scanner
	// token is the one in hand, or empty at the end, and line is where it begins.
	token string
	line  int
	// breaks counts the line ends between the token and the one before. The first token has one more.
	breaks int
}

func newScanner(r io.Reader) *scanner {
	s := &scanner{input: bufio.NewScanner(filler{plaintext.Reader(r)}), line: 1}
	s.input.Buffer(nil, maxLine)
	s.input.Split(splitPGN)
	s.next()
	s.breaks++
	return s
}

// filler fills the buffer at each read, so that a long token is not scanned again for every few bytes of it.
type filler struct{ io.Reader }

func (f filler) Read(buffer []byte) (filled int, err error) {
	for filled < len(buffer) && err == nil {
		var n int
		n, err = f.Reader.Read(buffer[filled:])
		filled += n
	}
	return filled, err
}

// next moves on to the next token that is no white space.
func (s *scanner) next() {
	for s.breaks = 0; ; {
		s.line += strings.Count(s.token, "\n")
		if s.token = ""; !s.input.Scan() {
			return
		}
		if s.token = s.input.Text(); s.token == "\n" {
			s.breaks++
		} else if strings.Trim(s.token, spaces) != "" {
			return
		}
	}
}

// overlong reports whether the token is only the beginning of one that is too long.
func (s *scanner) overlong() bool { return len(s.token) >= maxLine }

func splitPGN(data []byte, atEOF bool) (advance int, token []byte, err error) {
	n := tokenLength(data, atEOF)
	if n < 0 && (atEOF || len(data) >= maxLine) {
		n = len(data)
	}
	if n <= 0 {
		return 0, nil, nil
	}
	return n, data[:n], nil
}

// spaces divide tokens, and blanks is a pattern for any number of them.
const (
	spaces = plaintext.Blanks + plaintext.Unseen
	blanks = "[" + spaces + "]*"
)

// closedTag allows for quotes in a value that were not escaped, and for typographic ones around it.
var closedTag = regexp.MustCompile(`^\[` + blanks + `(\w+)` + blanks + `("(?:\\.|[^\\])*?"|["“](?:\\.|[^\\])*?["”])` + blanks + `\]`)

// nextGame is what ends a comment that has been left open.
var nextGame = regexp.MustCompile(`\n(\[Event|\n\[\w+) "`)

// tokenLength returns the length of the token that data begins with, or -1 if its end is not in sight.
func tokenLength(data []byte, atEOF bool) int {
	if len(data) == 0 {
		return -1
	}
	switch data[0] {
	case ' ', '\n', '(', ')', '}', '*':
		return 1
	case '$':
		if rest := bytes.TrimLeft(data[1:], "0123456789"); len(rest) > 0 {
			return len(data) - len(rest)
		}
		return -1
	case ';', '%':
		return bytes.IndexByte(data, '\n')
	case '[':
		line, _, whole := bytes.Cut(data, []byte("\n"))
		if tag := closedTag.Find(line); tag != nil {
			return len(tag)
		} else if whole {
			return len(line)
		}
		return -1
	case '{':
		comment, _, closed := bytes.Cut(data, []byte("}"))
		if at := nextGame.FindIndex(comment); at != nil {
			return at[0]
		} else if closed {
			return len(comment) + 1
		}
		return -1
	}
	if r, size := utf8.DecodeRune(data); strings.ContainsRune(spaces, r) {
		return size
	}
	n := wordLength(data)
	if n < 0 && atEOF {
		n = len(data)
	}
	if n < 0 {
		return n
	}
	return firstOfTouching(string(data[:n]))
}

// wordLength is tokenLength for a word, of which the "(Q)" in "e8(Q)" is a part.
func wordLength(data []byte) int {
	const promotion = len("(Q)")
	for n := 1; ; n += promotion {
		end := bytes.IndexFunc(data[n:], endsWord)
		if end < 0 {
			return -1
		}
		switch n += end; {
		case data[n] != '(':
			return n
		case len(data) < n+promotion:
			return -1
		case strings.IndexByte("QRBN", data[n+1]) < 0 || data[n+2] != ')':
			return n
		}
	}
}

func endsWord(r rune) bool {
	if r < utf8.RuneSelf {
		return strings.IndexByte(" \n(){}[;$*", byte(r)) >= 0
	}
	return strings.ContainsRune(spaces, r)
}
