// Package plaintext turns the bytes that people bring into text and lines. It guesses nothing: a file is UTF-8, unless
// it has a byte-order mark or the user names its encoding.
package plaintext

import (
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Encoding is that of the files with no byte-order mark, named as browsers know it: "windows-1251", "latin1".
type Encoding string

// UTF8 is the default.
const UTF8 Encoding = ""

// UnmarshalText refuses a name that is not known.
func (e *Encoding) UnmarshalText(name []byte) error {
	if named, err := htmlindex.Get(string(name)); len(name) > 0 && (err != nil || named == encoding.Replacement) {
		return fmt.Errorf("unknown encoding %.40q; try windows-1252, windows-1251, shift_jis or utf-16le", name)
	}
	*e = Encoding(name)
	return nil
}

// NotUTF8 is the first line of a file that has bytes which are no text in UTF-8.
type NotUTF8 int

func (line NotUTF8) Error() string {
	return fmt.Sprintf("line %d is not UTF-8; save the file as UTF-8, or name its encoding, as in --encoding windows-1252", int(line))
}

// Reader returns what r holds as UTF-8, with "\n" to end a line. Other bytes come through unchanged, and warn, unless
// it is nil, gets a NotUTF8 for the first.
func (e Encoding) Reader(r io.Reader, warn func(error)) io.Reader {
	decoder := transform.Transformer(transform.Nop)
	// The decoder of UTF-8 would replace the bytes that it does not know.
	if named, err := htmlindex.Get(string(e)); err == nil && named != unicode.UTF8 {
		decoder = named.NewDecoder()
	}
	return transform.NewReader(transform.NewReader(r, unicode.BOMOverride(decoder)), &cleaner{warn: warn})
}

// Named is Reader for a file, whose name begins the warning.
func (e Encoding) Named(name string, r io.Reader, warn func(string)) io.Reader {
	return e.Reader(r, func(err error) { warn(fmt.Sprintf("%s: %v", name, err)) })
}

// Reader is that of UTF8, with no warning.
func Reader(r io.Reader) io.Reader { return UTF8.Reader(r, nil) }

// ReadAll returns all of a file that must be text throughout.
func (e Encoding) ReadAll(r io.Reader) (text []byte, fault error) {
	text, err := io.ReadAll(e.Reader(r, func(err error) { fault = err }))
	if err != nil {
		return nil, err
	}
	return text, fault
}

// cleaner mends line ends, turns tabs into spaces, and drops the other control characters of ASCII.
type cleaner struct {
	transform.NopResetter
	warn        func(error)
	lineEnds    int
	afterReturn bool
}

func (c *cleaner) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for read < len(src) {
		if len(dst)-written < utf8.UTFMax {
			return written, read, transform.ErrShortDst
		}
		if !atEOF && !utf8.FullRune(src[read:]) {
			return written, read, transform.ErrShortSrc
		}
		r, size := utf8.DecodeRune(src[read:])
		if c.warn != nil && (r == 0 || r == utf8.RuneError && size == 1) {
			c.warn(NotUTF8(c.lineEnds + 1))
			c.warn = nil
		}
		switch {
		case r == '\r', r == '\n' && !c.afterReturn:
			c.lineEnds++
			written += copy(dst[written:], "\n")
		case r == '\t', r == '\v', r == '\f':
			written += copy(dst[written:], " ")
		case r == 0, r >= ' ' && r != '\x7f':
			written += copy(dst[written:], src[read:read+size])
		}
		read, c.afterReturn = read+size, r == '\r'
	}
	return written, read, nil
}

// Blanks are the spaces that word processors and web pages put in. Unseen have no width.
const (
	Blanks = " \u0085\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000"
	Unseen = "\ufeff\u200b"
)

var spacer = func() *strings.Replacer {
	var pairs []string
	for _, r := range Blanks {
		pairs = append(pairs, string(r), " ")
	}
	for _, r := range Unseen {
		pairs = append(pairs, string(r), "")
	}
	return strings.NewReplacer(pairs...)
}()

// Spaced returns a text with plain spaces for its Blanks, and without the Unseen.
func Spaced(text string) string { return spacer.Replace(text) }
