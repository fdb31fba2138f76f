// Package plaintext settles encodings and line ends, for every file that people bring.
package plaintext

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

// Reader returns what r holds as UTF-8, with "\n" to end a line and " " for any other space. It reads UTF-8,
// UTF-16 and UTF-32, and takes a byte that is not UTF-8 as Latin-1, since collections often mix the two.
// It waits for no more than a line, so it also serves a terminal or a pipe.
func Reader(r io.Reader) io.Reader {
	in := bufio.NewReader(r)
	head, err := peekHead(in)
	if errors.Is(err, io.EOF) { // A terminal would not say so again, as it would any other failure.
		r = bytes.NewReader(head)
	} else {
		r = in
	}
	// A transform.Chain can keep the end of a full buffer to itself while its reader waits for more input.
	return transform.NewReader(transform.NewReader(r, wideDecoder(head)), &cleaner{})
}

// peekHead returns the first four bytes, or fewer if a line ends with them and no more have come.
func peekHead(in *bufio.Reader) (head []byte, err error) {
	for err == nil && len(head) < 4 && (!bytes.ContainsAny(head, "\r\n") || in.Buffered() > len(head)) {
		head, err = in.Peek(len(head) + 1)
	}
	return head, err
}

// wideDecoder tells UTF-16 and UTF-32 by a byte-order mark, or by the zero half of a first ASCII character.
func wideDecoder(head []byte) transform.Transformer {
	starts := func(mark string) bool { return bytes.HasPrefix(head, []byte(mark)) }
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.BigEndian, utf32.UseBOM).NewDecoder()
	case starts("\xff\xfe"), bytes.IndexByte(head, 0) == 1:
		return utf16.UTF16(utf16.LittleEndian, utf16.UseBOM).NewDecoder()
	case starts("\xfe\xff"), starts("\x00"):
		return utf16.UTF16(utf16.BigEndian, utf16.UseBOM).NewDecoder()
	}
	return transform.Nop
}

// cleaner mends stray Latin-1, line ends and spaces, and drops what cannot be seen.
type cleaner struct{ afterReturn bool }

func (c *cleaner) Reset() { c.afterReturn = false }

func (c *cleaner) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for read < len(src) {
		if len(dst)-written < utf8.UTFMax {
			return written, read, transform.ErrShortDst
		}
		if !atEOF && !utf8.FullRune(src[read:]) {
			return written, read, transform.ErrShortSrc
		}
		r, size := utf8.DecodeRune(src[read:])
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(src[read])
		}
		read += size
		if r, keep := c.clean(r); keep {
			written += utf8.EncodeRune(dst[written:], r)
		}
	}
	return written, read, nil
}

func (c *cleaner) clean(r rune) (cleaned rune, keep bool) {
	const byteOrderMark, zeroWidthSpace = '\ufeff', '\u200b'
	afterReturn := c.afterReturn
	c.afterReturn = r == '\r'
	switch {
	case r == '\r':
		return '\n', true
	case r == '\n':
		return r, !afterReturn
	case unicode.IsSpace(r):
		return ' ', true
	}
	return r, r != byteOrderMark && r != zeroWidthSpace && !unicode.IsControl(r)
}
